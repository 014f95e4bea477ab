// Package bot has the computer players of Penguins.
//
// Best splits the board into regions. It puts those that a rival can reach in a
// window of bitboards and searches them; when there are none, it plans a route
// round its own islands. docs/reference/bots.md tells more.
package bot

import (
	"context"
	"slices"

	"parlor/rules/penguins"
)

// A Choice is a move, and what should come of it.
type Choice struct {
	Move  penguins.Move
	Fish  int  // the final score that the mover can expect
	Exact bool // Fish is proven, not an estimate
}

// Best returns the strongest move that it finds within the budget. The game must
// not be over. It stops with ctx.Err() if ctx is cancelled.
func Best(ctx context.Context, p penguins.Position, b Budget) (Choice, error) {
	t := turn{game: p, board: newBoard(p), meter: newMeter(ctx, b)}
	if len(p.Moves()) == 1 {
		t.meter.shorten()
	}
	var choice Choice
	if t.placing() {
		choice = t.searchRegion(t.everything())
	} else {
		choice = t.move()
	}
	choice.Fish = p.Score(p.Turn()) + max(choice.Fish, p.At(choice.Move.To).Fish())
	return choice, ctx.Err()
}

// A turn is the search for one move. Its choices leave out the fish already eaten.
type turn struct {
	*board
	game  penguins.Position
	meter *meter
}

// usualYield returns about how many of a region's fish get eaten.
func usualYield(fish int) int { return fish * 4 / 5 }

// move plays where a rival can too, since an island of our own can wait.
func (t *turn) move() Choice {
	var contested region
	var islands []*region
	for _, r := range t.regions() {
		if r.contested() {
			contested.join(r)
		} else {
			islands = append(islands, r)
		}
	}
	if !contested.contested() {
		return t.planIslands(islands)
	}
	choice := t.searchRegion(&contested)
	for _, r := range islands {
		choice.Fish += usualYield(r.fish)
	}
	// A move to spare elsewhere can change who has to give way.
	choice.Exact = choice.Exact && t.mobile() == len(contested.penguins[us])+len(contested.penguins[them])
	return choice
}

// searchRegion searches a region, or as much of it as fits in a window.
func (t *turn) searchRegion(r *region) Choice {
	w := t.window(r)
	alone := t.rivals == 0 || !t.placing() && !r.contested()
	if solvable := t.rivals == 1 && len(r.floes) <= solvableFloes; !alone && !solvable {
		return t.searchTree(r, w)
	}
	v := newSearch(&w.layout, t.meter).run(&w.position)
	choice := Choice{Move: w.gameMove(v.move)}
	switch yield := usualYield(r.fish); {
	case !w.whole:
		choice.Fish = t.fairShare(r)
	case v.exact:
		choice.Fish, choice.Exact = v.fish(), true
	default:
		choice.Fish = min((yield+v.lead/unit)/2, r.fish)
	}
	return choice
}

// solvableFloes is about the largest region in which a game of two can be searched to its end.
const solvableFloes = 25

// searchTree searches the window of a region with each rival apart.
func (t *turn) searchTree(r *region, w *window) Choice {
	c := newCrowd(t.game, w)
	best, finals := newTree(&w.layout, c, t.meter).run()
	choice := Choice{Move: w.gameMove(best), Fish: t.fairShare(r)}
	if w.whole {
		choice.Fish = min(wholeFish(int(finals[0]-c.scores[0])), r.fish)
	}
	return choice
}

// fairShare returns what we would eat of a region if every penguin did as well.
func (s *board) fairShare(r *region) int {
	ours := len(r.penguins[us]) + s.toPlace[us]
	return usualYield(r.fish) * ours / (ours + len(r.penguins[them]) + s.toPlace[them]*s.rivals)
}

// planIslands plans the richest island, and the others while all can be proven.
func (t *turn) planIslands(islands []*region) Choice {
	slices.SortStableFunc(islands, func(a, b *region) int { return b.fish - a.fish })
	if len(islands[0].floes) > plannableFloes {
		choice := t.searchRegion(islands[0])
		choice.Fish, choice.Exact = 0, false
		for _, r := range islands {
			choice.Fish += usualYield(r.fish)
		}
		return choice
	}
	planner := newPlanner(t.meter)
	choice := Choice{Exact: true}
	for i, r := range islands {
		if i > 0 && (!choice.Exact || t.meter.spent) {
			choice.Fish, choice.Exact = choice.Fish+usualYield(r.fish), false
			continue
		}
		w := t.window(r)
		plan := planner.plan(&w.layout, &w.position)
		if i == 0 {
			choice.Move = w.gameMove(plan.first)
		}
		if choice.Exact = plan.exact && w.whole; !choice.Exact {
			plan.fish = max(plan.fish, usualYield(r.fish))
		}
		choice.Fish += plan.fish
	}
	return choice
}

// plannableFloes is about the largest island on which planning to the end does better
// than searching a few moves ahead.
const plannableFloes = 250
