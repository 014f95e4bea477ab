package bench

import (
	"context"
	"errors"
	"fmt"

	"parlor/internal/game"
	"parlor/rules"
)

// A Table is a game and its players, none of whom is at a keyboard. Its functions may be nil.
type Table struct {
	Game    game.Game
	Players []game.Player // by seat
	// Moved is given each move as a saved game holds it.
	Moved func(stored string)
	// Decided reports whether the game need not go on, though it is not over.
	Decided func() bool

	bench game.Bench // how the game is measured; zero for one that is only played
	limit int        // of moves; 0 for none
}

// forgetEvery keeps the memory of a game small, though it may last 100 million moves.
const forgetEvery = 1000

// PlayOut asks each seat's player in turn for its move, until the game ends or reaches
// the limit. It returns how many moves they made, even with an error. After a *game.Foul,
// the seat that fouled is still in turn, and another player may take it over.
func (t *Table) PlayOut(ctx context.Context) (moves int, err error) {
	if t.bench.Opening != "" {
		if err := t.play(t.bench.Opening); err != nil {
			return 0, err
		}
	}
	for !t.Game.Over() && !t.isAtLimit(moves) && !t.isDecided() {
		move, err := t.Players[t.Game.Turn()].Move(ctx, t.Game.View())
		if err != nil {
			return moves, err
		}
		if err := ctx.Err(); err != nil {
			return moves, err
		}
		err = t.play(move)
		if refusal, ok := errors.AsType[*rules.Refusal](err); ok && refusal.Code == t.bench.DeadEnd {
			break
		}
		if err != nil {
			return moves, fmt.Errorf("seat %d played %s: %w", t.Game.Turn()+1, rules.Quote(move), err)
		}
		moves++
		if t.bench.Limited && moves%forgetEvery == 0 {
			t.Game.Forget()
		}
	}
	return moves, nil
}

func (t *Table) play(move string) error {
	err := t.Game.Play(move)
	if err == nil && t.Moved != nil {
		t.Moved(t.Game.Stored(t.Game.At()))
	}
	return err
}

func (t *Table) isAtLimit(moves int) bool {
	if t.bench.Spent != nil {
		moves = max(moves, t.bench.Spent())
	}
	return t.limit > 0 && moves >= t.limit
}

func (t *Table) isDecided() bool { return t.Decided != nil && t.Decided() }
