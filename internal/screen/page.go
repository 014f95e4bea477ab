package screen

import (
	"fmt"
	"strings"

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
	switch arrow, isArrow := arrowOf(key); {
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

// ownKeys returns the hints for the game's own keys.
func (a *app) ownKeys() string {
	if a.console() != nil && a.console().Keymap().Hints != "" {
		return a.console().Keymap().Hints
	}
	return a.round().Kind().Keys
}

func (a *app) help() *page {
	kind := a.round().Kind()
	blank := text.Line("")
	about := []text.Paragraph{text.Line(a.round().Heading()), blank, text.Prose(kind.Rules), text.Prose(kind.KeysHelp), blank}
	var lines []string
	for hint := range strings.SplitSeq(a.ownKeys(), "  ") {
		gap := strings.LastIndexByte(hint, ' ')
		lines = append(lines, fmt.Sprintf("  %-20s %s", hint[:max(gap, 0)], hint[gap+1:]))
	}
	if a.console() != nil {
		lines = append(lines,
			"  wasd, hjkl           the same as the arrows",
			"  Enter, p, e          start, pause, end the game")
	} else {
		lines = append(lines,
			"  arrows, wasd, hjkl   move the cursor; Tab jumps to the next choice",
			"  space, Enter, click  choose; Esc lets go")
	}
	if !a.round().Features().Solo() {
		lines = append(lines, "  p                    hold the computer players, or let them go on")
	}
	lines = append(lines,
		"  i, v                 a hint; a review of your mistakes",
		"  u, r                 undo, redo",
		"  , and .              look at earlier moves, and later ones",
		"  :                    type any move or command, such as :help or :menu",
		"  n, q                 a new game, or leave; an unfinished game is kept",
	)
	return &page{paragraphs: append(about, text.Fixed(lines...)...)}
}
