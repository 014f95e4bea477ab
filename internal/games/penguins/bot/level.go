package bot

import (
	"context"

	"parlor/rules"
	"parlor/rules/penguins"
)

// A strength says how far one level sees. It glances, unless it has positions to search.
type strength struct {
	glance    glance
	positions int
	// byChance is how many of its penguins, from the first, it places at random. Without
	// that luck, a level would hardly ever lose to the one below.
	byChance int
}

// strengths lists the levels below Best. They were chosen by playing games.
var strengths = [...]strength{
	1: {glance: glance{sight: 2}, byChance: penguins.MaxPenguins},
	2: {glance: glance{sight: 20, mindsRivals: true}},
	3: {positions: 14, byChance: penguins.MaxPenguins},
	4: {positions: 33},
	5: {positions: 10_000, byChance: 1},
}

// endingPositions is the least budget for an ending. The searches for those need
// about so many to look at every move once, and with fewer would throw fish away.
const endingPositions = 100

// AtLevel returns the move of a level from 1 to 5, each weaker than Best. The game
// must not be over. It stops with ctx.Err() if ctx is cancelled.
func AtLevel(ctx context.Context, p penguins.Position, level int, random *rules.Rand) (penguins.Move, error) {
	s := strengths[level]
	placing := p.Phase() == penguins.Placement
	if placing && len(p.Penguins(p.Turn())) < s.byChance {
		return rules.Pick(random, p.Moves()), ctx.Err()
	}
	if s.positions == 0 {
		return s.glance.choose(ctx, p, random)
	}
	budget := Budget{Positions: s.positions}
	if !placing && isEnding(p) {
		budget.Positions = max(budget.Positions, endingPositions)
	}
	choice, err := Best(ctx, p, budget)
	return choice.Move, err
}

// isEnding reports whether few floes, or none, are still open to both the mover and a rival.
func isEnding(p penguins.Position) bool {
	floes := 0
	for _, r := range newBoard(p).regions() {
		if r.contested() {
			floes += len(r.floes)
		}
	}
	return floes <= solvableFloes
}
