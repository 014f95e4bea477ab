package signs

import (
	"fmt"
	"slices"

	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/sirtet"
	"parlor/rules/tetris"
)

// A Block is what a cell shows in Tetris or SIRTET.
type Block uint8

// The blocks.
const (
	Empty    Block = iota
	Settled        // an earlier piece
	Latest         // the piece that falls, or the one last placed
	Shadow         // where a piece would land, or where one hovers that does not fit
	Fitting        // a hovering piece that fits
	Clashing       // a hovering piece, over a filled cell
	Clearing       // a line that the hovering piece would clear
)

var blockSigns = [...]string{
	Empty: " .", Settled: "[]", Latest: "##", Shadow: "::", Fitting: "@@", Clashing: "XX", Clearing: "==",
}

// Sign returns the two characters that stand for the block.
func (b Block) Sign() string { return blockSigns[b] }

// Tetris returns what a cell of the field shows. brick is the console's for that cell,
// and landing is what Landing returns.
func Tetris(view *tetris.View, landing []rules.Cell, cell rules.Cell, brick rules.Brick) Block {
	switch {
	case view.Field[cell.Row][cell.Col] != 0:
		return Settled
	case brick != 0:
		return Latest
	case slices.Contains(landing, cell):
		return Shadow
	}
	return Empty
}

// Landing returns where the falling piece would land, if there is one.
func Landing(view *tetris.View) []rules.Cell {
	if view.Piece.Shape == 0 {
		return nil
	}
	cells := view.Field.Landed(view.Piece).Cells()
	return cells[:]
}

// Sirtet is a board of SIRTET, with the piece last placed and any that hovers over it.
type Sirtet struct {
	View sirtet.View
	Last []rules.Cell

	hovering      []rules.Cell
	fits          bool
	rows, columns []int // that the hovering piece would clear
}

// Hover holds a piece over the board, and says what it would do there.
func (s *Sirtet) Hover(move sirtet.Move) (status string) {
	s.hovering = Covered(s.View, move)
	s.fits = s.View.Fits(move)
	place := fmt.Sprintf("at row %d, col %d", move.At.Row, move.At.Col)
	if !s.fits {
		return fmt.Sprintf("Piece %d does not fit %s.", move.Piece, place)
	}
	s.rows, s.columns = s.View.Clears(move)
	if lines := Lines(len(s.rows), len(s.columns)); lines != "" {
		return fmt.Sprintf("Piece %d clears %s %s.", move.Piece, lines, place)
	}
	return fmt.Sprintf("Piece %d fits %s.", move.Piece, place)
}

// At returns what a cell shows.
func (s *Sirtet) At(cell rules.Cell) Block {
	hovered := slices.Contains(s.hovering, cell)
	filled := s.View.Board.At(cell)
	switch {
	case hovered && s.fits:
		return Fitting
	case hovered && filled:
		return Clashing
	case hovered:
		return Shadow
	case slices.Contains(s.rows, cell.Row), slices.Contains(s.columns, cell.Col):
		return Clearing
	case !filled:
		return Empty
	case slices.Contains(s.Last, cell):
		return Latest
	}
	return Settled
}

// Covered returns the cells that a move of SIRTET puts its piece on.
func Covered(view sirtet.View, move sirtet.Move) []rules.Cell {
	cells := view.Hand[move.Piece].Blocks()
	for i := range cells {
		cells[i] = cells[i].Add(move.At)
	}
	return cells
}

// Lines counts rows and columns, as "1 row and 2 columns". It is empty for none.
func Lines(rows, columns int) string {
	var parts []string
	if rows > 0 {
		parts = append(parts, text.Count(rows, "row"))
	}
	if columns > 0 {
		parts = append(parts, text.Count(columns, "column"))
	}
	return text.List(parts, "and")
}
