package screen

import (
	"github.com/gdamore/tcell/v2"

	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/internal/ui/screen/draw"
	"parlor/render"
)

// A page is text, and perhaps a picture under it, that covers the game or the home screen.
type page struct {
	paragraphs []text.Paragraph
	picture    *render.Canvas
	top        int // the first line shown
	left       int // the first column shown
}

// afterKey returns the page scrolled by a key, or nil if that key closes it.
func (p *page) afterKey(key rune, screen tcell.Screen) *page {
	const sideways = 8
	_, height := screen.Size()
	screenful := height - 2
	arrow, isArrow := arrowOf(key)
	switch {
	case isArrow:
		p.top += arrow.step.Row
		p.left += sideways * arrow.step.Col
	case key == ',':
		p.top -= screenful
	case key == '.':
		p.top += screenful
	default:
		return nil
	}
	return p
}

func (a *app) pageKey(key rune) { a.page = a.page.afterKey(key, a.screen) }

func (a *app) drawPage(frame *draw.Frame) {
	hints := pageHints(a.page.put(frame))
	if a.review != nil {
		hints = "right arrow: the mistakes  Esc back to the game"
	}
	frame.PutHints(hints)
}

// put centres a page that fits the window, and scrolls one that does not.
func (p *page) put(frame *draw.Frame) (scrolls bool) {
	rows := p.rows(min(frame.Width, text.LineWidth+1) - 1)
	widest := 0
	for _, row := range rows {
		widest = max(widest, len(row))
	}
	room := max(frame.Height-1, 0)
	p.left = max(min(p.left, widest-frame.Width), 0)
	p.top = max(min(p.top, len(rows)-room), 0)
	corner := render.Point{X: max(frame.Width-widest, 0) / 2, Y: max(room-len(rows), 0) / 2}
	for y, row := range rows[p.top:min(len(rows), p.top+room)] {
		at := render.Point{X: corner.X, Y: corner.Y + y}
		for _, char := range row[min(p.left, len(row)):] {
			at = frame.Put(at, string(char.Rune), char.Style)
		}
	}
	return len(rows) > room
}

func pageHints(scrolls bool) string {
	if scrolls {
		return "arrows scroll  any other key: back"
	}
	return "any key: back"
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
