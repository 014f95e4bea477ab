package screen

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/internal/text"
)

// A review is the mistakes of a game, shown one at a time after a page of summary.
type review struct {
	summary  *page
	mistakes []game.Verdict
	shown    int // the index of the mistake on the board; -1 for the summary
}

func (r *review) verdict() game.Verdict { return r.mistakes[r.shown] }

func (a *app) openReview(reply session.Reply) {
	a.viewing = nil
	a.page = &page{paragraphs: append(text.Lines(reply.Notes...), reply.Text...)}
	if len(reply.Mistakes) > 0 {
		a.review = &review{summary: a.page, mistakes: reply.Mistakes, shown: -1}
	}
}

// onBoard reports whether a review is showing one of its mistakes.
func (r *review) onBoard() bool { return r != nil && r.shown >= 0 }

func (a *app) reviewKey(key rune) {
	r := a.review
	arrow, isArrow := arrowOf(key)
	switch {
	case isArrow && arrow.step.Row != 0 && !r.onBoard():
		a.pageKey(key)
	case isArrow:
		r.shown = min(max(r.shown+arrow.alongList(), -1), len(r.mistakes)-1)
		a.page = nil
		if !r.onBoard() {
			a.page = r.summary
		}
	case key == 't' && r.onBoard():
		a.review = nil
		a.send(fmt.Sprint("retry ", r.verdict().Move))
	default:
		a.review, a.page = nil, nil
	}
}

func (r *review) explanation() string {
	explanation := fmt.Sprintf("Mistake %d of %d.", r.shown+1, len(r.mistakes))
	for _, paragraph := range session.Explain(r.verdict()) {
		explanation += " " + paragraph.Text
	}
	return explanation
}
