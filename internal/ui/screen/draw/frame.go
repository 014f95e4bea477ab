// Package draw lays a scene out in a window, and paints it as well as the terminal allows.
package draw

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/mattn/go-runewidth"

	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
)

// A Terminal is the size of a window, and what it can show.
type Terminal struct {
	rules.Size
	Colors  int // 0 if colour is missing or not wanted
	Unicode bool
}

func (t Terminal) hasAllColors() bool { return t.Colors >= 256 }

// hasPixels reports whether half blocks can put two colours in one character.
func (t Terminal) hasPixels() bool { return t.Unicode && t.Colors > 0 }

// needsSigns reports whether states are told apart in ASCII, as shades and glyphs cannot do it.
func (t Terminal) needsSigns() bool { return !t.Unicode || !t.hasAllColors() }

// A style is the look of one character: a style of the prompt's, under colours of the palette.
type style struct {
	text        render.Style
	ink, ground scene.Color
}

// on returns the style of writing on a colour: black or white, whichever reads better.
func (t Terminal) on(ground scene.Color) style {
	light := ground.IsLight()
	if !t.hasAllColors() {
		light = ground.BasicIsLight()
	}
	if light {
		return style{text: render.Bold, ink: scene.Black, ground: ground}
	}
	return style{text: render.Bold, ink: scene.White, ground: ground}
}

type char struct {
	symbol rune
	style  style
}

// A Frame is all that the window shows at one moment. What is put outside it is left out.
type Frame struct {
	Terminal
	chars rules.Grid[char]
	// Cursor is where the terminal's own cursor rests. It is hidden if this is nil.
	Cursor *render.Point
}

// NewFrame returns an empty frame.
func NewFrame(terminal Terminal) *Frame {
	return &Frame{Terminal: terminal, chars: rules.NewGrid[char](terminal.Size)}
}

func (f *Frame) set(at render.Point, symbol rune, s style) {
	if cell := (rules.Cell{Row: at.Y, Col: at.X}); f.chars.Contains(cell) {
		f.chars.Set(cell, char{symbol, s})
	}
}

// write puts text at a point, and returns the point after it.
func (f *Frame) write(at render.Point, text string, s style) render.Point {
	for _, symbol := range render.Escape(text) {
		if width := runeWidth(symbol); width > 0 {
			f.set(at, symbol, s)
			at.X += width
		}
	}
	return at
}

// writeDown puts text in a column.
func (f *Frame) writeDown(at render.Point, text string, s style) {
	for i, symbol := range []rune(text) {
		f.set(moved(at, 0, i), symbol, s)
	}
}

func (f *Frame) fill(area render.Area, s style) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		f.write(render.Point{X: area.Min.X, Y: y}, strings.Repeat(" ", max(width(area), 0)), s)
	}
}

// Put writes text at a point, and returns the point after it.
func (f *Frame) Put(at render.Point, text string, s render.Style) render.Point {
	return f.write(at, text, style{text: s})
}

// PutHints writes the bottom line.
func (f *Frame) PutHints(hints string) {
	hints = cut(hints, f.Width-1) // writing in the corner may scroll a terminal
	f.Put(render.Point{X: (f.Width - textWidth(hints)) / 2, Y: f.Height - 1}, hints, render.Faint)
}

// Show sends the frame to a screen. tcell sends again any character that is set
// twice, even back to what it was, so each is set only here.
func (f *Frame) Show(screen tcell.Screen) {
	for cell := range f.chars.Cells() {
		c := f.chars.At(cell)
		screen.SetContent(cell.Col, cell.Row, max(c.symbol, ' '), nil, f.tcellStyle(c.style))
	}
	screen.HideCursor()
	if f.Cursor != nil {
		screen.ShowCursor(f.Cursor.X, f.Cursor.Y)
	}
	screen.Show()
}

// textColors are the terminal's own colours for the styles of the prompt.
var textColors = [...]tcell.Color{
	render.Red:     tcell.ColorMaroon,
	render.Green:   tcell.ColorGreen,
	render.Yellow:  tcell.ColorOlive,
	render.Blue:    tcell.ColorBlue,
	render.Magenta: tcell.ColorPurple,
	render.Cyan:    tcell.ColorTeal,
}

func (f *Frame) tcellStyle(s style) tcell.Style {
	result := tcell.StyleDefault.
		Bold(s.text&render.Bold != 0).
		Dim(s.text&render.Faint != 0).
		Reverse(s.text&render.Reverse != 0)
	switch {
	case f.Colors == 0:
		return result
	case s.ground == scene.None && s.ink == scene.None:
		return result.Foreground(textColors[s.text.Color()])
	case !f.hasAllColors():
		result = result.Bold(false) // which would turn black to grey
	}
	return result.Foreground(f.tcellColor(s.ink)).Background(f.tcellColor(s.ground))
}

func (f *Frame) tcellColor(color scene.Color) tcell.Color {
	switch {
	case color == scene.None:
		return tcell.ColorDefault
	case f.hasAllColors():
		return tcell.PaletteColor(color.Number())
	}
	return tcell.PaletteColor(color.Basic())
}

// narrow measures text as tcell does, which takes frames and blocks for one column in every locale.
var narrow = runewidth.Condition{StrictEmojiNeutral: true}

func runeWidth(symbol rune) int { return narrow.RuneWidth(symbol) }

func textWidth(text string) int { return narrow.StringWidth(render.Escape(text)) }

// cut shortens text to a width.
func cut(text string, width int) string { return narrow.Truncate(render.Escape(text), width, "~") }

func areaAt(at render.Point, size rules.Size) render.Area {
	return render.Area{Min: at, Max: moved(at, size.Width, size.Height)}
}

func moved(at render.Point, right, down int) render.Point {
	return render.Point{X: at.X + right, Y: at.Y + down}
}

func width(area render.Area) int { return area.Max.X - area.Min.X }

func height(area render.Area) int { return area.Max.Y - area.Min.Y }
