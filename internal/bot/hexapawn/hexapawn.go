// Package hexapawn plays Hexapawn.
package hexapawn

import (
	game "parlor/rules/hexapawn"
)

// Advice is a move and the reason for it.
type Advice struct {
	Move     game.Move
	Reason   string
	Estimate bool // the move is not proven best
}

// Advise returns the best move that it finds in a game that is not over.
func Advise(p game.Position) Advice {
	if m, ok := winAtOnce(p); ok {
		return Advice{Move: m, Reason: m.String() + " wins at once"}
	}
	m := p.Moves()[0]
	return Advice{Move: m, Reason: m.String() + " is legal", Estimate: true}
}
