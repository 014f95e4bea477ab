package reference_test

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
)

// A sirtetBoard has up to 8 rows and 8 columns. A set of its cells has a byte for each row.
type sirtetBoard struct {
	all, filled uint64
	lines       []uint64 // each row and each column
}

// A placement is a legal move, and the cells that it fills.
type placement struct {
	move  string
	piece int
	cells uint64
}

const (
	firstColumn = 0x0101010101010101
	lastColumn  = firstColumn << 7
)

func blocksOf(rows []string) (cells uint64) {
	for row, line := range rows {
		for col, shown := range line {
			if shown == '+' {
				cells |= 1 << (8*row + col)
			}
		}
	}
	return cells
}

// readSirtet returns the board, the legal moves, and every place on the board for each piece in the hand.
func readSirtet(position, moves []string) (b sirtetBoard, legal, places []placement) {
	width := len(strings.TrimSpace(position[0]))
	var rows []string
	for _, line := range position {
		if strings.HasPrefix(line, "|") {
			rows = append(rows, line[1:])
		}
	}
	b.filled = blocksOf(rows)
	for row := range rows {
		b.lines = append(b.lines, (1<<width-1)<<(8*row))
		b.all |= b.lines[row]
	}
	for col := range width {
		b.lines = append(b.lines, firstColumn<<col&b.all)
	}
	shapes := map[int]uint64{}
	for _, drawing := range strings.Split(strings.Join(position, "\n"), "Piece ")[1:] {
		lines := strings.Split(strings.TrimRight(drawing, "\n"), "\n")
		piece := number(lines[0])
		shapes[piece] = blocksOf(lines[1:])
		wide := len(slices.MaxFunc(lines[1:], func(a, b string) int { return len(a) - len(b) }))
		for row := range len(rows) - len(lines[1:]) + 1 {
			for col := range width - wide + 1 {
				places = append(places, placement{piece: piece, cells: shapes[piece] << (8*row + col)})
			}
		}
	}
	for _, move := range moves {
		n := numbers(move)
		legal = append(legal, placement{move: move, piece: n[0], cells: shapes[n[0]] << (8*n[1] + n[2])})
	}
	return b, legal, places
}

func (b sirtetBoard) after(p placement) sirtetBoard {
	placed := b.filled | p.cells
	b.filled = placed
	for _, line := range b.lines {
		if placed&line == line {
			b.filled &^= line
		}
	}
	return b
}

// edges counts the sides of empty cells that meet a block or the wall.
func (b sirtetBoard) edges() int {
	empty := b.all &^ b.filled
	pairs := bits.OnesCount64(empty&(empty>>8)) + bits.OnesCount64(empty&(empty>>1)&^lastColumn)
	return 4*bits.OnesCount64(empty) - 2*pairs
}

func (b sirtetBoard) worth() float64 { return -float64(bits.OnesCount64(b.filled) + b.edges()) }

func sirtetSnug(position, moves []string) string {
	b, legal, _ := readSirtet(position, moves)
	return best(legal, func(p placement) float64 { return -float64(bits.OnesCount64(b.after(p).filled)) }).move
}

func sirtetRoomy(position, moves []string) string {
	b, legal, _ := readSirtet(position, moves)
	return best(legal, func(p placement) float64 { return b.after(p).worth() }).move
}

// A plan is a board, after some of the hand has been placed.
type plan struct {
	board sirtetBoard
	used  int // a bit for each piece
	first string
}

func sirtetWholeHand(position, moves []string) string {
	const kept = 10
	b, legal, places := readSirtet(position, moves)
	var plans []plan
	for _, p := range legal {
		plans = append(plans, plan{board: b.after(p), used: 1 << p.piece, first: p.move})
	}
	for {
		slices.SortStableFunc(plans, func(a, b plan) int { return cmp.Compare(b.board.worth(), a.board.worth()) })
		var longer []plan
		for _, one := range plans[:min(kept, len(plans))] {
			for _, p := range places {
				if one.used&(1<<p.piece) == 0 && one.board.filled&p.cells == 0 {
					longer = append(longer, plan{one.board.after(p), one.used | 1<<p.piece, one.first})
				}
			}
		}
		if len(longer) == 0 {
			return plans[0].first
		}
		plans = longer
	}
}
