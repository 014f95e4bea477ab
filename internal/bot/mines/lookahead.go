package mines

import (
	"cmp"
	"slices"
)

// mostSearchSteps bounds the work of looking ahead from one position.
const mostSearchSteps = 1_500_000

// tiny is the least difference of two chances that is more than rounding.
const tiny = 1e-9

// outcomes holds the odds after each number that a spot may show. They are
// counted one by one, since a poor guess is dropped before the last.
type outcomes struct {
	supposition
	after []*odds // by the mines among its unknown neighbours
}

// outcome returns the odds after a spot has shown so many mines more than are
// known round it, or nil if there is no work left to count them.
func (s *solver) outcome(o *odds, at spot, mines int) *odds {
	known := o.outcomes[at]
	if known == nil {
		if o.outcomes == nil {
			o.outcomes = map[spot]*outcomes{}
		}
		known = &outcomes{supposition: s.suppose(o, clue{[]spot{at}, 0}, clue{spots: s.neighbours(at, unknown)})}
		o.outcomes[at] = known
	}
	for len(known.after) <= mines {
		next := s.follow(known.supposition, len(known.after))
		if next == nil {
			return nil
		}
		next.opened = append(slices.Clip(o.opened), at)
		s.findRisks(next)
		known.after = append(known.after, next)
	}
	return known.after[mines]
}

// A search judges guesses by what they may lead to.
type search struct {
	*solver
	weights
}

// score returns the chance of living through the uncovering of a spot and the
// guesses that it leaves to be made. It gives up with 0 once that cannot beat
// floor, and for a dead spot: one whose number is known beforehand.
func (s search) score(o *odds, at spot, d depth, floor float64) float64 {
	safety := 1 - o.risk[at]
	score, unseen := 0.0, safety
	for mines := 0; unseen > tiny && mines <= len(s.around); mines++ {
		if score+unseen <= floor {
			return 0
		}
		next := s.outcome(o, at, mines)
		if next == nil {
			return 0
		}
		if next.total == 0 {
			continue
		}
		chance := next.total / o.total
		if chance > safety-tiny && safety < 1 {
			return 0
		}
		score += float64(chance * s.outlook(next, d))
		unseen -= chance
	}
	return score
}

// A depth is how much further a search may go.
type depth struct{ free, guesses int }

// outlook returns the chance of getting safely under way again from some odds.
func (s search) outlook(o *odds, d depth) float64 {
	safest := s.safest(o)
	if len(safest) == 0 {
		return 1
	}
	stuck := o.risk[safest[0]] > 0
	if !stuck && d.free > 0 && (len(safest) <= s.few || o.risk[safest[s.few]] > 0) {
		return s.score(o, safest[0], depth{d.free - 1, d.guesses}, 0)
	}
	if stuck && d.guesses > 0 {
		best := 0.0
		for _, at := range safest {
			best = max(best, s.score(o, at, depth{0, d.guesses - 1}, best))
		}
		if best > 0 {
			return best * (1 - s.deepStuck)
		}
	}
	outlook := 1.0
	if stuck {
		outlook -= s.stuck
	}
	for i, at := range safest {
		outlook -= float64(s.nextRisks[i] * o.risk[at])
	}
	return max(outlook, tiny)
}

// safest returns the few safest spots that have something to tell, in order.
func (s *solver) safest(o *odds) []spot {
	if o.safest != nil {
		return o.safest
	}
	best := make([]spot, 0, prospects+1)
	worst := 1.0
	for _, at := range s.spots {
		if o.risk[at] >= worst || slices.Contains(o.opened, at) || s.looksDead(o, at) {
			continue
		}
		place := len(best)
		for place > 0 && o.risk[best[place-1]] > o.risk[at] {
			place--
		}
		if best = slices.Insert(best, place, at); len(best) >= prospects {
			best = best[:prospects]
			worst = o.risk[best[prospects-1]]
		}
	}
	o.safest = best
	return best
}

