package draw

import "parlor/render"

// putText writes the lines under the board, and the words that have had to go beside it.
func (f *Frame) putText(v *View, l Layout) {
	lines := styled(l.figureLines, render.Bold)
	words := v.words(width(l.under))
	if width(l.aside) > 0 {
		words = nil
		f.putAside(l.aside, v.words(width(l.aside)))
	}
	if height(l.heading) == 0 && v.isQuietStart() {
		words = styled([]string{v.Heading}, render.Bold)
	}
	if v.Typed != nil {
		words = []render.Line{{}}
	}
	// The status gives way to the words.
	status := v.status(width(l.under))
	if len(lines)+len(status)+len(words) <= height(l.under) {
		lines = append(lines, status...)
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
	area.Min.X += max(width(area)-widest(lines), 0) / 2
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
