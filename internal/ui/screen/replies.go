package screen

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"parlor/internal/lists"
	"parlor/internal/play/session"
	"parlor/internal/text"
	"parlor/internal/ui/screen/draw"
	"parlor/render"
)

// send gives a line to the session, and shows the reply. Esc stops a long command.
func (a *app) send(line string) session.Reply {
	var reply session.Reply
	a.work(isEscape, func(ctx context.Context) { reply = a.session.Handle(ctx, line) })
	a.say("")
	a.show(reply)
	if reply.Stopped {
		a.queue = nil
		a.held = a.running() || a.waiting()
	}
	return reply
}

// show takes in a reply. It keeps the last message unless the reply has a new one.
func (a *app) show(reply session.Reply) {
	if reply.Heading != "" {
		a.begin()
	}
	if reply.Redraw {
		a.changedAt = time.Now()
		a.cardAside = false
	}
	if reply.Redraw && len(reply.Played) == 0 {
		a.viewing = nil
	}
	if reply.Bell {
		a.screen.Beep()
	}
	a.exit = cmp.Or(a.exit, reply.Exit)
	a.showWords(reply)
}

// mostProofLines is the longest hint or why that is told beside the board.
const mostProofLines = 5

// showWords puts what a reply says in the message or, if it is long, on a page.
func (a *app) showWords(reply session.Reply) {
	notes := lists.Map(a.session.Warnings(), func(warning string) string { return "Warning: " + warning + "." })
	notes = append(notes, a.lastRemarks(reply)...)
	paragraphs := reply.Paragraphs()
	lines := text.WrapAll(paragraphs, text.NoWindow)
	style := render.Plain
	switch {
	case reply.Refusal != nil:
		notes = append(notes, "Error: "+reply.Refusal.Message)
		style = render.Red
	case reply.Picture != nil && len(lines) > mostProofLines:
		a.page = &page{paragraphs: paragraphs, picture: reply.Picture}
	case reply.Hint != nil:
		lines[0] += "."
		notes = append(lines, notes...)
	case reply.Why != nil:
		notes = append(lines, notes...)
	case reply.Mistakes != nil && reply.Picture == nil:
		a.openReview(reply)
	case reply.Picture != nil || len(lines) > 1:
		a.page = &page{paragraphs: paragraphs, picture: reply.Picture}
	default:
		notes = append(notes, lines...)
	}
	if len(notes) > 0 {
		a.message = render.Line{Text: strings.Join(notes, " "), Style: style}
	}
}

// lastRemarks returns as many of a reply's remarks as the message has room for.
func (a *app) lastRemarks(reply session.Reply) []string {
	remarks := slices.Clone(reply.Notes)
	room := 2
	if a.round().Game().Over() {
		summary := a.round().Ending().Summary
		remarks = slices.DeleteFunc(remarks, func(remark string) bool { return slices.Contains(summary, remark) })
		room = 1
	}
	return remarks[max(len(remarks)-room, 0):]
}

// begin sets up for a game that has just been started, loaded or resumed.
func (a *app) begin() {
	a.gravity = gravity{}
	a.respite = respite{}
	a.mouse = mouse{down: a.mouse.down}
	a.listenToMouse()
	a.held = false
	a.layout = draw.Layout{}
	a.boardSize = a.round().Scene(a.round().Game().At(), nil).Size
	if cursor := a.round().Features().Cursor(); cursor != nil {
		a.cursor = cursor.Home()
	}
	a.hold()
}

// showProgress leaves its last message for the reply to replace.
func (a *app) showProgress(p session.Progress) {
	if p == (session.Progress{}) {
		return
	}
	progress := "Working: " + p.Rounded() + ". Esc stops it."
	if progress != a.message.Text {
		a.say(progress)
		a.draw()
	}
}

func (a *app) say(message string) { a.message = render.Line{Text: message} }
