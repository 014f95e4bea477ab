package frogger

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/rules"
	"parlor/rules/frogger"
)

// why finds the first hop or wait of a line that dooms a frog.
func (g froggerGame) why(ctx context.Context, line string) (game.Verdict, error) {
	m, err := g.Suppose(line)
	if err != nil {
		return game.Verdict{}, err
	}
	v := game.Verdict{Played: m.Last.String()}
	canCross := crossings{}
	if !canCross.from(m.Before.View()) {
		v.Reason = "this frog is lost whatever it does: " + noWayOut
		return v, nil
	}
	g.StepsOf(ctx, m.Before, *m.Last, func(step console.Step[frogger.Game]) {
		if !v.Mistake() && canCross.endsAt(&step) {
			v = judge("played so, the frog", &step)
		}
	})
	switch at := m.Position.View().Frog; {
	case v.Mistake():
	case m.Over():
		v.Reason = "it ends the game"
	default:
		v.Reason = "it leaves a frog at " + place(at) + ", with a way across"
		v.PlayedCells = []rules.Cell{at}
	}
	return v, ctx.Err()
}
