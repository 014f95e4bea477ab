package bench

import (
	"context"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
)

// A result is what came of one game.
type result struct {
	readings []game.Reading
	moves    int  // 0 if the game's moves are not counted
	stopped  bool // at the limit of moves
	took     time.Duration
	foul     *Foul // nil if there was none
}

// newTable returns a table with no players yet, for a game that is to be measured.
func (c Config) newTable(g game.Game) *Table {
	t := &Table{Game: g, bench: g.Features().Bench(c.Terms)}
	if t.bench.Limited {
		t.limit = c.Terms.Moves
	}
	return t
}

// measureBot plays one game, with the bot in a seat and its rival in the others.
func (c Config) measureBot(ctx context.Context, setup save.Setup, seat int) (result, error) {
	began := time.Now()
	g, err := c.Kind.Begin(setup)
	if err != nil {
		return result{}, err
	}
	t := c.newTable(g)
	t.Players = slices.Repeat([]game.Player{t.bench.Rival}, len(g.Seats()))
	t.Players[seat] = game.Hinted(g)
	if t.bench.Bot != nil {
		t.Players[seat] = t.bench.Bot
	}
	moves, err := t.PlayOut(ctx)
	if err != nil {
		return result{}, err
	}
	result, err := c.read(ctx, t, setup, game.Played{Seat: seat}, moves)
	result.took = time.Since(began)
	return result, err
}

// read measures a game that has been played out in so many moves.
func (c Config) read(ctx context.Context, t *Table, setup save.Setup, played game.Played, moves int) (result, error) {
	bench := t.bench
	if bench.Baseline != nil {
		var err error
		played.BaselineMoves, err = c.playBaseline(ctx, setup, bench.Baseline)
		if err != nil {
			return result{}, err
		}
	}
	stopped := !t.Game.Over() && t.isAtLimit(moves)
	if bench.Uncounted {
		moves = 0
	}
	return result{readings: bench.Readings(played), moves: moves, stopped: stopped}, nil
}

// playBaseline lets the baseline play a game of its own, and returns how many moves it made.
func (c Config) playBaseline(ctx context.Context, setup save.Setup, baseline game.Player) (int, error) {
	g, err := c.Kind.Begin(setup)
	if err != nil {
		return 0, err
	}
	t := c.newTable(g)
	t.Players = []game.Player{baseline}
	return t.PlayOut(ctx)
}
