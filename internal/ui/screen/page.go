package screen

import (
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/internal/ui/screen/draw"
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
	const sideways = 8
	_, height := a.screen.Size()
	screenful := height - 2
	arrow, isArrow := arrowOf(key)
	switch {
	case isArrow:
		a.page.top += arrow.step.Row
		a.page.left += sideways * arrow.step.Col
	case key == ',':
		a.page.top -= screenful
	case key == '.':
		a.page.top += screenful
	default:
		a.page = nil
	}
}

// drawPage centres a page that fits the window, and scrolls one that does not.
func (a *app) drawPage(frame *draw.Frame) {
	p := a.page
	rows := p.rows(min(frame.Width, text.LineWidth+1) - 1)
	widest := 0
	for _, row := range rows {
		widest = max(widest, len(row))
	}
	room := frame.Height - 1
	p.left = max(min(p.left, widest-frame.Width), 0)
	p.top = max(min(p.top, len(rows)-room), 0)
	corner := render.Point{X: max(frame.Width-widest, 0) / 2, Y: max(room-len(rows), 0) / 2}
	for y, row := range rows[p.top:min(len(rows), p.top+room)] {
		at := render.Point{X: corner.X, Y: corner.Y + y}
		for _, char := range row[min(p.left, len(row)):] {
			at = frame.Put(at, string(char.Rune), char.Style)
		}
	}
	frame.PutHints(a.pageHints(len(rows) > room))
}

func (a *app) pageHints(scrolls bool) string {
	switch {
	case a.review != nil:
		return "right arrow: the mistakes  Esc back to the game"
	case scrolls:
		return "arrows scroll  any other key: back to the game"
	}
	return "any key: back to the game"
}

// rows returns the page's characters, with its text wrapped to a width.
func (p *page) rows(width int) [][]render.Char {
	rows := lists.Map(text.WrapAll(p.paragraphs, width), plainRow)
	if p.picture != nil {
		rows = append(rows, p.picture.Rows()...)
		rows = append(rows, plainRow(p.picture.Status))
	}
	return rows
}

func plainRow(line string) []render.Char {
	return lists.Map([]rune(render.Escape(line)), func(r rune) render.Char { return render.Char{Rune: r} })
}
