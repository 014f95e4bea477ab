package session

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/store/save"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// worstShown is how many mistakes a review prints.
const worstShown = 5

func review(ctx context.Context, s *Session, call call) (Reply, error) {
	moves := s.reviewable()
	if len(call.words) > 0 {
		n, err := s.moveNumber("review", call)
		if err != nil {
			return Reply{}, err
		}
		if moves = []int{n}; s.game.Move(n) == save.Resignation {
			moves = nil
		}
	}
	if len(moves) == 0 {
		return Reply{Mistakes: []game.Verdict{}, Output: game.Output{Text: []string{"There is no move to review."}}}, nil
	}
	result, err := s.judge(ctx, moves)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Mistakes: slices.DeleteFunc(append([]game.Verdict{}, result.Verdicts...), func(v game.Verdict) bool { return !v.Mistake() })}
	if !s.game.Over() {
		reply.Notes = s.unrank("it used review")
	}
	if len(call.words) == 0 {
		reply.Text = reviewLines(result, reply.Mistakes)
		return reply, nil
	}
	verdict := game.Verdict{Move: moves[0], Played: s.game.Move(moves[0]), Reason: "the review finds no mistake in it"}
	if len(result.Verdicts) > 0 {
		verdict = costliest(result.Verdicts, 1)[0] // a line of buttons can have several
	}
	reply.Text, reply.Picture, s.lookedBack = Explain(verdict), s.DrawVerdict(verdict), true
	return reply, nil
}

func (r *round) moveNumber(command string, call call) (int, error) {
	if r.game.At() == 0 {
		return 0, rules.OutOfBounds.Refuse("there is no move to %s yet.", command)
	}
	return call.number(command, 1, r.game.At())
}

// reviewable returns the numbers of the people's moves or, if none is seated, of all.
func (r *round) reviewable() (moves []int) {
	people := slices.ContainsFunc(r.features.Seats, isPerson)
	for n := 1; n <= r.game.At(); n++ {
		if (r.byPerson[n-1] || !people) && r.game.Move(n) != save.Resignation {
			moves = append(moves, n)
		}
	}
	return moves
}

// judge shows its progress only once it has taken a while.
func (s *Session) judge(ctx context.Context, moves []int) (game.Review, error) {
	const quiet = 700 * time.Millisecond
	began := time.Now()
	scope := game.Scope{Moves: moves, Progress: func(done, total int) {
		if s.Progress != nil && time.Since(began) > quiet {
			s.Progress(done, total)
		}
	}}
	defer scope.Progress(1, 1)
	if s.config.Terminal {
		scope.Elapsed = s.clock.read()
	}
	return s.game.Review(ctx, scope)
}

func reviewLines(review game.Review, mistakes []game.Verdict) []string {
	lines := review.Summary
	if review.Skipped > 0 {
		lines = append(lines, "The game is long, so its first "+text.Count(review.Skipped, "move")+" went unjudged.")
	}
	switch n := len(mistakes); {
	case n == 0:
		return append(lines, "The review finds no mistake.")
	case n > worstShown:
		lines = append(lines, fmt.Sprintf("The %d costliest of %d mistakes:", worstShown, n))
	default:
		lines = append(lines, text.Count(n, "mistake")+":")
	}
	worst := costliest(mistakes, worstShown)
	for _, verdict := range worst {
		lines = append(lines, Explain(verdict)...)
	}
	return append(lines, fmt.Sprintf("review %d draws a mistake, and retry %[1]d plays on from before it.", worst[0].Move))
}

// costliest returns at most so many of the verdicts, in order of play.
func costliest(verdicts []game.Verdict, most int) (worst []game.Verdict) {
	order := make([]int, len(verdicts))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(verdicts[b].Cost, verdicts[a].Cost) })
	for _, i := range slices.Sorted(slices.Values(order[:min(len(order), most)])) {
		worst = append(worst, verdicts[i])
	}
	return worst
}

// Explain returns a verdict as lines of text.
func Explain(v game.Verdict) []string {
	const indent = "  "
	heading, reason := fmt.Sprintf("Move %d: %s", v.Move, v.Played), "Why: "+v.Reason
	if v.Mistake() {
		heading += "; better was " + v.Better
	} else {
		reason = "No mistake: " + v.Reason
	}
	if v.Estimate {
		reason += " (an estimate)"
	}
	lines := text.Wrap(heading+".", text.LineWidth)
	for _, line := range text.Wrap(reason+".", text.LineWidth-len(indent)) {
		lines = append(lines, indent+line)
	}
	return lines
}

// DrawVerdict draws the position before a move, with that move and any better one marked.
func (s *Session) DrawVerdict(v game.Verdict) *render.Canvas {
	canvas := s.Draw(v.Move-1, nil)
	if len(v.PlayedCells)+len(v.BetterCells) > 0 {
		canvas.Compare(v.PlayedCells, v.BetterCells)
	}
	return canvas
}

const secondTry = "it is a second try"

// retry goes on in a copy of the game, from before one of its moves.
func retry(_ context.Context, s *Session, call call) (Reply, error) {
	n, err := s.moveNumber("retry", call)
	if err != nil {
		return Reply{}, err
	}
	saved := s.record()
	saved.Entries = saved.Entries[:n-1]
	next, err := s.restore(s.kind, saved)
	if err != nil {
		return Reply{}, err
	}
	if !s.game.Over() { // the copy could show what the original still hides
		s.unrank("it used retry")
		s.keep()
	}
	if s.Evicted() {
		return Reply{}, nil
	}
	next.ranking.unranked, next.secretSeed = secondTry, s.Seed() == nil
	return s.enter(next, fmt.Sprintf("Another try at move %d, which was %s.", n, s.game.Move(n))), nil
}
