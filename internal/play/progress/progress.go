// Package progress says how a player is getting on: the streak, and for each game the
// level, the puzzles, the best result and the trend of mistakes.
package progress

import (
	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/puzzle"
)

// A Report is one player's progress.
type Report struct {
	Streak      int    `json:"streak"`       // days in a row with a daily game
	DailyPlayed int    `json:"daily_played"` // how many of today's games have been played
	DailyGames  int    `json:"daily_games"`  // and how many there are
	Games       []Game `json:"games"`        // every game, in the order of the menu

	isPartial bool // Update ran out of time
}

// A Game is the progress with one game. A part is nil while there is nothing to tell.
type Game struct {
	Kind *game.Kind `json:"-"`

	Name      string           `json:"game"`
	Played    int              `json:"played"`
	Won       int              `json:"won"`
	Beaten    *Beaten          `json:"beaten,omitempty"`
	Best      *Best            `json:"best,omitempty"`
	BestDaily string           `json:"best_daily,omitempty"` // as "won by 52 fish to 40"
	Puzzles   *puzzle.Standing `json:"puzzles,omitempty"`
	Mistakes  *Trend           `json:"mistakes,omitempty"`
}

// Beaten is the highest level of the bot that the player has beaten.
type Beaten struct {
	Level    game.Level `json:"level"`
	Settings string     `json:"settings"`
}

// Best is the player's best score under the settings that they last scored with.
type Best struct {
	Settings string `json:"settings"`
	Points   int    `json:"points,omitempty"`
	Millis   int64  `json:"millis,omitempty"`
}

// Read returns the progress of an account that has a store. It is quick, since it
// knows only of the mistakes that Update has counted.
func Read(a account.Account) Report {
	today := a.Day(save.Today())
	report := Report{Streak: today.Streak(), DailyPlayed: today.Played(), DailyGames: len(a.Games.WithDaily())}
	for _, kind := range a.Games {
		report.Games = append(report.Games, readGame(a, kind))
	}
	return report
}

func readGame(a account.Account, kind *game.Kind) Game {
	tally := a.Store.Tally(kind.Name)
	g := Game{Kind: kind, Name: kind.Name, Played: tally.Played, Won: tally.Won}
	if level, settings := a.Store.HighestWin(kind.Name); level != game.NoLevel {
		g.Beaten = &Beaten{Level: level, Settings: settings}
	}
	if settings, score, found := a.Store.BestScore(kind.Name); found {
		g.Best = &Best{Settings: settings, Points: score.Points, Millis: score.Millis}
	}
	g.BestDaily, _ = a.Day(save.Today()).BestEver(kind.Name)
	if standing := puzzle.StandingOf(a.Store.Puzzles(kind.Name)); standing.Solved+standing.Missed+standing.Due > 0 {
		g.Puzzles = &standing
	}
	g.Mistakes = trendOf(a.Store.Reviews(kind.Name, mostCompared))
	return g
}