// looksDead is a quick test for a dead spot: the doubtful spots round it are just
// those of some numbers nearby. It misses the harder cases.
func (s *solver) looksDead(o *odds, at spot) bool {
	doubtful := func(near spot) bool { return near != at && o.risk[near] > 0 && o.risk[near] < 1 }
	var unexplained patch // in the window that has at in row 3, column 3
	for i, step := range &s.around {
		if doubtful(at + step) {
			unexplained |= ring(i) << (2*8 + 2)
		}
	}
	for row := range spot(5) {
		for col := range spot(5) {
			number := at + (row-2)*s.stride + col - 2
			if s.doubt[number] == 0 && (number == at || s.status[number] != unknown || !slices.Contains(o.opened, number)) {
				continue
			}
			var seen patch
			for i, step := range &s.around {
				if doubtful(number + step) {
					seen |= ring(i) << uint(row*8+col)
				}
			}
			if seen&^unexplained == 0 {
				unexplained &^= seen
			}
		}
	}
	return unexplained == 0
}

// A candidate is a guess that is worth a closer look.
type candidate struct {
	at    spot
	worth float64 // its safety, with credit for the risk that must be run some time
	score float64
}

// candidates lists the guesses, the most promising first. Of the spots that are far
// from any clue it takes one for each number of neighbours, as the rest are alike.
func (s search) candidates(o *odds, fated []float64) []candidate {
	nearClue := make([]bool, len(s.status))
	for _, p := range o.parts {
		for _, b := range p.boxes {
			for _, at := range b.spots {
				nearClue[at] = true
				for _, step := range &s.around {
					nearClue[at+step] = true
				}
			}
		}
	}
	var list []candidate
	var taken [9]bool
	for _, at := range s.spots {
		if !nearClue[at] && fated[at] == 0 {
			neighbours := 0
			for _, step := range &s.around {
				if s.status[at+step] == unknown {
					neighbours++
				}
			}
			if taken[neighbours] {
				continue
			}
			taken[neighbours] = true
		}
		risk := o.risk[at]
		list = append(list, candidate{at: at, worth: 1 - risk + float64(s.fated*min(fated[at], risk, 1-risk))})
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	return list
}

// rank scores the candidates, and returns those within a margin of the best, best first.
func (s search) rank(o *odds, list []candidate, d depth, margin float64) []candidate {
	var ranked []candidate
	floor := 0.0
	for _, c := range list {
		if c.worth <= floor || s.work > mostSearchSteps {
			continue
		}
		credit := c.worth / (1 - o.risk[c.at])
		if c.score = float64(credit * s.score(o, c.at, d, floor/credit)); c.score > floor {
			ranked = append(ranked, c)
			floor = max(floor, c.score-margin+tiny)
		}
	}
	slices.SortStableFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return slices.DeleteFunc(ranked, func(c candidate) bool { return c.score < floor-2*tiny })
}

// best returns the best of some candidates, or the first if all are dead.
func (s search) best(o *odds, list []candidate) spot {
	ranked := s.rank(o, list, s.first, s.margin)
	if len(ranked) == 0 {
		return list[0].at
	}
	if len(ranked) > 1 {
		if again := s.rank(o, ranked[:min(len(ranked), s.finalists)], s.second, 0); len(again) > 0 {
			ranked = again
		}
	}
	return s.saferTwin(o, ranked[0].at)
}

// saferTwin returns a safer spot that is sure to be safe if the given one is, and
// so may as well be uncovered first; or else the given one.
func (s search) saferTwin(o *odds, at spot) spot {
	twin := at
	for _, other := range s.spots {
		mayBeMined := func(next *odds) bool { return next.total > 0 && next.risk[other] > 0 }
		if o.risk[other] < o.risk[twin]-tiny && !slices.ContainsFunc(o.outcomes[at].after, mayBeMined) && s.score(o, other, depth{}, 0) > 0 {
			twin = other
		}
	}
	return twin
}
