package tetris

import (
	"parlor/internal/game"
	"parlor/internal/games/console"
)

func (g tetrisGame) guide() game.Guide {
	guide := game.Guide{
		Aim:     "Fill whole rows to clear them, and keep the stack low.",
		Example: console.Example(g.Phase(), "left 2 drop"),
		Does:    "moves the piece two columns and drops it",
		Keys:    "Left and Right steer, Space turns and Down drops.",
	}
	if g.modern {
		guide.Keys = "Left and Right steer, Up turns and Space drops."
	}
	return guide
}
