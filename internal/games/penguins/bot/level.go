package bot

import (
	"context"

	"parlor/rules"
	"parlor/rules/penguins"
)

// A strength says how far one level sees. It glances, unless it has positions to search.
type strength struct {
	glance glance
	// positions lists its budgets. A game's seed picks one, for all of that game. With
	// one budget each, the top levels would win over nine games in ten from the one below.
	positions []int
	// byChance is how many of its penguins, from the first, it places at random. Without
	// that luck, a level would hardly ever lose to the one below.
	byChance int
}

// strengths lists the levels below Best. They were chosen by playing games.
var strengths = [...]strength{
	1: {glance: glance{sight: 2}, byChance: penguins.MaxPenguins},
	2: {glance: glance{sight: 20, mindsRivals: true}},
	3: {positions: []int{14}, byChance: penguins.MaxPenguins},
	4: {positions: []int{14, 100, 1000, 10_000, 28_000}, byChance: penguins.MaxPenguins},
	5: {positions: []int{50, 500, 10_000, 28_000}},
}

// endingPositions is the least budget for an ending. The searches for those need
// about so many to look at every move once, and with fewer would throw fish away.
const endingPositions = 100

// A Level is a player that is weaker than Best, as it plays throughout one game.
type Level struct {
	strength  strength
	positions int // of this game; 0 if it glances
}

// NewLevel returns a level from 1 to 5, for the game with this seed.
func NewLevel(level int, seed rules.Seed) Level {
	l := Level{strength: strengths[level]}
	if budgets := l.strength.positions; budgets != nil {
		random := rules.NewRand(seed.Derive(-1 - level)) // the moves draw on the numbers from 0
		l.positions = rules.Pick(&random, budgets)
	}
	return l
}

// Choose returns the level's move. The game must not be over. It stops with ctx.Err()
// if ctx is cancelled.
func (l Level) Choose(ctx context.Context, p penguins.Position, random *rules.Rand) (penguins.Move, error) {
	s := l.strength
	placing := p.Phase() == penguins.Placement
	if placing && len(p.Penguins(p.Turn())) < s.byChance {
		return rules.Pick(random, p.Moves()), ctx.Err()
	}
	if l.positions == 0 {
		return s.glance.choose(ctx, p, random)
	}
	budget := Budget{Positions: l.positions}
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
