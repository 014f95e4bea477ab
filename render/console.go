package render

import (
	"strconv"

	"parlor/internal/signs"
	"parlor/rules"
)

// A brickLook is how a console game shows a place: two characters, so that it
// looks square.
type brickLook struct {
	symbol string
	style  Style
}

// drawConsole draws the console's field. To fit 23 lines with a status line and
// key hints, it has no top edge and its floor carries the column numbers.
func drawConsole(widthWithPanel int, look func(rules.Cell) brickLook) *Canvas {
	size := rules.Size{Width: rules.FieldWidth, Height: rules.FieldHeight}
	c := &Canvas{Board: Layout{Size: size, Origin: Point{4, 0}, Step: Point{2, 1}}}
	c.reserve(rules.Size{Width: widthWithPanel, Height: size.Height + 1})
	c.put(Point{3, size.Height}, "+-0-1-2-3-4-5-6-7-8-9+", Plain)
	for row := range size.Height {
		c.putRight(Point{2, row}, strconv.Itoa(row), Faint)
		c.put(Point{3, row}, "|", Plain)
		c.put(Point{4 + 2*size.Width, row}, "|", Plain)
		for col := range size.Width {
			brick := look(rules.Cell{Row: row, Col: col})
			c.setPair(Point{4 + 2*col, row}, brick.symbol, brick.style)
		}
	}
	return c
}

var phaseNames = [...]string{rules.Waiting: "Ready to start", rules.Halted: "Paused", rules.Ended: "Game over"}

// putPanel writes the figures of a console game and, under them, its phase.
func (c *Canvas) putPanel(at Point, info rules.GameInfo, phase rules.Phase, overlay Overlay, own figure) {
	at = c.putFigures(at, figure{"Score", info.Score}, figure{"High score", overlay.highScore(info.HighScore)},
		figure{"Level", info.Level}, own)
	at = c.putEntry(at, "Speed", signs.Speed(info.Speed))
	c.put(Point{at.X, at.Y + 1}, phaseNames[phase], Bold)
}
