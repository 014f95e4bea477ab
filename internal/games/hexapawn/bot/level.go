package bot

import (
	"context"

	"parlor/rules"
	"parlor/rules/hexapawn"
)

// AtLevel returns the move of a level from 1 to 5, each weaker than Advise. The game
// must not be over. It stops with ctx.Err() if ctx is cancelled.
func AtLevel(ctx context.Context, p hexapawn.Position, level int, random *rules.Rand) (hexapawn.Move, error) {
	if level == 1 {
		return Easy(p, random), nil
	}
	b := boardOf(p)
	s := &search{ctx: ctx, table: newTable(16), budget: guessBudget}
	best, _ := s.expand(b, rules.Pick(random, ordered(b, move{}, nil)), 2*level-3, 0, -won, won)
	return best.in(p), ctx.Err()
}
