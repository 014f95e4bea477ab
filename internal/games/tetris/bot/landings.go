package bot

import (
	"iter"
	"sync"

	"parlor/rules"
	"parlor/rules/tetris"
)

// A Landing is a place where the falling piece can come to rest.
type Landing struct {
	Move  rules.Presses // that takes it there, and attaches it
	Cells [4]rules.Cell // from the bottom row up, and in a row from the left
}

// spareSteps saves making room for a search at each of a program's turns.
var spareSteps = sync.Pool{New: func() any { return new([]step) }}

// Landings yields every place that the buttons can take the piece to, the nearest first.
// A Move holds only until the next is yielded.
func Landings(v *tetris.View) iter.Seq[Landing] {
	return func(yield func(Landing) bool) {
		s := stackOf(&v.Field)
		room := spareSteps.Get().(*[]step)
		defer spareSteps.Put(room)
		m := exploreIn((*room)[:0], v, &s)
		*room = m.steps

		var listed [4][width]uint32 // by turns and column, a bit for each level
		var move rules.Presses
		for i := range m.steps {
			step := &m.steps[i]
			if step.press.Button == rules.Tick {
				continue // it lands where it would have before the tick
			}
			at := s.landed(spotOf(step.piece))
			levels := &listed[step.piece.Turns%distinctTurns[step.piece.Shape]][at.col]
			if *levels>>at.level&1 != 0 {
				continue
			}
			*levels |= 1 << at.level
			move = append(m.appendPresses(move[:0], i), rules.Press{Button: rules.Down, Count: 1})
			if !yield(Landing{Move: move, Cells: at.cells()}) {
				return
			}
		}
	}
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
