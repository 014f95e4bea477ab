// Package nim is the smallest whole game, to be copied by whoever adds one. It is
// not in games.All, so parlor is built without it.
package nim

import (
	"fmt"

	"parlor/internal/game"
)

const (
	howToPlay = "Take turns to take any number of sticks from one heap. Whoever takes the last stick wins."
	usage     = "Type the number of a heap, then how many sticks to take from it."
)

// Kind describes the game.
var Kind = game.NewKind("nim", "Nim", "take the last stick", howToPlay, usage,
	func() game.Settings { return new(settings) },
	game.Extras{},
)

type settings struct {
	heaps   int
	players []string
}

func (s *settings) Options() []game.Option {
	return []game.Option{
		{Name: "heaps", Arg: "N", Help: "the heaps: 1 to 9", Default: "3", Value: game.Int(&s.heaps)},
		game.PlayersOption(&s.players, "human,bot", 2, bots.Names()),
	}
}

func (s *settings) Start(env *game.Env) (game.Game, error) {
	if s.heaps < 1 || s.heaps > mostHeaps {
		return nil, fmt.Errorf("--heaps must be 1 to %d, not %d", mostHeaps, s.heaps)
	}
	start := deal(s.heaps, env.Seed)
	return &nimGame{History: game.NewHistory(start), seats: bots.Seats(s.players, env.Seed)}, nil
}
