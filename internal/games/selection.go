package games

import "parlor/rules"

// A selection is a chosen cell. It belongs to the dialogue: it is no move, and is
// never undone or saved.
type selection struct {
	cell *rules.Cell
	at   int // the number of moves made when it was chosen
}

func (s *selection) choose(cell rules.Cell, at int) { s.cell, s.at = &cell, at }

// Deselect is half of session.Selector.
func (s *selection) Deselect() { s.cell = nil }

// selectedAt returns the cell, unless an earlier position is being looked at.
func (s *selection) selectedAt(at int) *rules.Cell {
	if at != s.at {
		return nil
	}
	return s.cell
}
