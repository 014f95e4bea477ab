package game

import (
	"context"
	"time"

	"parlor/rules"
)

// Terms are the conditions that parlor bench sets for each game.
type Terms struct {
	Moves int           // the number at which a game that need not end is stopped
	Time  time.Duration // for each move of a search; 0 for its usual count of positions
}

// A Bench says how one game measures a player. Package bench does the playing.
type Bench struct {
	// Readings measures the game once it has been played out. It returns the
	// same names each time, the main one first.
	Readings func(Played) []Reading

	// Bot, if set, is measured in place of the game's hints.
	Bot Player
	// Rival takes every other seat, in a game for two or more.
	Rival Player
	// TimedBot, if set, keeps to Terms.Time. It plays against a program, in place of the seat bot.
	TimedBot Player
	// Baseline, if set, plays the same deal apart, for comparison.
	Baseline Player

	// Opening, if set, is a move that is made before any player is asked.
	Opening string
	// Limited says that the game need not end, and so is stopped at Terms.Moves.
	Limited bool
	// Spent, if set, counts what a line may use several of, such as pieces. Terms.Moves limits that too.
	Spent func() int
	// Completed, if set, reports whether a game that is never won has ended without being lost.
	Completed func() bool
	// Uncounted says that moves differ too much in size for their rate to be reported.
	Uncounted bool
	// DeadEnd is a refusal that is not the player's fault. It ends the game as it stands.
	DeadEnd rules.Code
	// Merit, if set, says how well a game that has been played out went, to find the
	// worst. Otherwise the points say so, or else the last reading.
	Merit func(context.Context) float64
}

// Played is what package bench knows of a game that it has played out.
type Played struct {
	Seat          int    // of the player who is measured, from 0
	BaselineMoves int    // how long the Baseline lasted
	Rival         string // the name of the other seats' player, if that is not Bench.Rival
}

// A Reading is one measure of one game.
type Reading struct {
	Name  string
	Value float64
	Share bool // the value is from 0 to 1, like a loss or a win
}

// Yes returns the reading of something that did or did not happen.
func Yes(name string, happened bool) Reading {
	reading := Reading{Name: name, Share: true}
	if happened {
		reading.Value = 1
	}
	return reading
}

// Number returns the reading of a count.
func Number(name string, n int) Reading { return Reading{Name: name, Value: float64(n)} }
