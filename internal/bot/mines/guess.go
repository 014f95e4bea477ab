package mines

import (
	"cmp"
	"slices"
)

// A motive is why one guess was chosen over the others.
type motive uint8

const (
	lowestRisk  motive = iota // by the estimate
	bestOutlook               // by looking ahead
	unavoidable               // waiting cannot help
	bestEnding                // by playing out every layout
)

// A guess is a spot to uncover when none is sure to be safe.
type guess struct {
	at     spot
	motive motive
	ending ending // for bestEnding
}

// guess chooses a guess.
func (s *solver) guess(o *odds) guess {
	if !o.exact {
		return guess{at: s.leastRisky(o), motive: lowestRisk}
	}
	if end, ok := s.playOutPocket(o); ok {
		return guess{at: end.guess, motive: unavoidable}
	}
	if end, ok := s.playOutBoard(o); ok {
		return guess{end.guess, bestEnding, end}
	}
	return search{s, tuned}.lookAhead(o, s.weighTosses(o))
}

func (s *solver) leastRisky(o *odds) spot {
	return slices.MinFunc(s.spots, func(a, b spot) int { return cmp.Compare(o.risk[a], o.risk[b]) })
}

// playOutPocket plays out the first part that is walled in and has a fixed number
// of mines. Nothing else on the board bears on it, and once it is gone the rest is
// easier to search.
func (s *solver) playOutPocket(o *odds) (ending, bool) {
	for _, p := range o.parts {
		if len(p.ways) > 1 || p.sum() > mostLayouts || p.area() > mostEndgameSpots || p.area() == s.unknowns {
			continue
		}
		spots := p.spots()
		outsider := func(at spot) bool { return !slices.Contains(spots, at) }
		if !slices.ContainsFunc(spots, func(at spot) bool { return slices.ContainsFunc(s.neighbours(at, unknown), outsider) }) {
			return s.playOut(spots, p.least, p.clues)
		}
	}
	return ending{}, false
}

func (p plan) spots() []spot {
	var spots []spot
	for _, b := range p.boxes {
		spots = append(spots, b.spots...)
	}
	return spots
}

func (s *solver) layouts(o *odds) float64 {
	in := o.interior
	return o.total / in.ways[0] * choose(in.cells, in.least)
}

// playOutBoard plays out the whole board, if it has few enough layouts left.
func (s *solver) playOutBoard(o *odds) (ending, bool) {
	if s.unknowns > mostEndgameSpots || s.layouts(o) > mostLayouts {
		return ending{}, false
	}
	var spots []spot
	var clues []clue
	for _, p := range o.parts {
		spots, clues = append(spots, p.spots()...), append(clues, p.clues...)
	}
	for _, at := range s.spots {
		if !slices.Contains(spots, at) {
			spots = append(spots, at)
		}
	}
	return s.playOut(spots, s.minesLeft, clues)
}

type weighedToss struct {
	toss
	chance float64
}

func (s *solver) weighTosses(o *odds) (all []weighedToss) {
	for _, t := range s.tosses() {
		all = append(all, weighedToss{t, s.chanceOf(t, o)})
	}
	return all
}

// lookAhead chooses a guess by its outcomes. A spot that is a mine only when it is
// in a 50/50 comes first: that risk must be run some time, and its number may help.
func (s search) lookAhead(o *odds, tosses []weighedToss) guess {
	fated := make([]float64, len(s.status))
	var forced []candidate
	for _, t := range tosses {
		for _, at := range slices.Concat(t.sides[:]...) {
			fated[at] += t.chance
			if t.chance > o.risk[at]*(1-tiny) && s.score(o, at, depth{}, 0) > 0 {
				forced = append(forced, candidate{at: at, worth: 1 - o.risk[at]})
			}
		}
		for _, at := range t.watchers {
			fated[at] += float64(s.watcher * t.chance)
		}
	}
	if len(forced) > 0 {
		return guess{at: s.best(o, forced), motive: unavoidable}
	}
	return guess{at: s.best(o, s.candidates(o, fated)), motive: bestOutlook}
}
