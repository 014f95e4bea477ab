package sirtet

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"parlor/rules"
)

// A Piece is a set of blocks that cannot be turned. The zero Piece is the gap
// that a placed piece leaves in the hand.
type Piece struct {
	size   rules.Size
	blocks []rules.Cell
}

// newPiece moves the blocks, of which there must be some, to the top left.
func newPiece(blocks []rules.Cell) Piece {
	corner := blocks[0]
	for _, block := range blocks {
		corner = rules.Cell{Row: min(corner.Row, block.Row), Col: min(corner.Col, block.Col)}
	}
	var piece Piece
	for _, block := range blocks {
		block = rules.Cell{Row: block.Row - corner.Row, Col: block.Col - corner.Col}
		piece.blocks = append(piece.blocks, block)
		piece.size = rules.Size{Width: max(piece.size.Width, block.Col+1), Height: max(piece.size.Height, block.Row+1)}
	}
	slices.SortFunc(piece.blocks, func(a, b rules.Cell) int { return (a.Row-b.Row)*piece.size.Width + a.Col - b.Col })
	return piece
}

// Used reports whether this is a gap in the hand.
func (p Piece) Used() bool { return p.blocks == nil }

// Size returns the size of the piece's bounding box.
func (p Piece) Size() rules.Size { return p.size }

// Blocks returns the piece's cells in its bounding box, row by row.
func (p Piece) Blocks() []rules.Cell { return slices.Clone(p.blocks) }

// Rows draws the piece in + and dots. It returns nil for a used piece.
func (p Piece) Rows() []string {
	if p.Used() {
		return nil
	}
	return p.size.Rows(func(cell rules.Cell) byte { return symbol(slices.Contains(p.blocks, cell)) })
}

func symbol(filled bool) byte {
	if filled {
		return '+'
	}
	return '.'
}

func (p Piece) fitsIn(size rules.Size) bool {
	return p.size.Width <= size.Width && p.size.Height <= size.Height
}

// shapes is part of what a seed deals, so its order is fixed.
var shapes = [...]string{
	"+", "++", "+++", "++++", "+++++", "++/++", "+++/+++", "+++/+++/+++", "++/+.", "+++/+..", "++++/+...",
	"+++/+../+..", "+++/.+.", ".++/++.", "+.+/+++", "+./.+", "+../.+./..+",
}

// orientations counts four turns, each transposed or not.
const orientations = 8

// Pieces lists each shape in each orientation. A random piece is drawn evenly
// from those that fit the empty board, so a symmetric shape is listed many times.
func Pieces() []Piece {
	pieces := make([]Piece, len(shapes)*orientations)
	for i := range pieces {
		pieces[i] = nthPiece(i)
	}
	return pieces
}

func nthPiece(n int) Piece {
	turns, transposed := n%4, n%orientations >= 4
	var blocks []rules.Cell
	for row, line := range strings.Split(shapes[n/orientations], "/") {
		for col := range line {
			if line[col] != '+' {
				continue
			}
			block := rules.Cell{Row: row, Col: col}
			for range turns {
				block = rules.Cell{Row: block.Col, Col: -block.Row}
			}
			if transposed {
				block = rules.Cell{Row: block.Col, Col: block.Row}
			}
			blocks = append(blocks, block)
		}
	}
	return newPiece(blocks)
}

// allPieces is made once, since no piece ever changes.
var allPieces = sync.OnceValue(Pieces)

func randomPiece(random *rules.Rand, board rules.Size) Piece {
	for {
		piece := rules.Pick(random, allPieces())
		if piece.fitsIn(board) {
			return piece
		}
	}
}

// ParseDeal reads pieces drawn in + and spaces or dots, with a blank line
// between them. Each must fit an empty board of the given size.
func ParseDeal(text string, board rules.Size) ([]Piece, error) {
	var pieces []Piece
	var blocks []rules.Cell
	first := 0 // the line on which the piece being read began
	for number, line := range rules.Lines(text + "\n\n") {
		switch {
		case strings.HasPrefix(line, "#"):
		case line != "":
			if first == 0 {
				first = number
			}
			var err error
			if blocks, err = appendBlocks(blocks, line, number); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
		case first > 0 && len(blocks) == 0:
			return nil, fmt.Errorf("line %d: this piece has no blocks; draw them with +", first)
		case first > 0:
			piece := newPiece(blocks)
			if !piece.fitsIn(board) {
				return nil, fmt.Errorf("line %d: this %s piece cannot fit the %s board", first, piece.size, board)
			}
			pieces, blocks, first = append(pieces, piece), nil, 0
		}
	}
	if len(pieces) == 0 {
		return nil, fmt.Errorf("line 1: there is no piece; draw each with +, with a blank line between them")
	}
	return pieces, nil
}

func appendBlocks(blocks []rules.Cell, line string, row int) ([]rules.Cell, error) {
	for col, r := range []rune(line) {
		switch {
		case len(blocks) > largest.Area():
			return nil, fmt.Errorf("this piece is larger than any board")
		case r == '+':
			blocks = append(blocks, rules.Cell{Row: row, Col: col})
		case r != '.' && !unicode.IsSpace(r):
			return nil, fmt.Errorf("%s is not part of a piece; use + for a block, and . or a space for a gap",
				rules.Quote(string(r)))
		}
	}
	return blocks, nil
}
