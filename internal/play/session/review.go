package session

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// worstShown is how many mistakes a review prints.
const worstShown = 5

// Review is the command that judges the moves.
func Review(ctx context.Context, s *Session, args Args) (Reply, error) {
	round := s.round
	moves, err := round.movesToReview(args)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Mistakes: []game.Verdict{}}
	if len(moves) == 0 {
		reply.Text = text.Lines("There is no move to review.")
		return reply, nil
	}
	result, err := judge(ctx, s, game.Scope{Moves: moves, OnlyMistakes: len(args.Words) == 0})
	if err != nil {
		return Reply{}, err
	}
	for _, verdict := range result.Verdicts {
		if verdict.Mistake() {
			reply.Mistakes = append(reply.Mistakes, verdict)
		}
	}
	if !round.game.Over() {
		reply.Note(round.Ranking.Unrank("it used review")...)
	}
	if len(args.Words) == 0 {
		reply.Text = reviewText(result, reply.Mistakes, s.ShellReview)
		return reply, nil
	}

	verdict := game.Verdict{
		Move:   moves[0],
		Played: round.game.Move(moves[0]),
		Reason: "the review finds no mistake in it",
	}
	if len(result.Verdicts) > 0 {
		verdict = costliest(result.Verdicts, 1)[0] // a line of buttons can have several
	}
	reply.Text = Explain(verdict)
	reply.Proof = verdict.Proof
	reply.Picture = round.DrawVerdict(verdict)
	round.lookedBack = true
	return reply, nil
}

// movesToReview returns the numbers of the moves that review asks for: the one that
// it names, or else the player's own. A resignation is never judged.
func (r *Round) movesToReview(args Args) ([]int, error) {
	var moves []int
	if len(args.Words) > 0 {
		n, err := r.MoveNumber("review", args)
		if err != nil {
			return nil, err
		}
		moves = []int{n}
	} else {
		for i, by := range r.movers[:r.game.At()] {
			if r.isReviewed(by) {
				moves = append(moves, i+1)
			}
		}
	}
	return slices.DeleteFunc(moves, func(n int) bool { return r.game.Move(n) == save.Resignation }), nil
}

// isReviewed reports whether a review is about a mover. It is about OwnSeats if there are
// any, and otherwise about the people or, if none is seated, everybody.
func (r *Round) isReviewed(by mover) bool {
	if len(r.OwnSeats) > 0 {
		return slices.Contains(r.OwnSeats, int(by.seat))
	}
	return by.isPerson || !slices.ContainsFunc(r.game.Seats(), game.Seat.IsPerson)
}

// MoveNumber returns the move that a command names.
func (r *Round) MoveNumber(command string, args Args) (int, error) {
	if r.game.At() == 0 {
		return 0, rules.OutOfBounds.Refuse("there is no move to %s yet.", command)
	}
	return args.Number(command, 1, r.game.At())
}

// judge reviews some moves.
func judge(ctx context.Context, s *Session, scope game.Scope) (game.Review, error) {
	meter := NewMeter(s.Progress, "move")
	defer meter.End()
	scope.Progress = meter.Tell
	if s.config.Terminal {
		scope.Elapsed = s.round.Clock.Read()
	}
	return s.round.features.Review(ctx, scope)
}

func reviewText(review game.Review, mistakes []game.Verdict, shellReview string) []text.Paragraph {
	paragraphs := review.Summary
	add := func(line string) { paragraphs = append(paragraphs, text.Line(line)) }
	if review.Skipped > 0 {
		add("The game is long, so its first " + text.Count(review.Skipped, "move") + " went unjudged.")
	}
	switch {
	case len(mistakes) == 0:
		add("The review finds no mistake.")
		return paragraphs
	case len(mistakes) > worstShown:
		add(fmt.Sprintf("The %d costliest of %d mistakes:", worstShown, len(mistakes)))
	default:
		add(text.Count(len(mistakes), "mistake") + ":")
	}
	worst := costliest(mistakes, worstShown)
	for _, verdict := range worst {
		paragraphs = append(paragraphs, Explain(verdict)...)
	}
	if shellReview != "" {
		command := fmt.Sprintf("  %s %d", shellReview, worst[0].Move)
		return append(paragraphs, text.Fixed("To draw a mistake:", command)...)
	}
	add(fmt.Sprintf("review %d draws a mistake, and retry %[1]d plays on from before it.", worst[0].Move))
	return paragraphs
}

// costliest returns at most so many of the verdicts, in order of play.
func costliest(verdicts []game.Verdict, most int) []game.Verdict {
	// Several verdicts can be on one move, so it is their indexes that keep the order.
	indexes := make([]int, len(verdicts))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return cmp.Compare(verdicts[b].Cost, verdicts[a].Cost) })
	indexes = indexes[:min(len(indexes), most)]
	slices.Sort(indexes)

	var worst []game.Verdict
	for _, i := range indexes {
		worst = append(worst, verdicts[i])
	}
	return worst
}

// Explain returns a verdict as a heading and a reason.
func Explain(v game.Verdict) []text.Paragraph {
	heading := fmt.Sprintf("Move %d: %s", v.Move, cmp.Or(v.PlayedAs, v.Played))
	reason := "No mistake: " + v.Reason
	if v.Mistake() {
		heading += "; better was " + cmp.Or(v.BetterAs, v.Better)
		reason = "Why: " + v.Reason
	}
	if v.Estimate {
		reason += " (an estimate)"
	}
	return []text.Paragraph{text.Prose(heading + "."), text.Prose(reason + ".").Indented()}
}

// DrawVerdict draws the position before a move, with that move and any better one marked.
func (r *Round) DrawVerdict(v game.Verdict) *render.Canvas {
	canvas := r.Draw(v.Move-1, nil)
	if len(v.PlayedCells)+len(v.BetterCells) > 0 {
		canvas.Compare(v.PlayedCells, v.BetterCells)
	}
	canvas.MarkProof(v.Proof.Marks())
	return canvas
}
