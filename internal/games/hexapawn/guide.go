package hexapawn

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

func (g *hexapawnGame) guide() game.Guide {
	guide := game.Guide{
		Aim:  "Get a pawn to the far row. Pawns step straight ahead, and capture diagonally.",
		How:  "Type the number of a pawn's cell, and then of the cell to move it to.",
		Keys: "Click a pawn and then a cell, or use the arrows and Space.",
	}
	if g.isClassic() && g.seatOf(hexapawn.Black).Name == learnerName {
		guide.Aim = "Get a pawn to the far row. On this board Black can always win, and the game is to see " +
			"how long the learner takes to find that out."
	} else if g.isClassic() {
		guide.Aim = "Get a pawn to the far row. On this board Black can always win, by playing well."
	}
	// Where some moves decide the game, to name or to avoid one would be a hint.
	if moves := g.Moves(); len(moves) > 0 && !canEndAtOnce(g.Position()) {
		guide.Example = moves[len(moves)/2]
		from, to, _ := strings.Cut(guide.Example, " ")
		guide.Does = "moves the pawn on " + from + " to " + to
	}
	return guide
}

// canEndAtOnce reports whether some move ends the game, or lets the answer end it.
func canEndAtOnce(p hexapawn.Position) bool {
	return slices.ContainsFunc(p.Moves(), func(move hexapawn.Move) bool {
		next, _ := p.Play(move) // it is legal
		return next.Over() || slices.ContainsFunc(next.Moves(), func(answer hexapawn.Move) bool {
			last, _ := next.Play(answer)
			return last.Over()
		})
	})
}

// isClassic reports whether the game began with three pawns a side on a board of 3x3.
func (g *hexapawnGame) isClassic() bool {
	classic, _ := hexapawn.New(rules.Size{Width: 3, Height: 3})
	start := g.After(0).Position
	return slices.Equal(start.Rows(), classic.Rows()) && start.Turn() == classic.Turn()
}
