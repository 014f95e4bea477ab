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
	down tcell.ButtonMask
	at   render.Point
	drag *drag // nil unless the left button is down, and its release may make a move
	// leads says that the piece at the cursor follows the pointer. The arrows take it back.
	leads bool
}

// A drag is a press that picked something up.
type drag struct {
	from     render.Point
	cell     rules.Cell // that the press selected, unless a piece is carried
	fromTray bool
}

// listenToMouse asks for the pointer's every move only where a piece follows it.
// Each costs a frame, and would interrupt a computer player.
func (a *app) listenToMouse() {
	if a.carriesPiece() && !a.watching() && !a.waiting() {
		a.screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents, tcell.MouseMotionEvents)
	} else {
		a.screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	}
}

func (a *app) carriesPiece() bool { return a.round().Features().Carried != nil }

func (a *app) click(event *tcell.EventMouse) {
	buttons := event.Buttons()
	pressed := buttons & anyButton &^ a.mouse.down
	a.mouse.down = buttons & anyButton
	a.mouse.at.X, a.mouse.at.Y = event.Position()

	switch {
	case !a.fits || a.typing != nil || a.question != nil || a.watching():
	case wheelRows(buttons) != 0:
		a.wheel(wheelRows(buttons))
	case pressed != 0:
		a.pressButton(pressed)
	case a.page != nil || a.review != nil || a.viewing != nil:
	case a.carriesPiece():
		a.carry()
	case a.mouse.drag != nil:
		a.dragSelected()
	}
	if a.mouse.down == 0 {
		a.mouse.drag = nil
	}
}

// wheelRows returns -1 for a turn of the wheel up, 1 for one down, and otherwise 0.
func wheelRows(buttons tcell.ButtonMask) int {
	switch {
	case buttons&tcell.WheelUp != 0:
		return -1
	case buttons&tcell.WheelDown != 0:
		return 1
	}
	return 0
}

func (a *app) wheel(rows int) {
	if a.page != nil {
		a.page.top += rows
	} else {
		a.moveCursor(rules.Cell{Row: rows})
	}
}

func (a *app) pressButton(pressed tcell.ButtonMask) {
	cell, onBoard := a.pointedCell()
	move, onMoves := a.layout.MoveAt(a.mouse.at)
	piece, onTray := a.layout.PieceAt(a.mouse.at)
	key, onButton := a.layout.ButtonAt(a.mouse.at)
	switch {
	case a.page != nil || a.review != nil:
		a.page, a.review = nil, nil
	case onButton:
		a.sharedKey(key)
	case onMoves:
		a.view(move)
	case a.viewing != nil:
		a.viewing = nil
	case onBoard:
		a.pressCell(cell, pressed)
	case onTray:
		selected := a.pressAtCursor('0' + rune(piece))
		if selected && pressed&tcell.ButtonPrimary != 0 {
			a.mouse.drag = &drag{from: a.mouse.at, fromTray: true}
		}
	}
}

func (a *app) pointedCell() (cell rules.Cell, onBoard bool) { return a.layout.CellAt(a.mouse.at) }

func (a *app) pressCell(cell rules.Cell, pressed tcell.ButtonMask) {
	a.cursor = cell
	a.mouse.leads = a.carriesPiece()
	switch {
	case pressed&tcell.ButtonSecondary != 0:
		a.pressAtCursor(game.Alternate)
	case pressed&tcell.ButtonMiddle != 0:
		a.pressAtCursor(game.Around)
	case a.carriesPiece():
		// The release places it, so it is seen first even where the terminal reports no motion.
		a.mouse.drag = &drag{from: a.mouse.at}
	default:
		selected := a.pressAtCursor(game.Choose)
		if selected && a.isSelected(cell) {
			a.mouse.drag = &drag{from: a.mouse.at, cell: cell}
		}
	}
	a.followPointer()
}

func (a *app) isSelected(cell rules.Cell) bool {
	selection := a.round().Features().Selection
	return selection != nil && selection.Cell != nil && *selection.Cell == cell
}

// dragSelected moves the cursor with the pointer and, at the release, the selected piece to it.
func (a *app) dragSelected() {
	cell, onBoard := a.pointedCell()
	// The board may have shifted under a pointer that has not moved.
	if !onBoard || a.mouse.at == a.mouse.drag.from {
		return
	}
	a.cursor = cell
	if a.mouse.down == 0 && cell != a.mouse.drag.cell {
		a.pressAtCursor(game.Choose)
	}
}

// carry has the piece follow the pointer over the board, and places it where a drag ends.
func (a *app) carry() {
	_, onBoard := a.pointedCell()
	a.mouse.leads = onBoard
	a.followPointer()
	if onBoard && a.mouse.drag != nil && a.mouse.down == 0 {
		a.pressAtCursor(game.Choose)
		a.followPointer()
	}
}

// followPointer puts the middle of the carried piece under the pointer, as far as the board's edges let it.
func (a *app) followPointer() {
	cell, onBoard := a.pointedCell()
	if !a.mouse.leads || !onBoard || a.round().Game().Over() {
		return
	}
	piece := a.round().Features().Carried()
	a.cursor.Row = max(min(cell.Row-(piece.Height-1)/2, a.boardSize.Height-piece.Height), 0)
	a.cursor.Col = max(min(cell.Col-(piece.Width-1)/2, a.boardSize.Width-piece.Width), 0)
}

// draggedPiece returns where a piece is on its way from the tray to the board, or else nil.
func (m *mouse) draggedPiece() *render.Point {
	if m.drag == nil || !m.drag.fromTray || m.leads || m.at == m.drag.from {
		return nil
	}
	return &m.at
}
