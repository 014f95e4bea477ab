package render

import (
	"slices"
	"strconv"

	"parlor/rules"
	"parlor/rules/hexapawn"
)

// Hexapawn is what a drawing of Hexapawn shows.
type Hexapawn struct {
	Position hexapawn.Position
	Last     hexapawn.Move // zero before the first move
	Selected *rules.Cell
	Targets  []rules.Cell
}

// The lines of the widest board. A narrower one takes their beginning.
const (
	widestRule  = "+---+---+---+---+---+---+---+---+"
	widestCells = "|   |   |   |   |   |   |   |   |"
)

// Draw draws the board, with the key to its numbers beside it.
func (h Hexapawn) Draw(overlay Overlay) *Canvas {
	p := &h.Position
	size := p.Size()
	c := &Canvas{Board: Layout{size, Point{1, 1}, Point{4, 2}}}
	c.reserve(rules.Size{Width: 7*size.Width + 3, Height: 2*size.Height + 1})
	rule := widestRule[:4*size.Width+1]
	cells := widestCells[:4*size.Width+1]
	c.put(Point{}, rule, Faint)
	for row := range size.Height {
		c.put(Point{0, 2*row + 1}, cells, Faint)
		c.put(Point{0, 2*row + 2}, rule, Faint)
	}
	for cell := range size.Cells() {
		at := c.Board.Point(cell)
		number := p.Number(cell)
		symbol, style := pawnLook(p.At(cell), number == h.Last.From)
		c.putPicked(at, symbol, style, pick{
			selected: h.Selected != nil && *h.Selected == cell,
			target:   slices.Contains(h.Targets, cell),
			cursor:   overlay.cursorOn(cell),
			last:     number == h.Last.To,
		})
		c.putRight(Point{len(rule) + 5 + 3*cell.Col, at.Y}, strconv.Itoa(number), Plain)
	}
	return c
}

func pawnLook(side hexapawn.Side, justLeft bool) (byte, Style) {
	switch {
	case side == hexapawn.White:
		return 'W', Blue | Bold
	case side == hexapawn.Black:
		return 'B', Red | Bold
	case justLeft:
		return '.', Plain
	}
	return ' ', Plain
}
