package boardfile

import (
	"fmt"
	"maps"
	"strings"
)

// drawsUnderscores reports whether a row has _ among its cells. In any other file
// _ is no cell, so that a line such as #___ stays a note.
func (f Form) drawsUnderscores(text string) bool {
	d := newDrawing(f, text)
	d.dropFrame()
	underscored := f.withEmpty('_')
	for _, l := range d.having(undecided) {
		symbols := []rune(strings.TrimSpace(l.body))
		if len(symbols) == f.Least.Width && underscored.areCells(symbols) {
			l.role = row
		}
	}
	return draws(d.having(row), "_")
}

// withEmpty returns the form with one more symbol for an empty cell.
func (f Form) withEmpty(symbol rune) Form {
	f.Aliases = maps.Clone(f.Aliases)
	f.Aliases[symbol] = rune(f.Plain[0])
	return f
}

// checkFloor refuses a last row of _ under rows that draw their empty cells otherwise.
func checkFloor(rows []*line) error {
	if !draws(rows, ".0") {
		return nil
	}
	last := rows[len(rows)-1]
	if strings.Trim(last.body, "_ ") == "" {
		return fmt.Errorf("line %d: this could be the floor or an empty row; draw every empty cell alike", last.number)
	}
	return nil
}
