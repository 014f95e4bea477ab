package bot

import (
	"context"

	"parlor/rules"
	"parlor/rules/hexapawn"
)

// depths says how many turns each level looks ahead, counting both sides'. Level 1 is Easy.
var depths = [...]int{2: 1, 3: 3, 4: 7, 5: 11}

// levelBudget is in positions. It cuts the deepest levels short on a large board.
const levelBudget = 700_000

// whim is the most that chance adds to a guess, so that games differ. It is far less than a pawn.
const whim = 2 * stepWorth

// AtLevel returns the move of a level from 1 to 5, each weaker than Advise. The game
// must not be over. It stops with ctx.Err() if ctx is cancelled.
func AtLevel(ctx context.Context, p hexapawn.Position, level int, random *rules.Rand) (hexapawn.Move, error) {
	if level == 1 {
		return Easy(p, random), ctx.Err()
	}
	const tableCells = 20 // a shallow search needs only the table of a small board
	s := &search{ctx: ctx, table: newTable(min(p.Size().Area(), tableCells)), budget: levelBudget}
	b := boardOf(p)
	moves := choices(b)
	rules.Shuffle(random, moves)
	best := moves[0]
	for depth := 1; depth <= depths[level]; depth++ {
		found := s.lookAhead(b, moves, depth, random)
		if s.spent() {
			break
		}
		best = found
	}
	return best.in(p), ctx.Err()
}

// lookAhead returns the move that looks best at a depth. Chance never outweighs a proven result.
func (s *search) lookAhead(b board, moves []move, depth int, random *rules.Rand) (best move) {
	most := -won
	for _, m := range moves {
		// A move that falls short by more than a whim cannot be chosen, so a bound will do for it.
		least := max(most-whim, -won)
		score := -s.score(b.after(m), depth-1, 1, -won, -least)
		if max(score, -score) < decided {
			score += random.IntN(whim + 1)
		}
		if score > most {
			best, most = m, score
		}
	}
	return best
}
