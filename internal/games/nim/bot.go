package nim

import (
	"context"

	"parlor/internal/game"
	"parlor/rules"
)

// bots are the computer players that --players can name.
var bots = game.Bots[position, move]{
	{Name: game.BotName, Choose: chooseBest},
	game.Random[position](),
}

func chooseBest(_ context.Context, p position, _ *rules.Rand) (move, error) {
	m, _ := best(p)
	return m, nil
}

// best returns a move, and whether it wins against any play. A move wins if it
// leaves heaps whose exclusive or is 0.
func best(p position) (m move, wins bool) {
	sum := 0
	for _, sticks := range p.heaps() {
		sum ^= sticks
	}
	for i, sticks := range p.heaps() {
		if left := sticks ^ sum; left < sticks {
			return move{heap: i + 1, sticks: sticks - left}, true
		}
	}
	return p.Moves()[0], false
}
