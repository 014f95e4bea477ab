package screen

import (
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/prompt"
)

// typeKey handles a key on the ':' line.
func (a *app) typeKey(event *tcell.EventKey) {
	typed := *a.typing
	switch keyOf(event) {
	case keyTab:
		if lines := a.session.Complete(typed); len(lines) == 1 {
			a.typing = &lines[0]
		}
	case keyEnter:
		a.typing = nil
		a.viewing = nil
		a.sendTyped(prompt.ParseLine(typed))
	default:
		a.typing = edited(typed, event)
	}
}

// edited returns the ':' line after a key, or nil if that key closes it.
func edited(typed string, event *tcell.EventKey) *string {
	key := keyOf(event)
	switch {
	case event.Key() == tcell.KeyRune:
		typed = extended(typed, string(event.Rune()))
	case event.Key() == tcell.KeyCtrlU:
		typed = ""
	case key == keyErase && typed != "":
		_, size := utf8.DecodeLastRuneInString(typed)
		typed = typed[:len(typed)-size]
	case key == keyErase, key == game.Cancel:
		return nil
	}
	return &typed
}

// extended adds to the line. It keeps no more than shows that a line is too long.
func extended(typed, more string) string {
	if len(typed) > prompt.MaxLine {
		return typed
	}
	return typed + more
}

func (a *app) sendTyped(line prompt.Line) {
	switch {
	case line.TooLong:
		a.show(session.RefuseLong(prompt.MaxLine))
	case !line.Skipped():
		a.session.SetRealTime(false) // time stood still while the line was typed
		a.send(line.Text)
		a.session.SetRealTime(true)
	}
}

// paste puts text on the ':' line, which it opens. Only the key Enter sends that.
func (a *app) paste(text string) {
	if !a.fits || a.watching() {
		return
	}
	if a.typing == nil {
		a.typing = new("")
		a.page, a.review, a.question = nil, nil, nil
	}
	*a.typing = extended(*a.typing, text)
}
