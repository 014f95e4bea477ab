package bot

import "slices"

// mostSearchSteps bounds the work of looking ahead from one position.
const mostSearchSteps = 1_000_000

func (s *solver) spent() bool { return s.work > mostSearchSteps || s.ctx.Err() != nil }

// tiny is the least difference of two chances that is more than rounding.
const tiny = 1e-9

// outcomes holds the odds after each number that a spot may show. They are
// counted one by one, since a poor guess is dropped before the last.
type outcomes struct {
	supposition
	after []*odds // by the mines among its unknown neighbours
}

// outcome returns the odds after a spot has shown that so many of its unknown
// neighbours are mines, or nil if there is no work left to count them.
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

// informative reports whether a guess is known to have more than one outcome.
func (s search) informative(o *odds, at spot) bool { return s.score(o, at, depth{}, 0) > 0 }

// A depth is how much further a search may go.
type depth struct {
	free    int // lone safe spots to uncover
	guesses int
}

// outlook returns the chance of surviving the next few moves from some odds.
func (s search) outlook(o *odds, d depth) float64 {
	safest := s.safest(o)
	if len(safest) == 0 {
		return 1
	}
	stuck := o.risk[safest[0]] > 0
	if !stuck && d.free > 0 && (len(safest) == 1 || o.risk[safest[1]] > 0) {
		return s.score(o, safest[0], depth{d.free - 1, d.guesses}, 0)
	}
	if stuck && d.guesses > 0 {
		best := 0.0
		for _, at := range safest {
			best = max(best, s.score(o, at, depth{d.free, d.guesses - 1}, best))
		}
		if best > 0 {
			return best
		}
	}
	outlook := 1.0
	for i, at := range safest {
		outlook -= float64(s.nextRisks[i] * o.risk[at])
	}
	return outlook
}

// safest returns the few safest spots whose numbers are not known beforehand, in order.
func (s *solver) safest(o *odds) []spot {
	if o.safest != nil {
		return o.safest
	}
	best := make([]spot, 0, outlookSpots+1)
	worst := 1.0
	for _, at := range s.spots {
		if o.risk[at] >= worst || slices.Contains(o.opened, at) || s.looksDead(o, at) {
			continue
		}
		place := len(best)
		for place > 0 && o.risk[best[place-1]] > o.risk[at] {
			place--
		}
		if best = slices.Insert(best, place, at); len(best) >= outlookSpots {
			best = best[:outlookSpots]
			worst = o.risk[best[outlookSpots-1]]
		}
	}
	o.safest = best
	return best
}

// looksDead is a quick test for a dead spot: the doubtful spots round it are just
// those of some numbers nearby. It misses the harder cases.
func (s *solver) looksDead(o *odds, at spot) bool {
	doubtful := func(near spot) bool { return near != at && o.risk[near] > 0 && o.risk[near] < 1 }
	s.work += 10
	var unexplained patch // in the window that has at in row 3, column 3
	for i, step := range &s.around {
		if doubtful(at + step) {
			unexplained |= ring(i) << (2*8 + 2)
		}
	}
	newlyOpened := func(number spot) bool {
		return number != at && s.status[number] == unknown && slices.Contains(o.opened, number)
	}
	for row := range spot(5) {
		for col := range spot(5) {
			number := at + (row-2)*s.stride + col - 2
			if s.unknownNear[number] == 0 && !newlyOpened(number) {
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
