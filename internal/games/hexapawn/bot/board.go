package bot

import (
	"math/bits"

	"parlor/rules"
	"parlor/rules/hexapawn"
)

// A board is a position as the side to move sees it. A word has a byte for each
// row, and the mover's pawns run towards the top byte, which is their far row.
type board struct {
	mine, theirs uint64
	unused       uint8 // bits below the mover's own first row
	width        uint8
}

const (
	row        = 8 // bits from a cell to the one ahead
	lastRow    = 7
	leftColumn = 0x0101010101010101
)

func boardOf(p hexapawn.Position) board {
	b := board{unused: uint8(row * (row - p.Size().Height)), width: uint8(p.Size().Width)}
	for cell := range p.Size().Cells() {
		bit := uint64(1) << (row*(lastRow-rowsToGo(p, cell.Row)) + cell.Col)
		switch p.At(cell) {
		case p.Turn():
			b.mine |= bit
		case p.Turn().Other():
			b.theirs |= bit
		}
	}
	return b
}

// rowsToGo turns a row into its distance from the mover's far row, and back.
func rowsToGo(p hexapawn.Position, n int) int {
	if p.Turn() == hexapawn.White {
		return n
	}
	return p.Size().Height - 1 - n
}

// A move takes a pawn from one bit to another.
type move struct{ from, to uint8 }

func (m move) in(p hexapawn.Position) hexapawn.Move {
	number := func(bit uint8) int {
		return p.Number(rules.Cell{Row: rowsToGo(p, lastRow-int(bit/row)), Col: int(bit % row)})
	}
	return hexapawn.Move{From: number(m.from), To: number(m.to)}
}

// mirrored returns the same move on the mirror image of a board.
func (m move) mirrored(width uint8) move {
	across := func(bit uint8) uint8 { return bit/row*row + width - 1 - bit%row }
	return move{across(m.from), across(m.to)}
}

// turned returns the board as the other side sees it.
func (b board) turned() board {
	b.mine, b.theirs = bits.ReverseBytes64(b.theirs)<<b.unused, bits.ReverseBytes64(b.mine)<<b.unused
	return b
}

// mirrored returns the board with left and right exchanged.
func (b board) mirrored() board {
	b.mine = bits.ReverseBytes64(bits.Reverse64(b.mine)) >> (row - b.width)
	b.theirs = bits.ReverseBytes64(bits.Reverse64(b.theirs)) >> (row - b.width)
	return b
}

func (b board) after(m move) board {
	b.mine ^= 1<<m.from | 1<<m.to
	b.theirs &^= 1 << m.to
	return b.turned()
}

func toLeft(cells uint64) uint64  { return cells &^ leftColumn >> 1 }
func toRight(cells uint64) uint64 { return cells << 1 &^ leftColumn }
func beside(cells uint64) uint64  { return toLeft(cells) | toRight(cells) }

// steps returns the cells that the mover can step straight onto.
func (b board) steps() uint64 { return b.mine << row &^ (b.mine | b.theirs) }

// freeSteps counts the steps that the mover's pawns could take if no other pawn moved.
func (b board) freeSteps() (count int) {
	for cells := b.steps(); cells != 0; cells = cells << row &^ (b.mine | b.theirs) {
		count += bits.OnesCount64(cells)
	}
	return count
}

// captures returns the pawns that the mover can take.
func (b board) captures() uint64 { return beside(b.mine<<row) & b.theirs }

// moves appends the moves onto the given cells.
func (b board) moves(onto uint64, list []move) []move {
	add := func(targets uint64, stride uint8) {
		for targets &= onto; targets != 0; targets &= targets - 1 {
			to := uint8(bits.TrailingZeros64(targets))
			list = append(list, move{to - stride, to})
		}
	}
	if onto&b.theirs != 0 {
		add(toLeft(b.mine<<row)&b.theirs, row-1)
		add(toRight(b.mine<<row)&b.theirs, row+1)
	}
	add(b.steps(), row)
	return list
}

// distance returns the steps that the foremost of some of the mover's pawns needs
// to reach the far row. With no pawns, that is more than any game allows.
func distance(pawns uint64) int { return bits.LeadingZeros64(pawns) / row }

// runners returns the mover's pawns that nothing can block or take, so long as the
// mover moves no others.
func (b board) runners() uint64 {
	reach := b.theirs
	for {
		reach |= reach >> row
		reach |= reach >> (2 * row)
		reach |= reach >> (4 * row)
		attacked := beside(reach >> row)
		// A capture takes a pawn to a new column, from which it threatens more.
		taken := attacked & b.mine &^ reach
		if taken == 0 {
			return b.mine &^ reach
		}
		reach |= taken
	}
}
