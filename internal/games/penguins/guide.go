package penguins

import (
	"fmt"

	"parlor/internal/game"
)

func (g *penguinsGame) guide() game.Guide {
	guide := game.Guide{
		Aim: "Eat the most fish. Place your penguins, then slide them along rows and columns. " +
			"The floe that a penguin leaves sinks.",
		Keys: "Click a floe, or use the arrows and Space.",
	}
	moves := g.Position().Moves()
	if len(moves) == 0 {
		return guide
	}
	move := moves[len(moves)/2]
	guide.Example = move.String()
	guide.Does = fmt.Sprintf("slides the penguin at %s to %s", move.From, move.To)
	if move.Placing {
		guide.Does = "places a penguin on a floe with one fish"
	}
	return guide
}
