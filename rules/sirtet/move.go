package sirtet

import (
	"slices"
	"strconv"
	"strings"

	"parlor/rules"
)

// The refusals of SIRTET, in order of precedence.
const (
	NoSuchPiece rules.Code = "no-such-piece"
	PieceUsed   rules.Code = "piece-used"
	Overhang    rules.Code = "overhang"
	Overlap     rules.Code = "overlap"
)

// A Move puts the top left of a piece's bounding box on a cell.
type Move struct {
	Piece int
	At    rules.Cell
}

func (m Move) String() string {
	return strconv.Itoa(m.Piece) + " " + strconv.Itoa(m.At.Row) + " " + strconv.Itoa(m.At.Col)
}

// ParseMove reads a piece's number, a row and a column.
func (p Position) ParseMove(text string) (Move, error) {
	numbers, ok := rules.ParseNumbers(text, 3)
	if !ok {
		var example Move
		for example = range p.view.moves {
			break
		}
		return Move{}, rules.Syntax.Refuse("a move is three numbers, the piece, the row and the column, such as %s.",
			example)
	}
	return Move{numbers[0], rules.Cell{Row: numbers[1], Col: numbers[2]}}, nil
}

// Fits reports whether the move is legal.
func (v View) Fits(m Move) bool {
	if m.Piece < 0 || m.Piece >= len(v.Hand) || v.Hand[m.Piece].Used() {
		return false
	}
	for _, block := range v.Hand[m.Piece].blocks {
		if cell := m.At.Add(block); !v.Board.Contains(cell) || v.Board.At(cell) {
			return false
		}
	}
	return true
}

// Clears returns the rows and columns that a move, which must fit, would clear.
func (v View) Clears(m Move) (rows, columns []int) {
	inRow, inColumn := make([]int, v.Board.Height), make([]int, v.Board.Width)
	for cell := range v.Board.Cells() {
		if v.Board.At(cell) {
			inRow[cell.Row]++
			inColumn[cell.Col]++
		}
	}
	for _, block := range v.Hand[m.Piece].blocks {
		inRow[m.At.Row+block.Row]++
		inColumn[m.At.Col+block.Col]++
	}
	return full(inRow, v.Board.Width), full(inColumn, v.Board.Height)
}

func full(counts []int, length int) (lines []int) {
	for line, count := range counts {
		if count == length {
			lines = append(lines, line)
		}
	}
	return lines
}

// moves yields the legal moves.
func (v View) moves(yield func(Move) bool) {
	for piece := range v.Hand {
		for cell := range v.Board.Cells() {
			if m := (Move{piece, cell}); v.Fits(m) && !yield(m) {
				return
			}
		}
	}
}

// held returns the numbers of the pieces that are still in the hand.
func (v View) held() (numbers []string) {
	for i, piece := range v.Hand {
		if !piece.Used() {
			numbers = append(numbers, strconv.Itoa(i))
		}
	}
	return numbers
}

func (v View) check(m Move) error {
	switch {
	case m.At.Row < 0 || m.At.Row >= v.Board.Height:
		return rules.OutOfBounds.Refuse("there is no row %d; the rows run from 0 to %d.", m.At.Row, v.Board.Height-1)
	case m.At.Col < 0 || m.At.Col >= v.Board.Width:
		return rules.OutOfBounds.Refuse("there is no col %d; the columns run from 0 to %d.", m.At.Col, v.Board.Width-1)
	case m.Piece < 0 || m.Piece >= len(v.Hand):
		return NoSuchPiece.Refuse("there is no piece %d; the hand holds %s.", m.Piece, strings.Join(v.held(), ", "))
	case v.Hand[m.Piece].Used():
		return PieceUsed.Refuse("piece %d is already placed; the hand holds %s.", m.Piece, strings.Join(v.held(), ", "))
	}
	piece := v.Hand[m.Piece]
	if last := v.Board.Height - piece.size.Height; m.At.Row > last {
		return Overhang.Refuse("piece %d is %d high and would hang over the bottom edge; its last row is %d.",
			m.Piece, piece.size.Height, last)
	}
	if last := v.Board.Width - piece.size.Width; m.At.Col > last {
		return Overhang.Refuse("piece %d is %d wide and would hang over the right edge; its last col is %d.",
			m.Piece, piece.size.Width, last)
	}
	for _, block := range piece.blocks {
		if cell := m.At.Add(block); v.Board.At(cell) {
			return Overlap.Refuse("piece %d would overlap the block at row %d, col %d; %s.",
				m.Piece, cell.Row, cell.Col, v.advice(m))
		}
	}
	return nil
}

// advice names the legal move of the same piece that is nearest to a refused one.
func (v View) advice(refused Move) string {
	var places []Move
	for cell := range v.Board.Cells() {
		if m := (Move{Piece: refused.Piece, At: cell}); v.Fits(m) {
			places = append(places, m)
		}
	}
	if len(places) == 0 {
		return "it fits nowhere now"
	}
	distance := func(m Move) int {
		down, across := m.At.Row-refused.At.Row, m.At.Col-refused.At.Col
		return down*down + across*across
	}
	return "try " + slices.MinFunc(places, func(a, b Move) int { return distance(a) - distance(b) }).String()
}
