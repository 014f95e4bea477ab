// Package bot plays Hexapawn: by proof on boards of up to 36 cells, and by
// looking ahead on larger ones.
package bot

import (
	"context"
	"fmt"
	"sync"

	"parlor/internal/text"
	"parlor/rules/hexapawn"
)

// The budgets, in positions.
const (
	proofBudget  = 3_000_000 // to find who wins
	lengthBudget = 360_000   // to find how soon
	guessBudget  = 550_000   // to look ahead when those fail

	// A proof seldom succeeds on a board of more than solvedCells, so it gets less. While the
	// pawns have more than farApart steps to go before they meet, only a quick one can.
	solvedCells      = 36
	farApart         = 54
	largeProofBudget = 600_000
	quickProofBudget = 80_000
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
func newSearch(ctx context.Context, b board, cells int) *search {
	s := &search{ctx: ctx, table: newTable(cells), foremostFirst: cells > solvedCells}
	switch {
	case cells <= solvedCells:
		s.budget = proofBudget
	case b.freeSteps()+b.turned().freeSteps() <= farApart:
		s.budget = largeProofBudget
	default:
		s.budget = quickProofBudget
	}
	return s
}

func analyse(ctx context.Context, b board, cells int) (best move, reason string, estimate bool) {
	guessing, stopGuessing := context.WithCancel(ctx)
	defer stopGuessing()
	guessed := sync.OnceValue(func() guess { return guessAt(guessing, b) })
	s := newSearch(ctx, b, cells)
	if cells > solvedCells {
		go guessed()                // the proof may well fail, so another core gets on with this
		s.budget = largeProofBudget // and meanwhile even a hopeless one costs no time
	}
	best, outcome := s.solve(b, -1, 1)
	if s.spent() {
		g := guessed()
		if int(s.table.find(b.after(g.move)).least) > decided {
			s.budget = guessBudget
			g = s.deepen(b) // the proof got far enough to refute that move
		}
		return g.move, g.explain(), max(g.score, -g.score) < decided
	}
	stopGuessing()
	s.budget = lengthBudget
	if best, score := s.solve(b, -won, won); !s.spent() {
		return best, s.explain(b, best, score), false
	}
	if outcome > 0 {
		return best, "wins against any defence", false
	}
	s.budget = lengthBudget
	return s.deepen(b).move, losingReason, false
}

func guessAt(ctx context.Context, b board) guess {
	const tableCells = 28 // the table of a smaller board will do, and is quicker to read
	s := search{ctx: ctx, table: newTable(tableCells), budget: guessBudget, foremostFirst: true}
	return s.deepen(b)
}

// explain describes an exact score, and how the other moves compare.
func (s *search) explain(b board, best move, score int) string {
	others := len(choices(b)) - 1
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

func (g guess) explain() string {
	score := g.score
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
	return fmt.Sprintf("looks best %s ahead, with %s", text.Count((g.depth+1)/2, "move"), outlook)
}

// movesLeft counts the mover's own moves until a decided game ends.
func movesLeft(score int) int { return (won - max(score, -score) + 1) / 2 }

func length(score int) string { return text.Count(movesLeft(score), "move") }
