package render

import (
	"slices"

	"parlor/internal/signs"
	"parlor/rules"
)

// Compare marks the cells of a move that was played, and those of a better one,
// and says so in the status line.
func (c *Canvas) Compare(played, better []rules.Cell) {
	for _, cell := range slices.Concat(played, better) {
		if !c.Board.Size.Contains(cell) {
			continue
		}
		mark, style := "%", Yellow
		if !slices.Contains(better, cell) {
			mark, style = "x", Red
		} else if !slices.Contains(played, cell) {
			mark, style = "+", Green
		}
		at := c.Board.Point(cell)
		if empty := c.char(Point{at.X + 1, at.Y}).Rune == '.'; empty && c.Board.Step.X == 2 {
			mark += mark // so that a piece shows as whole blocks
		}
		c.put(at, mark, style|Reverse)
	}
	c.Status = signs.ComparisonKey(better)
}

// MarkProof marks the numbers that a proof rests on.
func (c *Canvas) MarkProof(numbers []rules.Cell) {
	for _, cell := range numbers {
		if c.Board.Size.Contains(cell) {
			c.put(c.Board.Point(cell), signs.InProof, Cyan|Reverse)
		}
	}
	c.Status = signs.WithProofKey(c.Status, numbers)
}
