package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/rules"
)

// A result is what came of one game.
type result struct {
	readings []game.Reading
	moves    int  // 0 if the game's moves are not counted
	stopped  bool // at the limit of moves
	took     time.Duration
	foul     *Foul // nil if there was none
}

// A table is a game and its players.
type table struct {
	game    game.Game
	players []game.Player // by seat
	// mayStall says that a player may make moves that lead nowhere, so that any game needs the limit.
	mayStall bool
	// keep, if set, is given each move as a saved game holds it.
	keep func(stored string)
}

// measureBot plays one game, with the bot in a seat and its rival in the others.
func (c Config) measureBot(ctx context.Context, setup save.Setup, seat int) (result, error) {
	began := time.Now()
	g, err := c.Kind.Begin(setup)
	if err != nil {
		return result{}, err
	}
	bench := g.Bench(c.Terms)
	features := g.Features()
	t := table{game: g, players: slices.Repeat([]game.Player{bench.Rival}, len(features.Seats))}
	t.players[seat] = features.Bot
	if bench.Bot != nil {
		t.players[seat] = bench.Bot
	}
	moves, err := c.playOut(ctx, t)
	if err != nil {
		return result{}, err
	}
	result, err := c.read(ctx, t, setup, game.Played{Seat: seat}, moves)
	result.took = time.Since(began)
	return result, err
}

// read measures a game that has been played out in so many moves.
func (c Config) read(ctx context.Context, t table, setup save.Setup, played game.Played, moves int) (result, error) {
	bench := t.game.Bench(c.Terms)
	if bench.Baseline != nil {
		var err error
		played.BaselineMoves, err = c.playBaseline(ctx, setup, bench.Baseline)
		if err != nil {
			return result{}, err
		}
	}
	stopped := !t.game.Over() && c.isAtLimit(t, &bench, moves)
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
	return c.playOut(ctx, table{game: g, players: []game.Player{baseline}})
}

// forgetEvery keeps the memory of a game small, though it may last 100 million moves.
const forgetEvery = 1000

// playOut asks each seat's player in turn for its move, until the game ends or
// reaches the limit. It returns how many moves they made, even with an error.
func (c Config) playOut(ctx context.Context, t table) (moves int, err error) {
	g := t.game
	bench := g.Bench(c.Terms)
	turn := g.Features().Turn
	if bench.Opening != "" {
		if err := t.play(bench.Opening); err != nil {
			return 0, err
		}
	}
	for !g.Over() && !c.isAtLimit(t, &bench, moves) {
		move, err := t.players[turn()].Move(ctx, g.View())
		if err != nil {
			return moves, err
		}
		if err := ctx.Err(); err != nil {
			return moves, err
		}
		err = t.play(move)
		if refusal, ok := errors.AsType[*rules.Refusal](err); ok && refusal.Code == bench.DeadEnd {
			break
		}
		if err != nil {
			return moves, fmt.Errorf("seat %d played %s: %w", turn()+1, rules.Quote(move), err)
		}
		moves++
		if bench.Limited && moves%forgetEvery == 0 {
			g.Forget()
		}
	}
	return moves, nil
}

func (t table) play(move string) error {
	err := t.game.Play(move)
	if err == nil && t.keep != nil {
		t.keep(t.game.Stored(t.game.At()))
	}
	return err
}

func (c Config) isAtLimit(t table, bench *game.Bench, moves int) bool {
	if bench.Spent != nil {
		moves = max(moves, bench.Spent())
	}
	// In a game for several, every move brings the end nearer.
	isLimited := bench.Limited || t.mayStall && len(t.players) == 1
	return isLimited && moves >= c.Terms.Moves
}
