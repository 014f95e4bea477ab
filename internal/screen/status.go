package screen

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"parlor/internal/session"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// status returns the message to show. It draws longer text aside, if it can.
func (a *app) status(below, width, height int) render.Line {
	switch seat, _ := a.round().Waiting(); {
	case a.question != nil:
		return render.Line{Text: a.question.text, Style: render.Bold}
	case a.review.onBoard():
		explanation := a.review.explanation()
		if a.putAside(below, width, height, func(width int) []string { return text.Wrap(explanation, width-1) }) {
			return render.Line{}
		}
		return render.Line{Text: explanation}
	case a.viewing != nil:
		return render.Line{Text: session.Caption(a.round().Game(), *a.viewing) + ". Esc goes back to the game.", Style: render.Bold}
	case a.held && a.waiting():
		return render.Line{Text: strings.TrimSpace(a.message.Text + " Paused: press p to let " + seat.Name + " go on.")}
	case seat.Remote:
		return render.Line{Text: strings.TrimSpace(a.round().WaitingNotice() + " " + a.message.Text), Style: a.message.Style}
	case !a.round().Game().Over():
		return a.message
	}
	outcome := a.round().Outcome()
	result := render.Line{Text: "Result: " + outcome.Result + ". " + a.message.Text, Style: render.Bold}
	summary := func(width int) (lines []string) {
		for _, line := range outcome.Summary {
			lines = append(lines, text.Fill(strings.Split(line, "   "), "   ", width)...)
		}
		return lines
	}
	if !a.putAside(below, width, height, summary) {
		result.Text += " " + strings.Join(outcome.Summary, " ")
	}
	return result
}

// putAside draws text under the game or beside the board, if there is room. wrap
// gives its lines for a width.
func (a *app) putAside(below, width, height int, wrap func(width int) []string) (fits bool) {
	if lines := wrap(width); below+len(lines) <= height-footer {
		a.putLines(render.Point{Y: below}, lines, render.Plain)
		return true
	}
	board := a.layout.board
	beside := board.Point(rules.Cell{Col: board.Size.Width}).X + 8
	if width-beside < 40 {
		return false
	}
	lines := wrap(width - beside)
	for i, line := range lines {
		a.put(render.Point{X: beside, Y: min(below-1, height-footer) - len(lines) + i}, fmt.Sprintf("%-*s", width, line), render.Plain)
	}
	return true
}

// drawMessage lets a long message grow upwards.
func (a *app) drawMessage(message render.Line, width, height int) {
	if a.typing != nil {
		typed := render.Escape(string(*a.typing))
		typed = runewidth.TruncateLeft(typed, max(runewidth.StringWidth(typed)-width+2, 0), "")
		end := a.put(render.Point{Y: height - footer}, ":"+typed, render.Plain)
		a.screen.ShowCursor(end.X, end.Y)
		return
	}
	if a.nonLatin {
		message.Text = strings.TrimSpace("The keys are Latin letters: switch your keyboard's layout. " + message.Text)
	}
	lines := text.Wrap(message.Text, width)
	lines = lines[:min(len(lines), height/3)]
	for i, line := range lines {
		at := render.Point{Y: height - 1 - len(lines) + i}
		a.put(a.put(at, line, message.Style), strings.Repeat(" ", width), render.Plain)
	}
}
