package signs

import (
	"parlor/rules"
	"parlor/rules/mines"
)

// The signs on a covered cell of Minesweeper.
const (
	Cover     = '#'
	Blast     = '@'
	Flag      = 'F'
	WrongFlag = 'X'
	Mine      = '*'
	Suspect   = '?'
)

// OnCover returns the sign on a covered cell, which has this tile. If exposed is set,
// the mines and the wrong marks show.
func OnCover(p *mines.Position, cell rules.Cell, tile mines.Tile, exposed bool) byte {
	blast, exploded := p.Blast()
	switch {
	case exploded && cell == blast:
		return Blast
	case exposed && tile == mines.Flagged && !p.Mined(cell):
		return WrongFlag
	case tile == mines.Flagged:
		return Flag
	case exposed && p.Mined(cell):
		return Mine
	case tile == mines.Suspected:
		return Suspect
	}
	return Cover
}
