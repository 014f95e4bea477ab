package mines

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/internal/text"
	"parlor/rules/mines"
)

const (
	// mostReviewWork bounds a review, in the bot's steps.
	mostReviewWork = 150_000_000
	// reviewBatch is how many moves are judged between two looks at that bound.
	reviewBatch = 32
)

// A judgedMove is a move's verdict, with what the summary needs of it.
type judgedMove struct {
	game.Verdict // has no Reason for a move that uncovers nothing
	risk         float64
	badLuck      bool
	work         int
}

// Review judges the uncoverings and chords. It works back from the last move, so
// that if the work runs out, it is the first moves that are left out.
func (g *minesGame) Review(ctx context.Context, scope game.Scope) (game.Review, error) {
	weigh := bot.Judge
	if scope.OnlyMistakes {
		weigh = bot.JudgeBriefly
	}
	judge := func(ctx context.Context, n int) (judgedMove, error) { return g.judge(ctx, n, weigh) }
	var judged []judgedMove
	left := len(scope.Moves)
	for work := 0; left > 0 && work < mostReviewWork; {
		done := len(scope.Moves) - left
		batch := game.Scope{Moves: scope.Moves[:left]}
		batch.Progress = func(i, _ int) { scope.Progress(done+i, len(scope.Moves)) }
		left = batch.Last(reviewBatch)
		moves, err := game.JudgeAll(ctx, batch, judge)
		if err != nil {
			return game.Review{}, err
		}
		for _, move := range slices.Backward(moves) {
			work += move.work
			if move.Reason != "" {
				judged = append(judged, move)
			}
		}
	}
	slices.Reverse(judged)
	review := game.Review{Summary: text.Lines(summariseGuesses(judged)...), Skipped: left}
	for _, move := range judged {
		review.Verdicts = append(review.Verdicts, move.Verdict)
	}
	// 3BV comes from the layout, so it would give away a game that is still going on.
	if g.Over() && g.Position().Laid() {
		review.Summary = append(review.Summary, text.Line(g.summariseEfficiency(scope.Elapsed)))
	}
	return review, ctx.Err()
}

type weigher func(context.Context, mines.View, mines.Move) (bot.Judgement, error)

func (g *minesGame) judge(ctx context.Context, n int, weigh weigher) (judgedMove, error) {
	move, _ := g.Typed(n)
	if !bot.Uncovers(move) {
		return judgedMove{}, nil
	}
	m := g.After(n)
	j, err := weigh(ctx, m.Before.View(), move)
	judged := judgedMove{risk: j.Risk, work: j.Work}
	judged.Verdict = verdictOf(move, j)
	judged.Move = n
	if _, lost := m.Position.Blast(); lost && !judged.Mistake() {
		judged.badLuck = true
		judged.Reason = "bad luck: " + j.Reason
	}
	return judged, err
}

// verdictOf returns the verdict on a move, but for its number.
func verdictOf(move mines.Move, j bot.Judgement) game.Verdict {
	v := game.Verdict{
		Played:      move.String(),
		PlayedCells: move.Cells,
		Reason:      j.Reason,
		Estimate:    j.Estimate,
		Cost:        j.Needless,
		Proof:       proofOf(j.Proofs...),
	}
	if j.Better == nil {
		return v
	}
	v.Better = j.Better.String()
	v.BetterCells = j.Better.Cells
	// Every other reason begins by naming the cells that were uncovered, or the chord.
	if j.Better.Action == mines.Mark {
		v.Reason = v.Played + " is sure to lose: " + j.Reason
	}
	return v
}

// summariseGuesses counts the moves that could have lost, and gives the chance that none did.
func summariseGuesses(moves []judgedMove) []string {
	guesses := 0
	survival := 1.0
	about := ""
	for _, move := range moves {
		if move.risk == 0 {
			continue
		}
		guesses++
		survival *= 1 - move.risk
		if move.Estimate {
			about = "about "
		}
	}
	chance := fmt.Sprintf("%s%.0f%%", about, min(100*survival, 99))
	if survival > 0 && survival < 0.01 {
		chance = "under 1%"
	}
	var lines []string
	switch guesses {
	case 0:
		return []string{"No guesses."}
	case 1:
		lines = []string{"1 guess. The chance of surviving it was " + chance + "."}
	default:
		lines = []string{fmt.Sprintf("%d guesses. The chance of surviving them all was %s.", guesses, chance)}
	}
	if last := moves[len(moves)-1]; last.badLuck {
		const badLuck = "The loss was bad luck: move %d was a forced guess, and a sound one."
		lines = append(lines, fmt.Sprintf(badLuck, last.Move))
	}
	return lines
}
