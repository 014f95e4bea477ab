package game

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/text"
	"parlor/rules"
)

// A Review says how a game was played.
type Review struct {
	Summary  []text.Paragraph // a line or two, or a small chart
	Verdicts []Verdict        // in order of play; a move with nothing to say has none
	Skipped  int              // how many of the first moves were left out, to bound the work
}

// A Verdict is what a review makes of one move. It rests only on what the player
// could see, and is the same whichever other moves are reviewed with it.
type Verdict struct {
	Move     int    `json:"move"`     // its number, from 1
	Played   string `json:"played"`   // as it could be typed
	Better   string `json:"better"`   // a line that is legal before that move; empty if it was no mistake
	Reason   string `json:"reason"`   // with no capital or final stop
	Estimate bool   `json:"estimate"` // the verdict is not proven
	Proof    *Proof `json:"proof,omitempty"`

	Cost                     int          `json:"-"` // ranks the mistakes of one game; higher is worse
	PlayedCells, BetterCells []rules.Cell `json:"-"` // to mark on the position before the move

	// PlayedAs and BetterAs, if set, are the two moves in words, for a game whose lines say little.
	PlayedAs, BetterAs string `json:"-"`
}

// Mistake reports whether there was a better move.
func (v Verdict) Mistake() bool { return v.Better != "" }

// A Scope says what a review covers.
type Scope struct {
	Moves []int // the numbers of the moves to judge, in order; none is a resignation
	// OnlyMistakes says that no other verdict will be told, so its reason may be brief.
	OnlyMistakes bool
	// Elapsed is how long the game took, or 0 where there is no clock.
	Elapsed time.Duration
	// Progress is called on the goroutine that asked for the review.
	Progress func(done, total int)
}

// JudgeAll calls judge with the number of each move, on all cores, and returns its results in order.
func JudgeAll[T any](ctx context.Context, scope Scope, judge func(context.Context, int) (T, error)) ([]T, error) {
	results := make([]T, len(scope.Moves))
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, move := range scope.Moves {
		if working.Err() != nil {
			break
		}
		group.Go(func() (err error) {
			results[i], err = judge(working, move)
			return err
		})
		scope.Progress(i, len(results))
	}
	if err := group.Wait(); err != nil {
		return results, err
	}
	return results, ctx.Err()
}

// Last cuts the scope to its last moves, and returns how many it left out.
func (s *Scope) Last(most int) (skipped int) {
	skipped = max(len(s.Moves)-most, 0)
	s.Moves = s.Moves[skipped:]
	return skipped
}
