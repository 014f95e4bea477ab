package bot

import (
	"context"
	"math"
	"slices"

	"parlor/rules/penguins"
)

// A Comparison weighs a move against the best one.
type Comparison struct {
	Best  penguins.Move
	Loss  int  // the fish of lead that the move gives up
	Doubt int  // how much of Loss may be no more than the error of an estimate
	Exact bool // Best and Loss are proven
	Alone bool // no rival could reach the mover's ice
}

const (
	// comparePositions is the budget to find the best move, and again to weigh the two.
	comparePositions = 10_000
	// Among more than vastFloes, the searches skim, and so need less.
	vastFloes     = 200
	vastPositions = 2000
)

// The error of an estimate grows with the fish at stake. It is one fish in this many.
const (
	searchError = 40
	vastError   = 31
	planError   = 20
	crowdError  = 20 // several rivals are searched as one
	landError   = 8
)

// Compare weighs a legal move against the bot's own. It measures the two in the
// same way, so that neither gains from a deeper look. It stops with ctx.Err() if
// ctx is cancelled.
func Compare(ctx context.Context, p penguins.Position, played penguins.Move) (Comparison, error) {
	t := turn{board: newBoard(p), meter: newMeter(ctx, Budget{Positions: comparePositions})}
	r := t.atStake(played)
	if !t.placing() && !r.contested() && len(r.floes) <= plannableFloes && t.fitsWindow(r, t.bounds(r)) {
		return comparePlans(ctx, t.window(r), played), ctx.Err()
	}
	errorShare := searchError
	if r.isVast() {
		errorShare = vastError
		t.meter = newMeter(ctx, Budget{Positions: comparePositions / 2})
	}
	if t.rivals > 1 {
		errorShare = crowdError
	}
	choice, err := t.findBetter(ctx, p, r)
	c := Comparison{Best: choice.Move, Exact: choice.Exact}
	if err != nil || c.Best == played {
		return c, err
	}
	if r = t.atStake(played, c.Best); t.fitsWindow(r, t.bounds(r)) {
		c.Doubt = r.fish / errorShare
		loss, exact := t.compareSearches(r, c, played)
		c.Loss, c.Exact = loss, c.Exact && exact
	} else {
		afterBest, _ := p.Play(c.Best)
		afterPlayed, _ := p.Play(played)
		c.Loss, c.Exact, c.Doubt = leadByLand(afterBest, p.Turn())-leadByLand(afterPlayed, p.Turn()), false, r.fish/landError
	}
	if c.Loss = max(c.Loss, 0); c.Exact {
		c.Doubt = 0
	}
	return c, ctx.Err()
}

// findBetter returns the move to weigh another against.
func (t *turn) findBetter(ctx context.Context, p penguins.Position, r *region) (Choice, error) {
	if !r.isVast() {
		return Best(ctx, p, Budget{Positions: comparePositions})
	}
	if !t.fitsWindow(r, t.bounds(r)) {
		return Best(ctx, p, Budget{Positions: vastPositions / 2})
	}
	w := t.window(r)
	s := newLeadSearch(w, newMeter(ctx, Budget{Positions: vastPositions}))
	s.skims = true
	return Choice{Move: w.gameMove(s.run(&w.position).move)}, ctx.Err()
}

func (r *region) isVast() bool { return len(r.floes) > vastFloes }

// Reply is a quick Best, for showing how play could go on from a move.
func Reply(ctx context.Context, p penguins.Position) (Choice, error) {
	if newBoard(p).floes > vastFloes {
		return Best(ctx, p, Budget{Positions: vastPositions / 5})
	}
	return Best(ctx, p, Budget{Positions: comparePositions / 10})
}

// atStake returns the regions that a rival can reach, with those of some moves.
func (s *board) atStake(moves ...penguins.Move) *region {
	if s.placing() {
		return s.everything()
	}
	var joined region
	for _, r := range s.regions() {
		holds := func(m penguins.Move) bool { return slices.Contains(r.penguins[us], s.index(m.From)) }
		if r.contested() || slices.ContainsFunc(moves, holds) {
			joined.join(r)
		}
	}
	return &joined
}

// compareSearches deepens a search below each move, in step, until the budget is
// spent. A real loss lasts from one depth to the next, so it takes the lesser of the last two.
func (t *turn) compareSearches(r *region, c Comparison, played penguins.Move) (loss int, exact bool) {
	const growth = 4 // the least that a search grows by with one more move
	w := t.window(r)
	first, second := newLeadSearch(w, t.meter), newLeadSearch(w, t.meter)
	first.skims, second.skims = r.isVast(), r.isVast()
	previous := infinity
	for depth := 1; depth <= maxDepth; depth++ {
		if w.placesUnevenly(depth) {
			continue
		}
		first.guesses, second.guesses = 0, 0
		before := t.meter.left()
		below := node{depth: depth - 1, mover: us, alpha: -infinity, beta: infinity}
		gap := wholeFish(first.try(below, w.move(c.Best)) - second.try(below, w.move(played)))
		switch {
		case t.meter.spent:
			return loss, false
		case first.guesses+second.guesses == 0:
			return gap, true
		}
		loss, previous = min(gap, previous), gap
		isHarmless := depth > 1 && gap < c.Doubt*2/5
		cannotFinish := growth*(before-t.meter.left()) > t.meter.left()
		if r.isVast() && (isHarmless || cannotFinish) {
			break
		}
	}
	return loss, false
}

// newLeadSearch returns a search whose values are the lead alone.
func newLeadSearch(w *window, m *meter) *search {
	s := newSearch(&w.layout, m)
	s.line[0], s.fishWorth[us] = w.position, unit
	return s
}

// wholeFish rounds a value in units. The division is exact on any machine.
func wholeFish(value int) int { return int(math.Round(float64(value) / unit)) }

// comparePlans plans an island after each move, on equal budgets.
func comparePlans(ctx context.Context, w *window, played penguins.Move) Comparison {
	planFrom := func(p *position) plan {
		if !p.canMove(us) {
			return plan{exact: true}
		}
		return newPlanner(newMeter(ctx, Budget{Positions: comparePositions / 2})).plan(&w.layout, p)
	}
	planAfter := func(m move) plan {
		next := route{position: w.position}
		next.take(&w.layout, m)
		rest := planFrom(&next.position)
		rest.fish += int(next.eaten)
		return rest
	}
	whole := planFrom(&w.position)
	c := Comparison{Best: w.gameMove(whole.first), Exact: whole.exact, Alone: true}
	if c.Best == played {
		return c
	}
	best, other := planAfter(whole.first), planAfter(w.move(played))
	if c.Loss, c.Exact = max(best.fish-other.fish, 0), whole.exact && best.exact && other.exact; !c.Exact {
		c.Doubt = best.fish / planError
	}
	return c
}
