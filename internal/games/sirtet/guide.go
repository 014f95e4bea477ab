package sirtet

import (
	"fmt"

	"parlor/internal/game"
)

func (g *sirtetGame) guide() game.Guide {
	guide := game.Guide{
		Aim:  "Fill whole rows and columns to clear them. The game ends when no piece fits.",
		How:  "Type the number of a piece, and then the row and column of its top left.",
		Keys: "Drag a piece to the board, or use the arrows and Space; ] takes the next.",
	}
	if moves := g.Position().Moves(); len(moves) > 0 {
		move := moves[len(moves)/10] // not the first, whose three numbers are often the same
		if next, _ := g.Position().Play(move); next.Over() {
			return guide
		}
		guide.Example = move.String()
		const does = "puts piece %d with its top left at row %d, column %d"
		guide.Does = fmt.Sprintf(does, move.Piece, move.At.Row, move.At.Col)
	}
	return guide
}
