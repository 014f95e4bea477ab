package draw

import (
	"slices"

	"parlor/render"
	"parlor/rules"
)

// A Layout is where the parts of a view stand in a window, and so what a click refers to.
// A part that has no room has an empty area.
type Layout struct {
	board   board
	heading render.Area
	under   render.Area // the lines under the board
	aside   render.Area // for words that are too long for those
	card    placedCard

	tray                   tray
	pieces                 []render.Area
	figures, legend, moves render.Area
	figureLines            []string // stand under the board if their panel has no room
	firstMove              int      // the number at the top of the move list
}

// CellAt returns the cell at a point, if that is on the board.
func (l *Layout) CellAt(at render.Point) (cell rules.Cell, onBoard bool) {
	b := l.board
	if !b.tiles().Contains(at) {
		return rules.Cell{}, false
	}
	offset := rules.Cell{Row: (at.Y - b.origin.Y) / b.cell.Height, Col: (at.X - b.origin.X) / b.cell.Width}
	return b.first.Add(offset), true
}

// AreaOf returns the area of a cell's tile.
func (l *Layout) AreaOf(cell rules.Cell) render.Area { return l.board.tileArea(cell) }

// PieceAt returns the index of the tray's piece at a point, if there is one.
func (l *Layout) PieceAt(at render.Point) (index int, ok bool) {
	// Where two boxes share a line, it has the title of the lower one.
	for index, box := range slices.Backward(l.pieces) {
		if box.Contains(at) {
			return index, true
		}
	}
	return 0, false
}

// MoveAt returns the number of the move at a point, if that is in the list.
func (l *Layout) MoveAt(at render.Point) (n int, ok bool) {
	inside := render.Area{Min: moved(l.moves.Min, 1, 1), Max: moved(l.moves.Max, -1, -1)}
	return l.firstMove + at.Y - inside.Min.Y, inside.Contains(at) && !l.card.area.Contains(at)
}

// Needs returns the least window that a view can be played in.
func Needs(v *View, terminal Terminal) rules.Size {
	if v.Focus != nil {
		return rules.Size{Width: 40, Height: 10}
	}
	sizes := cellSizes(v, terminal)
	least := newBoard(v.Scene, sizes[len(sizes)-1], terminal).size()
	const messageAndHints = 2
	return rules.Size{Width: least.Width + 1 + narrowestSide, Height: least.Height + messageAndHints}
}

// Arrange lays a view out with the largest cells that fit a window, which must be as large as it Needs.
// Whatever scrolls stays as near as it can to where the earlier layout had it.
func Arrange(v *View, terminal Terminal, earlier Layout) Layout {
	p := bestPlan(v, terminal)
	l := p.layout()
	if v.Focus != nil {
		l.board.follow(*v.Focus, earlier.board.first, v.Scene.Size)
	}
	if v.Moves != nil {
		l.firstMove = v.Moves.firstShown(earlier.firstMove, height(l.moves)-2)
	}
	l.pieces = l.tray.boxes(v.Scene.Tray.Pieces)
	if v.Card != nil {
		l.card = placeCard(v, terminal, l)
	}
	return l
}

// cellSizes lists the sizes that a cell may have, from the largest.
func cellSizes(v *View, terminal Terminal) []rules.Size {
	tallest := v.Scene.Tallest
	if !terminal.hasPixels() {
		tallest = min(tallest, 3) // a lone sign is lost in more
	}
	var sizes []rules.Size
	for lines := tallest; lines > 1; lines-- {
		sizes = append(sizes, rules.Size{Width: 2 * lines, Height: lines})
	}
	for _, columns := range v.Scene.Widths {
		sizes = append(sizes, rules.Size{Width: columns, Height: 1})
	}
	return sizes
}
