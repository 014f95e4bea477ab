package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/store/save"
	"parlor/rules"
)

// A result is what came of one game.
type result struct {
	readings []game.Reading
	moves    int  // 0 if the game's moves are not counted
	stopped  bool // at the limit of moves
	took     time.Duration
}

// measure plays one game, with the bot in a seat and its rival in the others.
func (c Config) measure(ctx context.Context, setup save.Setup, seat int) (result, error) {
	began := time.Now()
	g, err := c.Kind.Begin(setup)
	if err != nil {
		return result{}, err
	}
	bench := g.Bench(c.Terms)
	features := g.Features()
	players := slices.Repeat([]game.Player{bench.Rival}, len(features.Seats))
	players[seat] = features.Bot
	if bench.Bot != nil {
		players[seat] = bench.Bot
	}
	moves, err := c.playOut(ctx, g, players)
	if err != nil {
		return result{}, err
	}

	played := game.Played{Seat: seat}
	if bench.Baseline != nil {
		played.BaselineMoves, err = c.playBaseline(ctx, setup, bench.Baseline)
		if err != nil {
			return result{}, err
		}
	}
	if bench.Uncounted {
		moves = 0
	}
	return result{
		readings: bench.Readings(played),
		moves:    moves,
		stopped:  bench.Limited && !g.Over(),
		took:     time.Since(began),
	}, nil
}

// playBaseline lets the baseline play a game of its own, and returns how many moves it made.
func (c Config) playBaseline(ctx context.Context, setup save.Setup, baseline game.Player) (int, error) {
	g, err := c.Kind.Begin(setup)
	if err != nil {
		return 0, err
	}
	return c.playOut(ctx, g, []game.Player{baseline})
}

// forgetEvery keeps the memory of a game small, though it may last 100 million moves.
const forgetEvery = 1000

// playOut asks each seat's player in turn for its move, until the game ends or
// reaches the limit. It returns how many moves they made.
func (c Config) playOut(ctx context.Context, g game.Game, players []game.Player) (int, error) {
	bench := g.Bench(c.Terms)
	turn := g.Features().Turn
	if bench.Opening != "" {
		if err := g.Play(bench.Opening); err != nil {
			return 0, err
		}
	}
	moves := 0
	for !g.Over() && (!bench.Limited || moves < c.Terms.Moves) {
		move, err := players[turn()].Move(ctx, g.View())
		if err != nil {
			return 0, err
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		err = g.Play(move)
		if refusal, ok := errors.AsType[*rules.Refusal](err); ok && refusal.Code == bench.DeadEnd {
			break
		}
		if err != nil {
			return 0, fmt.Errorf("seat %d played %s: %w", turn()+1, rules.Quote(move), err)
		}
		moves++
		if bench.Limited && moves%forgetEvery == 0 {
			g.Forget()
		}
	}
	return moves, nil
}
