// Package penguins has the computer players of Penguins.
package penguins

import game "parlor/rules/penguins"

// A Choice is a move, and what should come of it.
type Choice struct {
	Move  game.Move
	Fish  int  // the final score that the mover can expect
	Exact bool // Fish is proven, not an estimate
}

// Best returns the strongest move that it finds within the budget. The game must
// not be over.
func Best(p game.Position, b Budget) Choice {
	m := Baseline(p, b)
	return Choice{Move: m, Fish: p.Score(p.Turn()) + p.At(m.To).Fish()}
}
