package draw

import (
	"strings"

	"parlor/render"
)

// A lineSet is the characters that outlines are made of.
type lineSet struct {
	across, down                               string
	topLeft, topRight, bottomLeft, bottomRight string
	joinLeft, joinRight                        string
}

func (t Terminal) lines() lineSet {
	if t.Unicode {
		return lineSet{"─", "│", "╭", "╮", "╰", "╯", "├", "┤"}
	}
	return lineSet{"-", "|", "+", "+", "+", "+", "+", "+"}
}

// putOutline draws a line just inside an area.
func (f *Frame) putOutline(area render.Area, s style) {
	lines := f.lines()
	across := strings.Repeat(lines.across, max(width(area)-2, 0))
	f.write(area.Min, lines.topLeft+across+lines.topRight, s)
	for y := area.Min.Y + 1; y < area.Max.Y-1; y++ {
		f.write(render.Point{X: area.Min.X, Y: y}, lines.down, s)
		f.write(render.Point{X: area.Max.X - 1, Y: y}, lines.down, s)
	}
	f.write(render.Point{X: area.Min.X, Y: area.Max.Y - 1}, lines.bottomLeft+across+lines.bottomRight, s)
}

// putBox draws an outline with a title, and returns the area for text inside it.
func (f *Frame) putBox(area render.Area, title string, titleStyle render.Style) render.Area {
	f.putOutline(area, style{text: render.Faint})
	room := width(area) - 2
	if title != "" && textWidth(title)+2 <= room {
		title = " " + title + " "
	}
	f.Put(moved(area.Min, 1, 0), cut(title, room), titleStyle)
	return render.Area{Min: moved(area.Min, 2, 1), Max: moved(area.Max, -2, -1)}
}
