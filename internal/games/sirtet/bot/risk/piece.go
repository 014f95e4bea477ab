package risk

import (
	"slices"

	"parlor/rules/sirtet"
)

// kindCount is how many different pieces are dealt.
const kindCount = 53

// A kind is one of the pieces that are dealt at random.
type kind struct {
	cells   Board // with the piece at the top left
	anchors Board // where its top left may go without overhang

	// The piece is a brush at each of six offsets, some of them the same. The brush is
	// one cell, or for the 3x3 two. So finding its places takes no loop.
	offsets [6]uint8
	brush   uint8

	blocks int
	ways   int // of dealing it
	bulk   int // its blocks, width and height: a rough measure of how hard it is to place
}

// places returns every cell on which the piece fits.
func (k *kind) places(b Board) Board {
	b &= b >> (k.brush % 64)
	o := &k.offsets
	return k.anchors &
		(b >> (o[0] % 64)) & (b >> (o[1] % 64)) & (b >> (o[2] % 64)) &
		(b >> (o[3] % 64)) & (b >> (o[4] % 64)) & (b >> (o[5] % 64))
}

func (k *kind) at(cell uint) Board { return k.cells << (cell % 64) }

func (b Board) with(k *kind, cell uint) Board { return (b &^ k.at(cell)).cleared() }

// pieces is what there is to know of the pieces that are dealt.
type pieces struct {
	kinds [kindCount]kind
	// fillers lists, for a line and the pattern of its free cells, the placements that fill just those.
	fillers [lines][1 << side][]filler
}

type filler struct {
	cells Board
	kind  int
}

func newPieces() *pieces {
	p := new(pieces)
	kinds := p.kinds[:0]
	for _, piece := range sirtet.Pieces() {
		i := slices.IndexFunc(kinds, func(k kind) bool { return k.cells == cellsOf(piece) })
		if i < 0 {
			i = len(kinds)
			kinds = append(kinds, newKind(piece))
		}
		kinds[i].ways++
	}
	for i := range p.kinds {
		p.addFillers(i)
	}
	return p
}

func (p *pieces) addFillers(kind int) {
	k := &p.kinds[kind]
	for places := k.anchors; places != 0; places = places.withoutFirst() {
		cells := k.at(places.first())
		for line, pattern := range cells.lines() {
			if pattern != 0 {
				p.fillers[line][pattern] = append(p.fillers[line][pattern], filler{cells: cells, kind: kind})
			}
		}
	}
}

// find returns the kind of a piece that fits the board, or nil if it is never dealt at random.
func (p *pieces) find(piece sirtet.Piece) *kind {
	cells := cellsOf(piece)
	for i := range p.kinds {
		if p.kinds[i].cells == cells {
			return &p.kinds[i]
		}
	}
	return nil
}

func cellsOf(piece sirtet.Piece) (cells Board) {
	for _, block := range piece.Blocks() {
		cells |= 1 << (block.Row*side + block.Col)
	}
	return cells
}

func newKind(piece sirtet.Piece) kind {
	size := piece.Size()
	k := kind{cells: cellsOf(piece)}
	k.blocks = k.cells.count()
	k.bulk = k.blocks + size.Width + size.Height
	k.anchors = leftColumn >> (side * (size.Height - 1)) * (topRow >> (size.Width - 1))
	strokes := k.cells
	if k.blocks > len(k.offsets) {
		k.brush = 1
		strokes = k.cells.across()
	}
	for i := range k.offsets {
		k.offsets[i] = uint8(strokes.first())
		if strokes.count() > 1 {
			strokes = strokes.withoutFirst()
		}
	}
	return k
}
