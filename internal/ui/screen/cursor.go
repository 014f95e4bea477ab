package screen

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/rules"
)

// cursorKey handles a key in a game that is played with a cursor.
func (a *app) cursorKey(key rune) {
	arrow, isArrow := arrowOf(key)
	switch {
	case isArrow:
		a.moveCursor(arrow.step)
	case key == 'p' && (a.held || a.botInTurn()):
		a.held = !a.held
	case key == game.Cancel && a.botInTurn():
		a.held = true
	case key == game.Finish && a.round().Features().Finisher != nil:
		a.send(game.FinishCommand)
	case key == whyKey:
		a.whyAtCursor()
	case key == keyTab:
		a.nextTarget()
	case key == keyEnter:
		a.pressAtCursor(game.Choose)
	default:
		a.pressAtCursor(key)
	}
	a.followPointer() // the key may have changed the piece
}

func (a *app) moveCursor(step rules.Cell) {
	to := a.cursor.Add(step)
	a.mouse.leads = false
	if a.boardSize.Contains(to) {
		a.cursor = to
	}
}

// nextTarget moves the cursor to the next cell that is worth choosing.
func (a *app) nextTarget() {
	targets := a.round().Features().Cursor().Targets()
	if len(targets) == 0 {
		return
	}
	a.mouse.leads = false
	next := slices.Index(targets, a.cursor) + 1
	a.cursor = targets[next%len(targets)]
}

// pressAtCursor gives a key to the game, and reports whether it did no more than select.
func (a *app) pressAtCursor(key rune) (selected bool) {
	cursor := a.round().Features().Cursor()
	if cursor == nil || a.round().Game().Over() {
		return false
	}
	a.say("")
	line, err := cursor.Press(key, a.cursor)
	if err != nil {
		a.show(session.Refuse(err))
		return false
	}
	if line == "" {
		return true
	}
	reply := a.send(line)
	return reply.Refusal == nil && len(reply.Played) == 0
}
