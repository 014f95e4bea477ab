package screen

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"

	"parlor/internal/game"
	"parlor/internal/session"
	"parlor/prompt"
	"parlor/rules"
)

// The keys that have no character of their own.
const (
	keyEnter = '\r'
	keyTab   = '\t'
	keyErase = '\b'
)

// keyOf returns the character that a key is, or stands for.
func keyOf(event *tcell.EventKey) rune {
	if event.Key() == tcell.KeyRune {
		return unicode.ToLower(cmp.Or(width.LookupRune(event.Rune()).Folded(), event.Rune()))
	}
	return map[tcell.Key]rune{
		tcell.KeyLeft: 'h', tcell.KeyDown: 'j', tcell.KeyUp: 'k', tcell.KeyRight: 'l',
		tcell.KeyPgUp: ',', tcell.KeyPgDn: '.', tcell.KeyF1: '?',
		tcell.KeyEnter: keyEnter, tcell.KeyCtrlJ: keyEnter, tcell.KeyTab: keyTab, tcell.KeyEscape: game.Cancel,
		tcell.KeyBackspace: keyErase, tcell.KeyBackspace2: keyErase,
	}[event.Key()]
}

// An arrow is what an arrow key does, to a console and to a cursor.
type arrow struct {
	button rules.Button
	step   rules.Cell
}

func arrowOf(key rune) (arrow, bool) {
	switch key {
	case 'h', 'a':
		return arrow{rules.Left, rules.Cell{Col: -1}}, true
	case 'j', 's':
		return arrow{rules.Down, rules.Cell{Row: 1}}, true
	case 'k', 'w':
		return arrow{rules.Up, rules.Cell{Row: -1}}, true
	case 'l', 'd':
		return arrow{rules.Right, rules.Cell{Col: 1}}, true
	}
	return arrow{}, false
}

func (a *app) key(event *tcell.EventKey) {
	key := keyOf(event)
	switch control := event.Key(); {
	case control == tcell.KeyCtrlZ:
		a.hold()
		suspend(a.screen)
	case control == tcell.KeyCtrlL:
		a.screen.Sync()
	case a.typing != nil:
		a.typeKey(event)
	case control == tcell.KeyCtrlD:
		a.exit = session.Quit
	case !a.layout.fits || a.watching():
		if key == 'q' {
			a.exit = session.Quit
		}
	case key > unicode.MaxASCII:
		if a.nonLatin = true; a.review == nil {
			a.page = nil // which would hide the status line
		}
	case a.question != nil:
		a.answer(key)
	case a.review != nil:
		a.reviewKey(key)
	case a.page != nil:
		a.pageKey(key)
	case a.sharedKey(key):
	case a.viewing != nil:
		a.viewKey(key)
	default:
		a.gameKey(key)
	}
}

// sharedKey handles the keys of every game, and reports whether this is one.
func (a *app) sharedKey(key rune) bool {
	switch key {
	case 'q':
		a.exit = session.Quit
	case '?':
		a.page = a.help()
	case ':':
		a.typing = new([]rune)
	case 'u':
		a.undoOrRedo("undo")
	case 'r':
		a.undoOrRedo("redo")
	case 'i':
		a.confirm(a.round().HelpWouldUnrank(), "A hint takes this game out of the high scores. Go on?", a.hint)
	case 'v':
		a.confirm(a.round().HelpWouldUnrank(), "A review now takes this game out of the high scores. Go on?", func() { a.send("review") })
	case 'n':
		a.confirm(a.inProgress(), "Leave this game for a new one?", func() { a.send("new") })
	case ',', '<':
		a.viewBy(-1)
	case '.', '>':
		a.viewBy(1)
	default:
		return false
	}
	return true
}

func (a *app) hint() {
	lookedBack := a.viewing != nil
	a.viewing = nil
	if reply := a.send("hint"); lookedBack && reply.Hint != nil {
		a.message.Text = "Back at the present position. " + a.message.Text
	}
	a.hold()
}

func (a *app) gameKey(key rune) {
	arrow, isArrow := arrowOf(key)
	if a.console() != nil {
		a.consoleKey(key)
		return
	}
	switch {
	case isArrow:
		a.moveCursor(arrow.step)
	case key == 'p' && (a.held || a.botInTurn()):
		a.held = !a.held
	case key == game.Cancel && a.botInTurn():
		a.held = true
	case key == keyTab:
		a.nextTarget()
	case key == keyEnter:
		a.pressAtCursor(game.Choose)
	default:
		a.pressAtCursor(key)
	}
}

func (a *app) moveCursor(step rules.Cell) {
	if to := a.cursor.Add(step); a.layout.board.Size.Contains(to) {
		a.cursor = to
	}
}

func (a *app) nextTarget() {
	if cursor := a.round().Features().Cursor; cursor != nil {
		if targets := cursor.Targets(); len(targets) > 0 {
			a.cursor = targets[(slices.Index(targets, a.cursor)+1)%len(targets)]
		}
	}
}

// pressAtCursor gives a key to the game, and reports whether it did no more than select.
func (a *app) pressAtCursor(key rune) (selected bool) {
	cursor := a.round().Features().Cursor
	if cursor == nil || a.round().Game().Over() {
		return false
	}
	line, err := cursor.Press(key, a.cursor)
	switch a.say(""); {
	case err != nil:
		a.show(session.Refuse(err))
		return false
	case line == "":
		return true
	}
	reply := a.send(line)
	return reply.Refusal == nil && len(reply.Played) == 0
}

// viewBy steps through the move list.
func (a *app) viewBy(step int) {
	n := a.round().Game().At()
	if a.viewing != nil {
		n = *a.viewing
	}
	a.view(max(n+step, 0))
}

func (a *app) view(n int) {
	a.hold()
	if a.viewing = &n; n >= a.round().Game().At() {
		a.viewing = nil
	}
}

func (a *app) viewKey(key rune) {
	if arrow, ok := arrowOf(key); ok {
		a.viewBy(arrow.step.Row + arrow.step.Col)
	} else if key == game.Cancel || key == keyEnter || key == ' ' {
		a.viewing = nil
	}
}

// paste puts text on the ':' line, which it opens. Only the key Enter sends that.
func (a *app) paste(text string) {
	if !a.layout.fits || a.watching() {
		return
	}
	if a.typing == nil {
		a.typing, a.page, a.review, a.question = new([]rune), nil, nil, nil
	}
	a.typeText(text)
}

// typeText keeps no more than shows that a line is too long.
func (a *app) typeText(text string) {
	if len(*a.typing) <= prompt.MaxLine {
		*a.typing = append(*a.typing, []rune(text)...)
	}
}

func (a *app) typeKey(event *tcell.EventKey) {
	typed := *a.typing
	switch key := keyOf(event); {
	case event.Key() == tcell.KeyRune:
		a.typeText(string(event.Rune()))
	case event.Key() == tcell.KeyCtrlU:
		*a.typing = nil
	case key == keyErase && len(typed) > 0:
		*a.typing = typed[:len(typed)-1]
	case key == keyErase, key == game.Cancel:
		a.typing = nil
	case key == keyTab:
		if lines := a.round().Complete(string(typed)); len(lines) == 1 {
			*a.typing = []rune(lines[0])
		}
	case key == keyEnter:
		a.typing, a.viewing = nil, nil
		if line := prompt.ParseLine(string(typed)); line.TooLong {
			a.show(session.RefuseLong(prompt.MaxLine))
		} else if !line.Skipped() {
			a.round().SetRealTime(false) // time stood still while the line was typed
			a.send(line.Text)
			a.round().SetRealTime(true)
		}
	}
}
