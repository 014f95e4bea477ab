package penguins

import (
	"parlor/internal/game"
	"parlor/rules/penguins"
)

func (g *penguinsGame) finisher() *game.Finisher {
	return &game.Finisher{Chore: "collect your own fish", Check: g.checkParted, Player: searcher(best, 0)}
}

func (g *penguinsGame) checkParted() error {
	if !hasParted(g.Position()) {
		return game.TooEarly.Refuse("finish collects your fish once no other player can get to any of them.")
	}
	return nil
}

// hasParted reports whether no rival can get to a floe that the player in turn can.
// Floes only ever sink, so from then on no move of either changes what the other can do.
func hasParted(p penguins.Position) bool {
	if p.Phase() != penguins.Movement {
		return false
	}
	s := sea{p.Size(), p.At}
	for floe := range s.joinedTo(p.Penguins(p.Turn())...) {
		if s.hasRivalBeside(floe, p.Turn()) {
			return false
		}
	}
	return true
}
