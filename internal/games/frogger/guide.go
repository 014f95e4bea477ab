package frogger

import (
	"parlor/internal/game"
	"parlor/internal/games/console"
)

func (g froggerGame) guide() game.Guide {
	return game.Guide{
		Aim:     "Get a frog to the top bank by hopping on the logs, never in the water.",
		Example: console.Example(g.Phase(), "tick 2"),
		Does:    "lets the logs drift. Then up hops",
		Keys:    "The arrows hop.",
	}
}
