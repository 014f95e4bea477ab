package bot

import (
	"slices"

	"parlor/rules"
	"parlor/rules/tetris"
)

// IsPlainDrop reports whether some buttons only turn the piece, slide it one way and drop it, in that order.
func IsPlainDrop(move rules.Presses) bool {
	if len(move) > 0 && move[0].Button == rules.Action {
		move = move[1:]
	}
	if len(move) > 0 && (move[0].Button == rules.Left || move[0].Button == rules.Right) {
		move = move[1:]
	}
	return len(move) == 1 && move[0].Button == rules.Down
}

// ChoosePlainDrop returns the best of the plain drops that are wanted, if any is.
func ChoosePlainDrop(v tetris.View, wanted func(rules.Presses) bool) (move rules.Presses, found bool) {
	s := stackOf(&v.Field)
	m := explore(&v, &s)
	var moves []rules.Presses
	var spots []spot
	for i, step := range m.steps {
		drop := m.pressesTo(i).Add(rules.Down, 1)
		at := s.landed(spotOf(step.piece))
		if IsPlainDrop(drop) && !slices.ContainsFunc(spots, at.same) && wanted(drop) {
			moves = append(moves, drop)
			spots = append(spots, at)
		}
	}
	if len(spots) == 0 {
		return nil, false
	}
	best := tunedPlayer().evaluatorFor(&s).best(&s, spots, v.Next)
	return moves[slices.Index(spots, best)], true
}
