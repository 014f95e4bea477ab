package risk

// An outline is what is quick to see of a board: the pattern of each row and column, and then some counts.
type outline [outlineSize]uint8

const (
	freeCells     = lines + iota
	shoreLength   // see Board.shore
	freeBlocks    // places for a 2x2
	freeOblongs   // places for a 2x3, either way up
	openCells     // free cells with four free neighbours
	narrowCells   // those that are shut in on two opposite sides
	isolatedCells // on all four
	squarePlaces  // places for the 3x3
	laterSquares  // one more than the places for a second 3x3, or 0 if there is none for the first
	laterOblongs  // the same for a 2x3
	squareRows    // the pattern of the places for a 3x3, in each row that can have one
	outlineSize   = squareRows + side - 2
)

func (b Board) outline() (o outline) {
	*(*[lines]uint8)(o[:]) = b.lines()
	right, below := b.across(), b.down()
	left, above := right<<1, below<<side
	squares := b.squares()
	o[freeCells] = uint8(b.count())
	o[shoreLength] = uint8(b.shore())
	o[freeBlocks] = uint8(right.down().count())
	o[freeOblongs] = b.oblongs()
	o[openCells] = uint8((left & right & above & below).count())
	o[narrowCells] = uint8((b &^ ((left | right) & (above | below))).count())
	o[isolatedCells] = uint8((b &^ (left | right | above | below)).count())
	o[squarePlaces] = uint8(squares.count())
	if squares != 0 {
		// The first and last places leave the most room, as a rule.
		one, other := b.withSquare(squares.first()), b.withSquare(squares.last())
		o[laterSquares] = uint8(1 + max(one.squares().count(), other.squares().count()))
		o[laterOblongs] = 1 + max(one.oblongs(), other.oblongs())
	}
	for n := range outlineSize - squareRows {
		o[squareRows+n] = squares.row(n)
	}
	return o
}

func (b Board) oblongs() uint8 {
	blocks := b.across().down()
	return uint8(blocks.across().count() + blocks.down().count())
}

// A glance has a table for each part of an outline. Their sum comes near to the network's
// danger, in a fiftieth of the time.
type glance[T int32 | float32] [outlineSize][1 << side]T

func (g *glance[T]) danger(o *outline) (sum T) {
	for part, value := range o {
		sum += g[part][value]
	}
	return sum
}
