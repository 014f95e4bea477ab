package screen

import (
	"parlor/render"
	"parlor/rules"
)

// smallest is the least window that a scrolling game is played in.
var smallest = rules.Size{Width: 40, Height: 10}

// A layout is where things were last drawn, which is what a click refers to.
type layout struct {
	fits   bool
	body   render.Area  // the part of the screen that shows the canvas
	scroll render.Point // how much of the canvas is hidden behind the coordinates

	board     render.Layout
	choices   []render.Area
	moves     render.Area
	firstMove int // the number at the top of the move list
}

// toCanvas maps a point of the screen. The board's coordinates do not scroll.
func (l *layout) toCanvas(at render.Point) render.Point {
	at = render.Point{X: at.X - l.body.Min.X, Y: at.Y - l.body.Min.Y}
	if at.X >= l.board.Origin.X {
		at.X += l.scroll.X
	}
	if at.Y >= l.board.Origin.Y {
		at.Y += l.scroll.Y
	}
	return at
}

func (l *layout) cellAt(at render.Point) (rules.Cell, bool) {
	cell, ok := l.board.Cell(l.toCanvas(at))
	return cell, ok && l.body.Contains(at)
}

// follow scrolls as little as keeps the cursor in view.
func (l *layout) follow(cursor rules.Cell, canvas rules.Size) {
	at, origin, step := l.board.Point(cursor), l.board.Origin, l.board.Step
	axis := func(scroll, at, origin, step, window, extent int, last bool) int {
		end := at + 2*step
		if last {
			end = extent // at the edge, show what stands beyond the board
		}
		scroll = min(max(scroll, end-window), at-origin-step)
		return max(min(scroll, extent-window), 0)
	}
	l.scroll.X = axis(l.scroll.X, at.X, origin.X, step.X, l.body.Max.X-l.body.Min.X, canvas.Width, cursor.Col == l.board.Size.Width-1)
	l.scroll.Y = axis(l.scroll.Y, at.Y, origin.Y, step.Y, l.body.Max.Y-l.body.Min.Y, canvas.Height, cursor.Row == l.board.Size.Height-1)
}
