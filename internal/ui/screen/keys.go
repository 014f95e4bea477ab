package screen

import (
	"unicode"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/game"
	"parlor/internal/play/session"
)

// key gives a key to whatever is in front.
func (a *app) key(event *tcell.EventKey) {
	key := keyOf(event)
	switch {
	case event.Key() == tcell.KeyCtrlZ:
		a.hold()
		suspend(a.screen)
	case event.Key() == tcell.KeyCtrlL:
		a.screen.Sync()
	case a.typing != nil:
		a.typeKey(event)
	case event.Key() == tcell.KeyCtrlD:
		a.exit = session.Quit
	case !a.fits || a.watching():
		if key == 'q' {
			a.leave()
		}
	case key > unicode.MaxASCII:
		a.nonLatin = true
		if a.review == nil {
			a.page = nil // which would hide the message
		}
	case a.question != nil:
		a.answer(key)
	case a.review != nil:
		a.reviewKey(key)
	case a.page != nil:
		a.pageKey(key)
	default:
		a.sharedKey(key)
	}
}

// sharedKey handles the keys that every game has, and passes any other on.
func (a *app) sharedKey(key rune) {
	switch key {
	case 'q':
		a.leave()
	case '?':
		a.page = a.help()
	case ':':
		a.typing = new("")
	case 'u':
		a.undoOrRedo("undo")
	case 'r':
		a.undoOrRedo("redo")
	case 'i':
		const question = "A hint takes this game out of the high scores. Go on?"
		a.confirm(a.session.HelpWouldUnrank(), question, a.hint)
	case 'v':
		const question = "A review now takes this game out of the high scores. Go on?"
		a.confirm(a.session.HelpWouldUnrank(), question, func() { a.send("review") })
	case 'n':
		line := a.round().Mode.Next().Line
		a.confirm(a.inProgress(), "Leave this game for a new one?", func() { a.send(line) })
	case ',', '<':
		a.viewBy(-1)
	case '.', '>':
		a.viewBy(1)
	default:
		a.gameKey(key)
	}
}

func (a *app) gameKey(key rune) {
	switch {
	case a.viewing != nil:
		a.viewKey(key)
	case key == game.Cancel && a.hasCard():
		a.cardAside = !a.cardAside
	case key == keyEnter && a.endsOnBoard():
		a.send(a.round().Mode.Next().Line)
	case a.console() != nil:
		a.consoleKey(key)
	default:
		a.cursorKey(key)
	}
}

func (a *app) hint() {
	lookedBack := a.viewing != nil
	a.viewing = nil
	reply := a.send("hint")
	if lookedBack && reply.Hint != nil {
		a.message.Text = "Back at the present position. " + a.message.Text
	}
	a.hold()
}
