package bot

import (
	"slices"

	"parlor/rules"
	"parlor/rules/tetris"
)

// A Landing is a place where the falling piece can come to rest.
type Landing struct {
	Move  rules.Presses // that takes it there, and attaches it
	Cells [4]rules.Cell // from the bottom row up, and in a row from the left
}

// Landings lists every place that the buttons can take the piece to, the nearest first.
func Landings(v *tetris.View) []Landing {
	const usualCount = 40
	s := stackOf(&v.Field)
	m := explore(v, &s)
	spots := make([]spot, 0, usualCount)
	landings := make([]Landing, 0, usualCount)
	for i, step := range m.steps {
		at := s.landed(spotOf(step.piece))
		if slices.ContainsFunc(spots, at.same) {
			continue
		}
		spots = append(spots, at)
		landings = append(landings, Landing{Move: m.pressesTo(i).Add(rules.Down, 1), Cells: at.cells()})
	}
	return landings
}

func (at spot) cells() (cells [4]rules.Cell) {
	found := 0
	for up := range at.height {
		for right, column := range at.columns[:at.width] {
			if column>>up&1 != 0 {
				cells[found] = rules.Cell{Row: height - 1 - at.level - up, Col: at.col + right}
				found++
			}
		}
	}
	return cells
}
