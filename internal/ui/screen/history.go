package screen

import (
	"parlor/internal/game"
	"parlor/rules"
)

// undoOrRedo sends one of those commands. In real time it repeats it past ticks
// and pauses, since only the other buttons are the player's moves.
func (a *app) undoOrRedo(command string) {
	defer a.hold()
	history := a.round().Game()
	for {
		from := history.At()
		reply := a.send(command)
		if a.console() == nil || reply.Refusal != nil || history.At() == history.Len() {
			return
		}
		crossed := history.Move(max(from, history.At()))
		if crossed != rules.Tick.String() && crossed != rules.Pause.String() {
			return
		}
	}
}

// shownMove returns the number of the move whose position is on the board.
func (a *app) shownMove() int {
	if a.viewing != nil {
		return *a.viewing
	}
	return a.round().Game().At()
}

// viewBy steps through the move list.
func (a *app) viewBy(step int) { a.view(max(a.shownMove()+step, 0)) }

// view shows the position after move n.
func (a *app) view(n int) {
	a.hold()
	a.viewing = nil
	if n < a.round().Game().At() {
		a.viewing = &n
	}
}

// viewKey handles a key while an earlier position is shown.
func (a *app) viewKey(key rune) {
	arrow, isArrow := arrowOf(key)
	switch {
	case isArrow:
		a.viewBy(arrow.alongList())
	case key == game.Cancel, key == keyEnter, key == ' ':
		a.viewing = nil
	}
}
