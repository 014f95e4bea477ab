package tetris

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/rules"
	"parlor/rules/tetris"
)

// why judges where a line lands the falling piece, which it drops if the line leaves it
// in the air. It stops at that landing, since the pieces to come are hidden.
func (g tetrisGame) why(ctx context.Context, line string) (game.Verdict, error) {
	m, err := g.Suppose(line)
	if err != nil {
		return game.Verdict{}, err
	}
	var t turn
	landed := false
	dropped := slices.Clone(*m.Last).Add(rules.Down, 1)
	g.StepsOf(ctx, g.Position(), dropped, func(step console.Step[tetris.Game]) {
		if !landed {
			landed = t.add(&step)
		}
	})
	if !landed && m.Over() {
		return game.Verdict{Played: m.Last.String(), Reason: "it ends the game"}, ctx.Err()
	}
	if !landed {
		return game.Verdict{Played: m.Last.String(), Reason: "it lands no piece"}, ctx.Err()
	}
	return g.judge(ctx, &t), ctx.Err()
}
