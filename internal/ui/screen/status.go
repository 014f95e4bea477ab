package screen

import (
	"strings"

	"parlor/internal/play/session"
	"parlor/internal/ui/screen/draw"
	"parlor/render"
)

// addWords gives a view what is to be said under the board.
func (a *app) addWords(view *draw.View) {
	view.Typed = a.typing
	view.Message, view.Details = a.words()
	if a.nonLatin {
		const advice = "The keys are Latin letters: switch your keyboard's layout."
		view.Message.Text = sentences(advice, view.Message.Text)
	}
}

// words returns the message to show, and any longer text that follows it.
func (a *app) words() (message render.Line, details []string) {
	seat, _ := a.round().Waiting()
	switch {
	case a.question != nil:
		return render.Line{Text: a.question.text, Style: render.Bold}, nil
	case a.review.onBoard():
		return render.Line{}, []string{a.review.explanation()}
	case a.viewing != nil:
		caption := session.Caption(a.round().Game(), *a.viewing)
		return render.Line{Text: caption + ". Esc goes back to the game.", Style: render.Bold}, nil
	case a.held && a.waiting():
		return render.Line{Text: sentences(a.message.Text, "Paused: press p to let "+seat.Name+" go on.")}, nil
	case seat.Remote:
		return render.Line{Text: sentences(a.round().Mode.Company().Wait().Notice, a.message.Text), Style: a.message.Style}, nil
	case a.endsOnBoard():
		return a.resultLine(), a.round().Ending().Summary
	case a.hasCard() && a.cardAside:
		return a.resultLine(), nil
	}
	return a.message, nil
}

func (a *app) resultLine() render.Line {
	return render.Line{Text: sentences(result(a.round().Ending()), a.message.Text), Style: render.Bold}
}

func result(ending session.Ending) string { return "Result: " + ending.Result + "." }

// sentences joins two, either of which may be empty.
func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }
