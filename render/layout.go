package render

import (
	"strconv"
	"strings"

	"parlor/rules"
)

// A Layout maps the cells of a board to the points of a canvas.
type Layout struct {
	Size   rules.Size // in cells
	Origin Point      // of the top left cell
	Step   Point      // from one cell to the next
}

// Point returns where a cell begins.
func (l Layout) Point(cell rules.Cell) Point {
	return Point{l.Origin.X + cell.Col*l.Step.X, l.Origin.Y + cell.Row*l.Step.Y}
}

// Cell returns the cell at a point, if the point is on the board.
func (l Layout) Cell(at Point) (rules.Cell, bool) {
	if at.X < l.Origin.X || at.Y < l.Origin.Y || l.Size.Area() == 0 {
		return rules.Cell{}, false
	}
	cell := rules.Cell{Row: (at.Y - l.Origin.Y) / l.Step.Y, Col: (at.X - l.Origin.X) / l.Step.X}
	return cell, l.Size.Contains(cell)
}

// A frame is the border of a board, with its coordinates.
type frame struct {
	size      rules.Size
	cellWidth int
	padding   int // inside the right edge
	firstRow  int // its number
	column    func(col int) string
	spare     rules.Size // room to reserve beside and below it
}

// canvas returns an empty board in the frame. A column's name stands over the
// second character of its cells, and reads downwards if it is too long for them.
func (f frame) canvas() *Canvas {
	margin := len(strconv.Itoa(f.size.Height-1+f.firstRow)) + 1
	header := 1
	if longest := len(f.column(f.size.Width - 1)); longest >= f.cellWidth {
		header = longest
	}
	c := &Canvas{Board: Layout{f.size, Point{margin + 1, header + 1}, Point{f.cellWidth, 1}}}
	inside := f.size.Width*f.cellWidth + f.padding
	c.reserve(rules.Size{
		Width:  margin + inside + 2 + f.spare.Width,
		Height: header + f.size.Height + 2 + f.spare.Height,
	})
	for col := range f.size.Width {
		name, x := f.column(col), c.Board.Point(rules.Cell{Col: col}).X+1
		if header == 1 {
			c.putRight(Point{x + 1, 0}, name, Plain)
			continue
		}
		for i := range name {
			c.put(Point{x, header - len(name) + i}, name[i:i+1], Plain)
		}
	}
	border := "+" + strings.Repeat("-", inside) + "+"
	c.put(Point{margin, header}, border, Faint)
	for row := range f.size.Height {
		y := header + 1 + row
		c.put(Point{margin + 1 + inside, y}, "|", Faint)
		c.put(Point{margin, y}, "|", Faint)
		c.putRight(Point{margin - 1, y}, strconv.Itoa(row+f.firstRow), Plain)
	}
	c.put(Point{margin, header + 1 + f.size.Height}, border, Faint)
	return c
}

// beside returns where a side panel begins.
func (c *Canvas) beside() Point { return Point{c.Size().Width + 3, c.Board.Origin.Y} }

// A pick is the part that a cell plays in choosing a move.
type pick struct {
	selected bool // holds the piece that is to move
	target   bool // is a legal choice
	cursor   bool
	last     bool // was just moved to
}

// putPicked fills a cell of a frame, three wide, with a symbol and the marks of its pick.
func (c *Canvas) putPicked(at Point, symbol byte, style Style, p pick) {
	var left, right byte = ' ', ' '
	switch {
	case p.selected:
		left, right = '<', '>'
	case p.cursor && p.target:
		left, right = '{', '}'
	case p.cursor:
		left, right = '[', ']'
	case p.target:
		left, right = '(', ')'
	case p.last:
		right = '*'
	}
	if p.target && style&Reverse == 0 {
		style = Green
	}
	if p.cursor {
		style = style&^Faint ^ Reverse
	}
	c.set(at, left, style)
	c.set(Point{at.X + 1, at.Y}, symbol, style)
	c.set(Point{at.X + 2, at.Y}, right, style)
}
