// Package bot plays Tetris for points: it builds beside an open well, and
// clears four rows at a time.
package bot

import (
	"sync"

	"parlor/rules"
	"parlor/rules/tetris"
)

// Advice is a move and the reason for it.
type Advice struct {
	Move   rules.Presses // steers the falling piece, and ends with Down
	Reason string
}

var tunedPlayer = sync.OnceValue(func() player { return newPlayer(&tuned) })

// Choose returns the buttons that place the falling piece, from wherever it is.
func Choose(v tetris.View) rules.Presses {
	_, move := tunedPlayer().choose(&v)
	return move
}

// Advise returns the move of Choose, with its reason.
func Advise(v tetris.View) Advice {
	to, move := tunedPlayer().choose(&v)
	return Advice{Move: move, Reason: explain(&v, to)}
}
