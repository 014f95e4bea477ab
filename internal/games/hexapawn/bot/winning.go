package bot

import (
	"context"

	"parlor/rules/hexapawn"
)

// winningBudget is small, since a position that needs more is beyond a person too.
const winningBudget = 200_000

// Winning returns every move that wins against best play, in a game that is not over.
// It returns none unless it can prove of each legal move whether it wins.
func Winning(ctx context.Context, p hexapawn.Position) []hexapawn.Move {
	b := boardOf(p)
	s := &search{ctx: ctx, table: newTable(min(p.Size().Area(), 24)), budget: winningBudget}
	var winning []hexapawn.Move
	for _, m := range choices(b) {
		if s.score(b.after(m), toTheEnd, 1, -1, 1) < 0 {
			winning = append(winning, m.in(p))
		}
		if s.spent() {
			return nil
		}
	}
	return winning
}
