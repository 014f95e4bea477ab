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
	if move.Placing {
		guide.Try = fmt.Sprintf("Try %s, which places a penguin on a floe with one fish.", move)
	} else {
		guide.Try = fmt.Sprintf("Try %s, which slides the penguin at %s to %s.", move, move.From, move.To)
	}
	return guide
}
