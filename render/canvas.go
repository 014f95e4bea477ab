// Package render draws the games as grids of styled characters, and turns those
// into plain or coloured text. Drawings are ASCII, and colour is never the only
// sign of anything.
package render

import (
	"strconv"
	"time"

	"parlor/internal/signs"
	"parlor/rules"
)

// A Char is one place on a canvas.
type Char struct {
	Rune  rune
	Style Style
}

// A Point is a place on a canvas, from 0 at the top left.
type Point struct{ X, Y int }

// A Canvas is a drawing. It grows to hold what is put on it.
type Canvas struct {
	charGrid
	// Board says where the board's cells are, for a cursor or a mouse.
	Board Layout
	// Choices are the things beside the board that can be chosen by number.
	Choices []Area
	// Status is the line under the drawing, which stays when that scrolls.
	Status string
}

// Lines returns a canvas of plain text.
func Lines(lines ...string) *Canvas {
	size := rules.Size{Height: len(lines)}
	for _, line := range lines {
		size.Width = max(size.Width, len(line))
	}
	c := &Canvas{}
	c.reserve(size)
	for y, line := range lines {
		c.put(Point{0, y}, line, Plain)
	}
	return c
}

// An Area is a rectangle of a canvas, from Min up to but without Max.
type Area struct{ Min, Max Point }

// Contains reports whether the point is in the area.
func (a Area) Contains(p Point) bool {
	return p.X >= a.Min.X && p.X < a.Max.X && p.Y >= a.Min.Y && p.Y < a.Max.Y
}

// An Overlay is what a front end adds to the drawing of a position.
type Overlay struct {
	Cursor    *rules.Cell // nil without one
	HighScore int
	Unranked  bool           // the game's own points do not count as a high score
	Clock     *time.Duration // nil where output must repeat exactly
}

func (o Overlay) highScore(points int) int { return signs.HighScore(o.HighScore, points, o.Unranked) }

func (o Overlay) cursorOn(cell rules.Cell) bool { return o.Cursor != nil && *o.Cursor == cell }

// Rows returns a copy of the characters, row by row. Rows differ in length.
func (c *Canvas) Rows() [][]Char {
	rows := make([][]Char, c.height())
	for y, length := range c.lengths {
		rows[y] = make([]Char, length)
		for x := range length {
			rows[y][x] = c.char(Point{x, y})
		}
	}
	return rows
}

// Size returns the width of the longest row, and the number of rows.
func (c *Canvas) Size() rules.Size {
	size := rules.Size{Height: c.height()}
	for _, length := range c.lengths {
		size.Width = max(size.Width, length)
	}
	return size
}

// A figure is one line of a side panel.
type figure struct {
	label string
	value int
}

// putFigures writes a column of figures, and returns the point below it.
func (c *Canvas) putFigures(at Point, figures ...figure) Point {
	for _, f := range figures {
		at = c.putEntry(at, f.label, strconv.Itoa(f.value))
	}
	return at
}

func (c *Canvas) putEntry(at Point, label, value string) Point {
	const width = 18
	c.put(at, label, Plain)
	c.putRight(Point{at.X + max(width, len(label)+1+len(value)), at.Y}, value, Bold)
	return Point{at.X, at.Y + 1}
}
