package penguins

import (
	"parlor/internal/game"
	"parlor/rules"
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
	size := p.Size()
	reached := rules.NewGrid[bool](size)
	waiting := p.Penguins(p.Turn())
	for len(waiting) > 0 {
		cell := waiting[0]
		waiting = waiting[1:]
		isFloe := p.At(cell).Fish() > 0
		for _, step := range [...]rules.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			next := cell.Add(step)
			if !size.Contains(next) || reached.At(next) {
				continue
			}
			tile := p.At(next)
			isRival := tile.Owner() != 0 && tile.Owner() != p.Turn()
			if isRival && isFloe {
				return false
			}
			if tile.Fish() > 0 {
				reached.Set(next, true)
				waiting = append(waiting, next)
			}
		}
	}
	return true
}
