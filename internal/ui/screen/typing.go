package screen

import (
	"github.com/gdamore/tcell/v2"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/prompt"
)

// typeKey handles a key on the ':' line.
func (a *app) typeKey(event *tcell.EventKey) {
	typed := *a.typing
	key := keyOf(event)
	switch {
	case event.Key() == tcell.KeyRune:
		a.typeText(string(event.Rune()))
	case event.Key() == tcell.KeyCtrlU:
		*a.typing = nil
	case key == keyErase && len(typed) > 0:
		*a.typing = typed[:len(typed)-1]
	case key == keyErase, key == game.Cancel:
		a.typing = nil
	case key == keyTab:
		if lines := a.session.Complete(string(typed)); len(lines) == 1 {
			*a.typing = []rune(lines[0])
		}
	case key == keyEnter:
		a.typing = nil
		a.viewing = nil
		a.sendTyped(prompt.ParseLine(string(typed)))
	}
}

// typeText adds to the line. It keeps no more than shows that a line is too long.
func (a *app) typeText(text string) {
	if len(*a.typing) <= prompt.MaxLine {
		*a.typing = append(*a.typing, []rune(text)...)
	}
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
		a.typing = new([]rune)
		a.page, a.review, a.question = nil, nil, nil
	}
	a.typeText(text)
}
