package draw

import (
	"cmp"

	"parlor/internal/game/scene"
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
	// A small sprite fills its tile, and leaves no room for the signs of marks.
	hidesMarks := t.face.Width <= 3 && t.Marks != 0
	pictured := true
	switch {
	case f.hasPixels() && hasSprite && !hidesMarks:
		f.putSprite(t, sprite)
	case f.Colors > 0 && t.Lines != nil && t.face.Height/2 >= len(t.Lines):
		f.putGround(t)
		f.putLines(t)
	default:
		f.putGround(t)
		f.putSign(t)
		pictured = false
	}
	f.putNote(t, pictured)
	f.putMarks(t, pictured)
}

// place settles a tile's edge and colours.
func (f *Frame) place(area render.Area, tile scene.Tile, odd bool) placedTile {
	t := placedTile{Tile: tile, area: area, face: rules.Size{Width: width(area), Height: 2 * height(area)}}
	hasEdge := t.Edge != scene.None && f.hasPixels() && height(area) > 1 && !f.isPatterned(t)
	if hasEdge {
		t.face.Width--
		t.face.Height--
	}
	alternate := odd && !hasEdge
	if alternate {
		t.Ground = cmp.Or(t.Alternate, t.Ground)
	}
	t.Ground = cmp.Or(f.tint(t.Marks, alternate), t.Ground)
	if !f.hasAllColors() && t.Ink.Basic() == t.Ground.Basic() {
		t.Ink = f.on(t.Ground).ink
	}
	return t
}

// isPatterned reports whether the tile is covered with its sign, which an edge would cut.
func (f *Frame) isPatterned(t placedTile) bool { return f.needsSigns() && len(t.Sign) == 2 }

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
	return style{text: render.Bold, ink: t.Ink, ground: t.Ground}
}

func (f *Frame) putGround(t placedTile) {
	if !f.hasPixels() {
		s := f.tileStyle(t)
		s.text &^= render.Bold // as a pair is written, since each change of style costs bytes
		f.fill(t.area, s)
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

// putSign writes the tile's sign, or else its glyph.
func (f *Frame) putSign(t placedTile) {
	sign := []rune(t.Glyph)
	if f.needsSigns() {
		sign = []rune(t.Sign)
	}
	s := f.tileStyle(t)
	badged := f.Colors > 0 && (t.Badge == scene.Always || t.Badge == scene.ForSigns && f.needsSigns())
	if badged {
		s = f.on(t.Ink)
	}
	switch {
	case len(sign) == 2:
		f.putPair(t, [2]rune(sign), s)
	case badged && t.face.Width >= 3:
		f.write(moved(t.middle(), -1, 0), " "+string(sign)+" ", s)
	default:
		f.write(t.middle(), string(sign), s)
	}
}

// putPair repeats two characters all over the face. A lone dot stays one, so that cells can be counted.
func (f *Frame) putPair(t placedTile, pair [2]rune, s style) {
	s.text &^= render.Bold
	if pair[0] == ' ' || pair[1] == ' ' {
		f.write(moved(t.middle(), -1, 0), string(pair[:]), s)
		return
	}
	lines := rules.Size{Width: t.face.Width, Height: t.face.Height / 2}
	for offset := range lines.Cells() {
		f.set(moved(t.area.Min, offset.Col, offset.Row), pair[offset.Col%2], s)
	}
}

// putNote writes the tile's note where it hides nothing.
func (f *Frame) putNote(t placedTile, pictured bool) {
	s := f.tileStyle(t)
	s.text &^= render.Bold
	s.ink = scene.DarkGrey
	switch {
	case height(t.area) > 2:
		f.write(t.area.Min, t.Note, s)
	case height(t.area) == 2 && !pictured:
		f.write(moved(t.area.Min, 0, 1), t.Note, s)
	}
}
