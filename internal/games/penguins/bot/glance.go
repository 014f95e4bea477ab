package bot

import (
	"context"
	"slices"

	"parlor/rules"
	"parlor/rules/penguins"
)

// A glance looks one move ahead. It gives each floe in sight to the side that can step
// to it first, and takes the move after which it has the most fish, eaten or given.
type glance struct {
	sight       int  // in steps from a penguin
	mindsRivals bool // the fish that go to rivals count against a move
}

// glancePositions is far more than a 10x10 board needs. On a huge one, some moves go unseen.
const glancePositions = 10_000

func (g glance) choose(ctx context.Context, p penguins.Position, random *rules.Rand) (penguins.Move, error) {
	walk := newWalk(p, newMeter(ctx, Budget{Positions: glancePositions}))
	moves := p.Moves()
	rules.Shuffle(random, moves) // so that chance picks among equals
	best, most := moves[0], -infinity
	for _, move := range moves {
		fish := walk.fishAfter(move, g.sight)
		worth := p.At(move.To).Fish() + fish[us]
		if g.mindsRivals {
			worth -= fish[them]
		}
		if worth > most {
			best, most = move, worth
		}
		if walk.meter.spent {
			break
		}
	}
	return best, ctx.Err()
}

// A walk spreads out from every penguin at once, a step at a time.
type walk struct {
	*board
	meter   *meter
	reached []bool // by tile
	visits  []visit
}

// A visit is a tile, and who got there first in how many steps.
type visit struct {
	at, steps int
	by        side
}

func newWalk(p penguins.Position, m *meter) *walk {
	s := newBoard(p)
	return &walk{board: s, meter: m, reached: make([]bool, len(s.fish))}
}

// fishAfter returns the fish that each side reaches first within so many steps, after a move of ours.
func (w *walk) fishAfter(move penguins.Move, mostSteps int) (fish [2]int) {
	w.begin(move)
	for i := 0; i < len(w.visits) && w.visits[i].steps < mostSteps; i++ {
		from := w.visits[i]
		for _, step := range w.steps() {
			at := from.at + step
			if w.fish[at] > 0 && !w.reached[at] {
				w.add(visit{at: at, steps: from.steps + 1, by: from.by})
				fish[from.by] += int(w.fish[at])
			}
		}
	}
	w.meter.charge(len(w.visits))
	return fish
}

// begin forgets the last walk, and puts the penguins where a move leaves them.
// The rivals go first, since they are next in turn.
func (w *walk) begin(move penguins.Move) {
	for _, old := range w.visits {
		w.reached[old.at] = false
	}
	w.visits = w.visits[:0]
	for _, at := range w.penguins[them] {
		w.add(visit{at: at, by: them})
	}
	for _, at := range w.penguins[us] {
		if move.Placing || at != w.index(move.From) {
			w.add(visit{at: at, by: us})
		}
	}
	w.add(visit{at: w.index(move.To), by: us})
}

func (w *walk) add(v visit) {
	w.reached[v.at] = true
	w.visits = append(w.visits, v)
}

// Greedy returns a move that eats the most fish, by chance among equals. The game must not be over.
func Greedy(p penguins.Position, random *rules.Rand) penguins.Move {
	moves := p.Moves()
	rules.Shuffle(random, moves)
	return slices.MaxFunc(moves, func(a, b penguins.Move) int { return p.At(a.To).Fish() - p.At(b.To).Fish() })
}
