package draw

import (
	"fmt"
	"strings"

	"parlor/internal/game/scene"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// putFigures draws the score panel.
func (f *Frame) putFigures(area render.Area, title string, figures []scene.Figure) {
	inside := f.putBox(area, title, render.Bold)
	for i, figure := range figures {
		at := moved(inside.Min, 0, i)
		labelStyle := render.Plain
		if figure.InTurn {
			labelStyle = render.Bold
			f.Put(moved(at, -1, 0), f.pointer(), render.Bold)
		}
		if figure.Sign != "" {
			at = f.write(at, " "+figure.Sign+" ", f.badge(figure.Color))
			at.X++
		}
		valueX := inside.Max.X - len(figure.Value)
		f.Put(at, cut(figure.Label, valueX-at.X-1), labelStyle)
		f.Put(render.Point{X: valueX, Y: at.Y}, figure.Value, render.Bold)
	}
}

// pointer returns the sign for the present line of a list.
func (t Terminal) pointer() string {
	if t.needsSigns() {
		return ">"
	}
	return "▸"
}

func (t Terminal) badge(color scene.Color) style {
	if t.Colors == 0 {
		return style{text: render.Reverse}
	}
	return t.on(color)
}

// figureLines returns the figures as text, for a window with no room for their panel.
func figureLines(figures []scene.Figure, width int) []string {
	var items []string
	for _, figure := range figures {
		items = append(items, strings.TrimSpace(figure.Sign+" "+figure.Label)+": "+figure.Value)
	}
	return text.Fill(items, "   ", width)
}

func (f *Frame) putLegend(area render.Area, legend []scene.Meaning, tileWidth int) {
	inside := f.putBox(area, "", render.Plain)
	for i, meaning := range legend {
		at := moved(inside.Min, 0, i)
		f.putTile(areaAt(at, rules.Size{Width: tileWidth, Height: 1}), scene.Tile{Look: meaning.Look}, false)
		at.X += tileWidth + 1
		f.Put(at, cut(meaning.Text, inside.Max.X-at.X), render.Faint)
	}
}

// Moves is the list of a game's moves.
type Moves struct {
	Count   int
	Current int // the one that is marked; 0 is the start
	Text    func(n int) string
}

// firstShown scrolls the list as little from an earlier first line as keeps the current move in view.
func (m *Moves) firstShown(earlier, lines int) int {
	first := max(earlier, m.Current-lines+1)
	first = min(first, m.Current, m.Count-lines+1)
	return max(first, 0)
}

func (f *Frame) putMoves(area render.Area, moves *Moves, first int) {
	inside := f.putBox(area, "Moves", render.Bold)
	for line := range min(height(inside), moves.Count+1-first) {
		n := first + line
		move := "start"
		if n > 0 {
			move = moves.Text(n)
		}
		at := moved(inside.Min, 0, line)
		s := render.Plain
		if n == moves.Current {
			s = render.Bold
			f.Put(moved(at, -1, 0), f.pointer(), s)
		}
		f.Put(at, cut(fmt.Sprintf("%2d. %s", n, move), width(inside)+1), s)
	}
}
