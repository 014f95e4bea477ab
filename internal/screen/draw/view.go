package draw

import (
	"slices"
	"strings"

	"parlor/internal/scene"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// A View is a scene, and all that the front end adds to it.
type View struct {
	Scene   scene.Scene
	Title   string // of the game
	Heading string
	// Focus is the cell that stays in view. It is nil in a game that cannot scroll, as it has no cursor.
	Focus *rules.Cell
	// Unnamed hides the coordinates.
	Unnamed bool
	Banner  []string // stands over the board
	Moves   *Moves   // nil for no list
	// Dragged is where the pointer holds the tray's held piece, until that is over the board.
	Dragged *render.Point

	Message render.Line
	// Details follow the message. They are long, and a line breaks best where it has three spaces.
	Details []string
	// Typed is the ':' line. Unless it is nil, it stands in place of the message.
	Typed *string
}

// words returns the message and the details, wrapped to a width.
func (v *View) words(width int) []render.Line {
	var lines []render.Line
	for _, line := range text.Wrap(v.Message.Text, width) {
		lines = append(lines, render.Line{Text: line, Style: v.Message.Style})
	}
	for _, line := range text.WrapAll(text.Lines(v.Details...), width) {
		lines = append(lines, render.Line{Text: line})
	}
	return slices.DeleteFunc(lines, func(line render.Line) bool { return line.Text == "" })
}

// heading returns the heading or, if that is wider than a width, what comes before its flags.
func (v *View) heading(width int) string {
	if textWidth(v.Heading) <= width {
		return v.Heading
	}
	name, _, _ := strings.Cut(v.Heading, ": --")
	return name
}

// PutView paints a view where its layout says.
func (f *Frame) PutView(v *View, l Layout) {
	s := v.Scene
	f.putBoard(l.board, s, !v.Unnamed)
	f.putCentred(l.heading, []render.Line{{Text: v.heading(width(l.heading)), Style: render.Bold}})
	f.putTray(l.tray, s.Tray.Pieces)
	if height(l.figures) > 0 {
		f.putFigures(l.figures, v.Title, s.Figures)
	}
	if height(l.legend) > 0 {
		f.putLegend(l.legend, s.Legend, s.Widths[0])
	}
	if height(l.moves) > 0 {
		f.putMoves(l.moves, v.Moves, l.firstMove)
	}
	if v.Focus != nil {
		f.Cursor = new(f.middle(l.board, s, *v.Focus)) // screen readers and magnifiers follow it
	}
	f.putBanner(l.board.tiles(), v.Banner)
	f.putText(v, l)
	if v.Dragged != nil {
		f.putDragged(s.Tray.Pieces, l.tray.scale, *v.Dragged)
	}
}

// putText writes the lines under the board, and the words that have had to go beside it.
func (f *Frame) putText(v *View, l Layout) {
	var lines []render.Line
	for _, line := range l.figureLines {
		lines = append(lines, render.Line{Text: line, Style: render.Bold})
	}
	words := v.words(width(l.under))
	if width(l.aside) > 0 {
		words = nil
		f.putAside(l.aside, v.words(width(l.aside)))
	}
	if v.Typed != nil {
		words = []render.Line{{}}
	}
	// The status gives way to the words.
	status := text.Line(strings.TrimSpace(v.Scene.Status)).Wrap(width(l.under))
	if v.Scene.Status != "" && len(lines)+len(status)+len(words) <= height(l.under) {
		for _, line := range status {
			lines = append(lines, render.Line{Text: line})
		}
	}
	under := l.under
	f.putCentred(under, lines)
	under.Min.Y += len(lines)
	switch {
	case v.Typed != nil:
		f.putTyped(render.Point{X: l.board.area().Min.X, Y: min(under.Min.Y, under.Max.Y-1)}, *v.Typed)
	case v.Details != nil:
		f.putBlock(under, words)
	default:
		f.putCentred(under, words)
	}
}

// putCentred writes as many lines as fit an area, each in its middle.
func (f *Frame) putCentred(area render.Area, lines []render.Line) {
	for i, line := range lines[:min(len(lines), max(height(area), 0))] {
		shown := cut(line.Text, width(area))
		f.Put(moved(area.Min, (width(area)-textWidth(shown))/2, i), shown, line.Style)
	}
}

// putBlock writes lines in the middle of an area, with their left ends aligned as a table needs.
func (f *Frame) putBlock(area render.Area, lines []render.Line) {
	widest := 0
	for _, line := range lines {
		widest = max(widest, textWidth(line.Text))
	}
	area.Min.X += max(width(area)-widest, 0) / 2
	f.putFlushLeft(area, lines)
}

// putAside writes lines at the foot of an area.
func (f *Frame) putAside(area render.Area, lines []render.Line) {
	area.Min.Y = max(area.Min.Y, area.Max.Y-len(lines))
	f.putFlushLeft(area, lines)
}

func (f *Frame) putFlushLeft(area render.Area, lines []render.Line) {
	for i, line := range lines[:min(len(lines), max(height(area), 0))] {
		f.Put(moved(area.Min, 0, i), cut(line.Text, width(area)), line.Style)
	}
}

// putTyped writes the ':' line from a point, or from further left if it needs the room.
func (f *Frame) putTyped(at render.Point, typed string) {
	typed = render.Escape(typed)
	room := f.Width - len(": ")
	typed = narrow.TruncateLeft(typed, max(textWidth(typed)-room, 0), "")
	at.X = max(min(at.X, room-textWidth(typed)), 0)
	f.Cursor = new(f.Put(at, ":"+typed, render.Plain))
}

func (f *Frame) putBanner(tiles render.Area, words []string) {
	if words == nil {
		return
	}
	s := f.badge(scene.Silver)
	top := tiles.Min.Y + height(tiles)/4
	lines := slices.Concat([]string{""}, words, []string{""})
	for i, line := range lines {
		spare := max(width(tiles)-len(line), 0)
		padded := strings.Repeat(" ", spare/2) + line + strings.Repeat(" ", spare-spare/2)
		f.write(render.Point{X: tiles.Min.X, Y: top + i}, padded, s)
		if i > 0 {
			s.text &^= render.Bold // only the first of the words is bold
		}
	}
}

func (f *Frame) putDragged(pieces []scene.Piece, scale int, pointer render.Point) {
	for _, piece := range pieces {
		if piece.Held {
			f.putPiece(piece, scale, pointer, areaAt(render.Point{}, f.Size))
		}
	}
}
