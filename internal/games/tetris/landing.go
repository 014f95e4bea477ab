package tetris

import (
	"slices"

	"parlor/internal/games/console"
	"parlor/rules"
	"parlor/rules/tetris"
)

// fullWell is the depth of a well in which an I clears the most rows.
const fullWell = 4

// A landing is where a piece came to rest, and what that did to the field.
type landing struct {
	piece   tetris.Piece
	cells   [4]rules.Cell
	cleared int
	holes   int   // how many it made
	covered []int // the columns that they are in
	well    well  // the deepest that it left
	tucked  bool  // under a block
	ended   bool  // the game
}

// A well is an open column beside rows that are full but for it.
type well struct{ col, rows int }

// lands reports whether a step attached a piece.
func lands(step *console.Step[tetris.Game]) bool {
	return step.After.Stats().Pieces > step.Before.Stats().Pieces
}

// landingOf describes a step that attached a piece.
func landingOf(step *console.Step[tetris.Game]) landing {
	before, after := step.Before.View(), step.After.View()
	piece := before.Field.Landed(before.Piece)
	l := landing{
		piece:   piece,
		cells:   piece.Cells(),
		cleared: step.After.Stats().Lines - step.Before.Stats().Lines,
		well:    deepestWell(&after.Field),
		ended:   step.After.Over(),
	}
	underBlock := func(cell rules.Cell) bool { return cell.Row > topOf(&before.Field, cell.Col) }
	l.tucked = slices.ContainsFunc(l.cells[:], underBlock)
	for col := range rules.FieldWidth {
		made := holesIn(&after.Field, col) - holesIn(&before.Field, col)
		if made > 0 {
			l.holes += made
			l.covered = append(l.covered, col)
		}
	}
	return l
}

// ruins reports whether the landing covers a well of two rows or more, or uses up a
// full one for fewer than four rows.
func (l *landing) ruins(w well) bool {
	if w.rows >= 2 && slices.Contains(l.covered, w.col) {
		return true
	}
	return w.rows >= fullWell && l.well.rows < fullWell && l.cleared < fullWell
}

// topOf returns the row of a column's highest block, or the row below the floor.
func topOf(f *tetris.Field, col int) (row int) {
	for row < rules.FieldHeight && f[row][col] == 0 {
		row++
	}
	return row
}

// holesIn counts the empty cells of a column that have a block above them.
func holesIn(f *tetris.Field, col int) (holes int) {
	for _, row := range f[topOf(f, col):] {
		if row[col] == 0 {
			holes++
		}
	}
	return holes
}

func deepestWell(f *tetris.Field) (deepest well) {
	for col := range rules.FieldWidth {
		w := well{col: col}
		for _, row := range slices.Backward(f[:topOf(f, col)]) {
			if slices.Contains(row[:col], 0) || slices.Contains(row[col+1:], 0) {
				break
			}
			w.rows++
		}
		if w.rows > deepest.rows {
			deepest = w
		}
	}
	return deepest
}
