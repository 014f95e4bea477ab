package bot

import (
	"context"

	"parlor/rules/hexapawn"
)

// A Proof says who wins a position with best play. The zero Proof means that the
// bot could not tell.
type Proof struct {
	Winner hexapawn.Side

	// The rest is set only if the winner is to move.
	Move   hexapawn.Move // a winning move
	Moves  int           // the fewest of its own moves that win, or 0 if that is not known
	Runner bool          // nothing can block or take the pawn that Move moves
}

// Prove searches a position to the end of the game, within the budget of Advise.
// It stops with ctx.Err() if ctx is cancelled.
func Prove(ctx context.Context, p hexapawn.Position) (Proof, error) {
	return newSearch(ctx, boardOf(p), p.Size().Area()).prove(p), ctx.Err()
}

// ProveQuickest is Prove, but goes on to look for the quickest win.
func ProveQuickest(ctx context.Context, p hexapawn.Position) (Proof, error) {
	b := boardOf(p)
	s := newSearch(ctx, b, p.Size().Area())
	proof := s.prove(p)
	if proof.Winner != p.Turn() {
		return proof, ctx.Err()
	}
	s.budget = lengthBudget
	if quickest, score := s.solve(b, -won, won); !s.spent() {
		proof = winBy(p, quickest)
		proof.Moves = movesLeft(score)
	}
	return proof, ctx.Err()
}

func (s *search) prove(p hexapawn.Position) Proof {
	if winner, _ := p.Winner(); p.Over() {
		return Proof{Winner: winner}
	}
	best, outcome := s.solve(boardOf(p), -1, 1)
	switch {
	case s.spent():
		return Proof{}
	case outcome < 0:
		return Proof{Winner: p.Turn().Other()}
	}
	return winBy(p, best)
}

func winBy(p hexapawn.Position, m move) Proof {
	return Proof{Winner: p.Turn(), Move: m.in(p), Runner: boardOf(p).runners()&(1<<m.from) != 0}
}
