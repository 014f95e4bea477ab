package session

import (
	"cmp"
	"context"
	"strings"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// Why is the command that judges a move without playing it.
func Why(ctx context.Context, s *Session, args Args) (Reply, error) {
	round := s.round
	if err := round.checkPlayable(); err != nil {
		return Reply{}, err
	}
	if len(args.Words) == 0 {
		return Reply{}, rules.Syntax.Refuse("why takes a move, and judges it without playing it.")
	}
	verdict, err := round.why(ctx, strings.Join(args.Words, " "))
	if err != nil {
		return Reply{}, err
	}
	verdict.Move = round.game.At() + 1
	reply := Reply{Why: &verdict}
	reply.Proof = verdict.Proof
	reply.Text = foretell(verdict)
	reply.Picture = round.point(verdict)
	reply.Note(round.Ranking.Unrank(usedHint)...)
	return reply, nil
}

// why also takes any shorthand that stands for one move.
func (r *Round) why(ctx context.Context, line string) (game.Verdict, error) {
	verdict, err := r.features.Why(ctx, line)
	if !isSyntax(err) || r.features.Shorthand == nil {
		return verdict, err
	}
	lines, refusal := r.features.Shorthand(line)
	if refusal != nil || len(lines) != 1 {
		return verdict, cmp.Or(refusal, err)
	}
	return r.features.Why(ctx, lines[0])
}

// foretell is Explain for a move that has not been made.
func foretell(v game.Verdict) []text.Paragraph {
	heading := "No mistake: " + cmp.Or(v.PlayedAs, v.Played)
	if v.Mistake() {
		heading = "A mistake: " + cmp.Or(v.PlayedAs, v.Played) + "; better is " + cmp.Or(v.BetterAs, v.Better)
	}
	return []text.Paragraph{text.Prose(heading + "."), because(v.Reason, v.Estimate)}
}

// because returns the paragraph that gives a reason.
func because(reason string, estimate bool) text.Paragraph {
	if estimate {
		reason += " (an estimate)"
	}
	return text.Prose("Why: " + reason + ".")
}

// point marks a verdict on the present position: in its scene until that changes, and in
// the picture that it returns, which is nil under --bare.
func (r *Round) point(v game.Verdict) *render.Canvas {
	v.Move = r.game.At() + 1
	r.pointed = v
	if r.IsBare() {
		return nil
	}
	return r.DrawVerdict(v)
}
