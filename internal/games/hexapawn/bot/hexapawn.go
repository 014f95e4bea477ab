// Package bot plays Hexapawn: by proof on boards of up to 36 cells, and by
// looking ahead on larger ones.
package bot

import (
	"context"
	"fmt"

	"parlor/internal/text"
	"parlor/rules/hexapawn"
)

// The budgets, in positions.
const (
	proofBudget  = 3_000_000 // to find who wins
	lengthBudget = 360_000   // to find how soon
	guessBudget  = 700_000   // to look ahead when those fail

	// A proof seldom succeeds on a board of more than solvedCells, so it gets less.
	solvedCells      = 36
	largeProofBudget = 1_000_000
)

// losingReason is for a loss that is proven, though not how long each move holds out.
const losingReason = "loses against best play, as does every move, but looks the most stubborn"

// Advice is a move and the reason for it.
type Advice struct {
	Move     hexapawn.Move
	Reason   string // begins with the move
	Estimate bool   // who wins after the move is not proven
}

// Advise returns the best move that it finds in a game that is not over. It stops
// with ctx.Err() if ctx is cancelled.
func Advise(ctx context.Context, p hexapawn.Position) (Advice, error) {
	best, reason, estimate := analyse(ctx, boardOf(p), p.Size().Area())
	move := best.in(p)
	return Advice{Move: move, Reason: move.String() + " " + reason, Estimate: estimate}, ctx.Err()
}

// newSearch returns a search with the budget to find who wins.
func newSearch(ctx context.Context, cells int) *search {
	s := &search{ctx: ctx, table: newTable(cells), budget: proofBudget}
	if cells > solvedCells {
		s.budget = largeProofBudget
	}
	return s
}

func analyse(ctx context.Context, b board, cells int) (best move, reason string, estimate bool) {
	s := newSearch(ctx, cells)
	best, outcome := s.solve(b, -1, 1)
	if s.spent() {
		s.budget = guessBudget
		best, score, depth := s.deepen(b)
		return best, explainEstimate(score, depth), max(score, -score) < decided
	}
	s.budget = lengthBudget
	if best, score := s.solve(b, -won, won); !s.spent() {
		return best, s.explain(b, best, score), false
	}
	if outcome > 0 {
		return best, "wins against any defence", false
	}
	s.budget = lengthBudget
	best, _, _ = s.deepen(b)
	return best, losingReason, false
}

// explain describes an exact score, and how the other moves compare.
func (s *search) explain(b board, best move, score int) string {
	others := len(ordered(b, move{}, nil)) - 1
	switch {
	case score == won-1:
		return "wins at once"
	case score > 0 && others > 0 && s.countOthers(b, best, decided) == 0 && !s.spent():
		return "wins in " + length(score) + ", and every other move loses"
	case score > 0:
		return "wins in " + length(score)
	case others == 0:
		return "is the only move, and loses in " + length(score)
	case s.countOthers(b, best, score) == others && !s.spent():
		return "loses in " + length(score) + ", as does every move"
	}
	return "loses in " + length(score) + ", and no move holds out longer"
}

// explainEstimate describes the score of a search that stopped at a depth.
func explainEstimate(score, depth int) string {
	outlook := "no clear lead for either side"
	switch {
	case score > decided:
		return "wins within " + length(score)
	case score < -decided:
		return losingReason
	case score > pawnWorth/2:
		outlook = "the better game"
	case score < -pawnWorth/2:
		outlook = "the worse game"
	}
	return fmt.Sprintf("looks best %s ahead, with %s", text.Count((depth+1)/2, "move"), outlook)
}

// movesLeft counts the mover's own moves until a decided game ends.
func movesLeft(score int) int { return (won - max(score, -score) + 1) / 2 }

func length(score int) string { return text.Count(movesLeft(score), "move") }
