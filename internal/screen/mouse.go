package screen

import (
	"github.com/gdamore/tcell/v2"

	"parlor/internal/game"
	"parlor/render"
	"parlor/rules"
)

const anyButton = tcell.ButtonPrimary | tcell.ButtonSecondary | tcell.ButtonMiddle

// mouse turns the terminal's reports of which buttons are down into presses and drags.
type mouse struct {
	down     tcell.ButtonMask
	dragFrom *rules.Cell // where a press selected something
}

func (a *app) click(event *tcell.EventMouse) {
	x, y := event.Position()
	at, buttons := render.Point{X: x, Y: y}, event.Buttons()
	pressed := buttons &^ a.mouse.down
	a.mouse.down = buttons & anyButton
	cell, onBoard := a.layout.cellAt(at)

	switch {
	case !a.layout.fits || a.typing != nil || a.question != nil || a.watching():
	case buttons&tcell.WheelUp != 0:
		a.wheel(-1)
	case buttons&tcell.WheelDown != 0:
		a.wheel(1)
	case pressed&anyButton != 0:
		a.pressAt(at, pressed)
	case a.mouse.dragFrom == nil || !onBoard:
	case buttons != 0:
		a.cursor = cell
	case cell != *a.mouse.dragFrom:
		a.cursor = cell
		a.pressAtCursor(game.Choose)
	}
	if a.mouse.down == 0 {
		a.mouse.dragFrom = nil
	}
}

func (a *app) wheel(rows int) {
	if a.page != nil {
		a.page.top += rows
	} else {
		a.moveCursor(rules.Cell{Row: rows})
	}
}

func (a *app) pressAt(at render.Point, pressed tcell.ButtonMask) {
	cell, onBoard := a.layout.cellAt(at)
	switch {
	case a.page != nil || a.review != nil:
		a.page, a.review = nil, nil
	case a.layout.moves.Contains(at):
		a.view(a.layout.firstMove + at.Y - a.layout.moves.Min.Y)
	case a.viewing != nil:
		a.viewing = nil
	case onBoard && pressed&tcell.ButtonPrimary != 0:
		if a.cursor = cell; a.pressAtCursor(game.Choose) {
			a.mouse.dragFrom = &cell
		}
	case onBoard && pressed&tcell.ButtonMiddle != 0:
		a.cursor = cell
		a.pressAtCursor(game.Around)
	case onBoard:
		a.cursor = cell
		a.pressAtCursor(game.Alternate)
	default:
		for i, choice := range a.layout.choices {
			if choice.Contains(a.layout.toCanvas(at)) {
				a.pressAtCursor('0' + rune(i))
			}
		}
	}
}
