// Package tetris plays Tetris for points.
package tetris

import (
	"parlor/rules"
	game "parlor/rules/tetris"
)

// Advice is a move and the reason for it.
type Advice struct {
	Move     rules.Presses // steers the falling piece, and ends with Down
	Reason   string
	Estimate bool
}

// Advise returns the move of Choose, with its reason.
func Advise(v game.View) Advice {
	return Advice{Move: Choose(v), Reason: "the piece lands lowest there", Estimate: true}
}

// Choose returns the buttons that place the falling piece.
func Choose(v game.View) rules.Presses {
	best, lowest := 0, -1
	for _, step := range []int{-1, 1} {
		for by := 0; v.Field.Fits(v.Piece.Moved(0, by)); by += step {
			if row := v.Field.Landed(v.Piece.Moved(0, by)).At.Row; row > lowest {
				best, lowest = by, row
			}
		}
	}
	return rules.Presses{}.Add(rules.Left, max(-best, 0)).Add(rules.Right, max(best, 0)).Add(rules.Down, 1)
}
