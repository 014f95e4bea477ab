package risk

import (
	"math/bits"

	"parlor/rules"
)

// A Board has a bit for each free cell of the standard board, row by row.
type Board uint64

const (
	side  = 8
	lines = 2 * side // the rows, and then the columns

	empty      = ^Board(0)
	topRow     = Board(0xff)
	leftColumn = Board(0x0101010101010101)
	square     = Board(0x070707) // the 3x3 piece, at the top left
)

func boardOf(filled rules.Grid[bool]) (b Board) {
	for cell := range filled.Cells() {
		if !filled.At(cell) {
			b |= 1 << (cell.Row*side + cell.Col)
		}
	}
	return b
}

func (b Board) count() int { return bits.OnesCount64(uint64(b)) }

// first and last take a board that has a cell.
func (b Board) first() uint { return uint(bits.TrailingZeros64(uint64(b))) % 64 }
func (b Board) last() uint  { return uint(bits.Len64(uint64(b))-1) % 64 }

func (b Board) withoutFirst() Board { return b & (b - 1) }

func (b Board) row(n int) uint8 { return uint8(b >> (n * side % 64)) }

// fullRows returns the first cell of each row that has no free cell.
func (b Board) fullRows() Board {
	b |= b >> 4
	b |= b >> 2
	return leftColumn &^ (b | b>>1)
}

// fullColumns returns the first cell of each column that has no free cell.
func (b Board) fullColumns() Board {
	b |= b >> 32
	b |= b >> 16
	return topRow &^ (b | b>>8)
}

// cleared frees the lines that are full.
func (b Board) cleared() Board { return b | b.fullRows()*topRow | b.fullColumns()*leftColumn }

// across returns the free cells that have a free cell on their right, and down those that have one below.
func (b Board) across() Board { return b & (b >> 1) & (leftColumn * 0x7f) }
func (b Board) down() Board   { return b & (b >> side) }

// squares returns the places for the 3x3, the piece that ends most games.
func (b Board) squares() Board {
	b &= b >> 1 & (b >> 2) & (leftColumn * 0x3f)
	return b & (b >> side) & (b >> (2 * side))
}

func (b Board) withSquare(cell uint) Board { return (b &^ (square << (cell % 64))).cleared() }

// shore is half the length of the edge of the free cells.
func (b Board) shore() int { return 2*b.count() - b.across().count() - b.down().count() }

// clutter is a crude measure of a bad board, for sifting thousands: few free cells, with a long edge.
func (b Board) clutter() int { return 5*b.count() - 4*(b.across().count()+b.down().count()) }

// noSquare is the clutter that is as bad as having no place for the 3x3.
const noSquare = 16

// finalClutter is for the end of a hand, after which any piece may come.
func (b Board) finalClutter() int {
	clutter := b.clutter()
	if b.squares() == 0 {
		clutter += noSquare
	}
	return clutter
}

// upright turns the roomier corner to the top left. So the eight images of a board
// mostly become one, and what is learned of one holds for all.
func (b Board) upright() Board {
	up, left := b.lean(), b.transposed().lean()
	if up < 0 {
		b = b.flipped()
	}
	if left < 0 {
		b = Board(bits.Reverse64(uint64(b))).flipped()
	}
	if max(left, -left) > max(up, -up) {
		b = b.transposed()
	}
	return b
}

// lean says how much more room there is at the top than at the bottom.
func (b Board) lean() int {
	return (b << 32).count() - (b >> 32).count() + (b << 48).count() - (b >> 48).count()
}

func (b Board) flipped() Board { return Board(bits.ReverseBytes64(uint64(b))) }

// transposed makes the columns the rows, by exchanging quarters at three sizes.
func (b Board) transposed() Board {
	return b.exchanged(0x00000000f0f0f0f0, 28).exchanged(0x0000cccc0000cccc, 14).exchanged(0x00aa00aa00aa00aa, 7)
}

// exchanged swaps some cells with those so many places on.
func (b Board) exchanged(cells Board, distance uint) Board {
	differing := (b ^ b>>distance) & cells
	return b ^ differing ^ differing<<distance
}

// lines returns the free cells of each row and column.
func (b Board) lines() (patterns [lines]uint8) {
	columns := b.transposed()
	for n := range side {
		patterns[n] = b.row(n)
		patterns[side+n] = columns.row(n)
	}
	return patterns
}
