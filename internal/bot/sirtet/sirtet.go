// Package sirtet plays SIRTET.
package sirtet

import game "parlor/rules/sirtet"

// Advice is a move and the reason for it.
type Advice struct {
	Move     game.Move
	Reason   string
	Estimate bool
}

// Advise returns a move in a game that is not over.
func Advise(v game.View) Advice {
	return Advice{Move: Greedy(v), Reason: "it scores the most points now", Estimate: true}
}
