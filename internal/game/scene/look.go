package scene

// A Look is how one state of a cell is drawn. It gives a form for each kind of
// terminal, and the screen takes the best that it can show. Only Sign is needed.
type Look struct {
	// Sign tells this state from the others in ASCII, with no help from colour. One
	// character stands in the middle of the tile, and two are repeated all over it.
	Sign string
	// Solid asks for reverse video where there is no colour.
	Solid bool
	Badge Badge

	// Ground fills the tile, and Ink is for what is written or drawn on it.
	Ground, Ink Color
	// Shade is a second ink, for sprites.
	Shade Color
	// Edge runs down the right and along the bottom of a tile, to part it from the next.
	// Where it cannot be drawn, every other tile is filled with Alternate instead.
	Edge, Alternate Color

	// Glyph takes the place of Sign, given UTF-8 and 256 colours. If it is empty, the
	// colour says it all.
	Glyph string
	// Lines take the place of both in a tile with room for three lines.
	Lines []string
	// Sprites, from the smallest, take the place of both in a tile that one fits.
	Sprites []Sprite
}

// A Badge says when what is written on a tile gets a patch of the ink, so that a piece stands out.
type Badge uint8

// The badges.
const (
	Never Badge = iota
	ForSigns
	Always // for the glyph too
)

// A Sprite is a small picture, as rows of pixels with spaces or line breaks between them.
// A line of the terminal holds two rows.
//
//	.  the tile's ground
//	#  its ink
//	+  its shade
//	w  white
//	k  black
//	o  orange
//	@  the tile's sign, on the colour of the pixel to its left
type Sprite string

// Block returns the look of a solid block, whose edge is a shade of its colour.
func Block(sign string, color, shade Color) Look {
	return Look{Sign: sign, Solid: true, Ground: color, Ink: shade, Edge: shade}
}
