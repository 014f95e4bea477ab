package draw

import (
	"cmp"
	"unicode/utf8"

	"parlor/internal/scene"
	"parlor/render"
	"parlor/rules"
)

// A placedTile is a tile with its place on the screen and its final colours.
type placedTile struct {
	scene.Tile
	area render.Area
	// face is the part inside the edge, in pixels: one to a column, and two to a line.
	face rules.Size
}

// putTile paints a tile. odd says that it is on the other colour of a chessboard.
func (f *Frame) putTile(area render.Area, tile scene.Tile, odd bool) {
	t := f.place(area, tile, odd)
	sprite, hasSprite := fitSprite(t.Sprites, t.face)
	pictured := true
	switch {
	case f.hasPixels() && hasSprite:
		f.putSprite(t, sprite)
	case f.Colors > 0 && t.Lines != nil && t.face.Height/2 >= len(t.Lines):
		f.putGround(t)
		f.putLines(t)
	default:
		f.putGround(t)
		f.putSign(t)
		pictured = false
	}
	if height(area) > 1 {
		f.write(area.Min, t.Note, f.noteStyle(t))
	}
	f.putMarks(t, pictured)
}

// place settles a tile's edge and ground.
func (f *Frame) place(area render.Area, tile scene.Tile, odd bool) placedTile {
	t := placedTile{Tile: tile, area: area, face: rules.Size{Width: width(area), Height: 2 * height(area)}}
	hasEdge := t.Edge != scene.None && f.hasPixels() && height(area) > 1
	if hasEdge {
		t.face.Width--
		t.face.Height--
	}
	alternate := odd && !hasEdge
	if alternate {
		t.Ground = cmp.Or(t.Alternate, t.Ground)
	}
	t.Ground = cmp.Or(f.tint(t.Marks, alternate), t.Ground)
	return t
}

// middle returns the character in the middle of the face.
func (t placedTile) middle() render.Point {
	return moved(t.area.Min, t.face.Width/2, (t.face.Height-1)/4)
}

// tileStyle returns the style of what is written on the tile.
func (f *Frame) tileStyle(t placedTile) style {
	if f.Colors == 0 {
		if t.Solid != t.Marks.Has(scene.Cursor) {
			return style{text: render.Reverse}
		}
		return style{}
	}
	s := style{text: render.Bold, ink: t.Ink, ground: t.Ground}
	if !f.hasAllColors() && s.ink.Basic() == s.ground.Basic() {
		s.ink = f.on(s.ground).ink
	}
	return s
}

func (f *Frame) noteStyle(t placedTile) style {
	s := f.tileStyle(t)
	s.text &^= render.Bold
	s.ink = scene.DarkGrey
	return s
}

func (f *Frame) putGround(t placedTile) {
	if !f.hasPixels() {
		f.fill(t.area, f.tileStyle(t))
		return
	}
	f.putPicture(t.area.Min, t.picture())
}

func (t placedTile) picture() picture {
	return newPicture(rules.Size{Width: width(t.area), Height: height(t.area)}, t.face, t.Ground, t.Edge)
}

func (f *Frame) putSprite(t placedTile, sprite fittedSprite) {
	p := t.picture()
	signAt := sprite.paint(p, t.face, t.Look)
	f.putPicture(t.area.Min, p)
	if signAt != nil {
		f.write(moved(t.area.Min, signAt.Col, signAt.Row/2), t.Sign, f.on(p.At(*signAt)))
	}
}

func (f *Frame) putLines(t placedTile) {
	for i, line := range t.Lines {
		at := moved(t.middle(), -len(line)/2, i-len(t.Lines)/2)
		f.write(at, line, f.tileStyle(t))
	}
}

// putSign writes the tile's sign or its glyph: in the middle or, if it is a pair, all over the face.
func (f *Frame) putSign(t placedTile) {
	sign := t.Glyph
	s := f.tileStyle(t)
	if f.needsSigns() {
		sign = t.Sign
	}
	if f.Colors > 0 && (t.Badge == scene.Always || t.Badge == scene.ForSigns && f.needsSigns()) {
		s = f.on(t.Ink)
	}
	if utf8.RuneCountInString(sign) < 2 {
		f.write(t.middle(), sign, s)
		return
	}
	s.text &^= render.Bold
	pair := []rune(sign)
	for offset := range (rules.Size{Width: t.face.Width, Height: t.face.Height / 2}).Cells() {
		f.set(moved(t.area.Min, offset.Col, offset.Row), pair[offset.Col%2], s)
	}
}
