package screen

import (
	"parlor/internal/text"
	"parlor/render"
)

// A page is text, and perhaps a picture under it, that covers the game.
type page struct {
	paragraphs []text.Paragraph
	picture    *render.Canvas
	top        int // the first line shown
	left       int // the first column shown
}

func (a *app) pageKey(key rune) {
	_, height := a.screen.Size()
	arrow, isArrow := arrowOf(key)
	switch {
	case isArrow:
		a.page.top += arrow.step.Row
		a.page.left += 8 * arrow.step.Col
	case key == ',':
		a.page.top -= height - 2
	case key == '.':
		a.page.top += height - 2
	default:
		a.page = nil
	}
}

func (a *app) drawPage(width, height int) {
	p := a.page
	var rows [][]render.Char
	for _, line := range text.WrapAll(p.paragraphs, width-1) {
		rows = append(rows, chars(line, render.Plain))
	}
	if p.picture != nil {
		rows = append(append(rows, p.picture.Rows()...), chars(p.picture.Status, render.Plain))
	}
	widest := 0
	for _, row := range rows {
		widest = max(widest, len(row))
	}
	p.left = max(min(p.left, widest-width), 0)
	p.top = max(min(p.top, len(rows)-(height-1)), 0)
	for y, row := range rows[p.top:min(len(rows), p.top+height-1)] {
		a.putChars(render.Point{Y: y}, row[min(p.left, len(row)):])
	}
	hints := "any key: back to the game"
	if len(rows) >= height {
		hints = "arrows scroll  any other key: back to the game"
	}
	if a.review != nil {
		hints = "right arrow: the mistakes, on the board  Esc back to the game"
	}
	a.putBar(height-1, width, hints)
}
