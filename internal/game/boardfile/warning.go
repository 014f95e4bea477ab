package boardfile

import (
	"fmt"
	"slices"
	"strings"
)

// warning names the first note that could be meant to part two drawings, and the
// first that could be meant as a row. It is empty if there is neither.
func (d *drawing) warning() string {
	var warnings []string
	if l := d.noteBetweenRows(); l != nil {
		drawn := "board"
		if d.pieces {
			drawn = "piece"
		}
		warnings = append(warnings,
			fmt.Sprintf("line %d: a note stands between rows, which are read as one %s", l.number, drawn))
	}
	if l := d.noteLikeRow(); l != nil {
		warnings = append(warnings,
			fmt.Sprintf("line %d: this could be a row, but is read as a note", l.number))
	}
	return strings.Join(warnings, "; ")
}

// noteBetweenRows returns the first note inside a board or a piece, or nil.
func (d *drawing) noteBetweenRows() *line {
	rows := d.having(row)
	for i := 1; i < len(rows); i++ {
		if d.pieces && d.blankBetween(rows[i-1], rows[i]) {
			continue
		}
		between := d.between(rows[i-1], rows[i])
		if n := slices.IndexFunc(between, func(l line) bool { return l.role == note }); n >= 0 {
			return &between[n]
		}
	}
	return nil
}

// noteLikeRow returns the first note that could be a row with a slip in it, or nil.
func (d *drawing) noteLikeRow() *line {
	width := d.width()
	plainPieces := d.pieces && !draws(d.having(row), "#Xx01")
	for _, l := range d.having(note) {
		if plainPieces || d.areCells(l.cells()) {
			continue
		}
		touchesPiece := d.pieces && l.isOneWord() && len(d.beside(l, row)) > 0
		if touchesPiece || l.isShapedLikeRow(width) {
			return l
		}
	}
	return nil
}

// isShapedLikeRow reports whether a line has the shape of a row of this width, as
// "#ooo", "# o o #" and "#... floor" have for 4.
func (l *line) isShapedLikeRow(width int) bool {
	words := strings.Fields(l.body)
	if len(l.cells()) == width && (len(words) == 1 || len(words) == width) {
		return true
	}
	return len(words) > 1 && len(words[0]) == width && strings.Contains(words[0], ".")
}
