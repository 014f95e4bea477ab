package bot

import (
	"cmp"
	"slices"
)

// A candidate is a guess that is worth a closer look.
type candidate struct {
	at    spot
	worth float64 // its safety, with credit for the risk that must be run some time
	score float64
}

// lookAhead chooses a guess by its outcomes. A spot that is a mine only when it is
// in a 50/50 comes first: that risk must be run some time, and its number may help.
func (s search) lookAhead(o *odds, fiftyFifties []fiftyFifty) guess {
	forcedRisk := make([]float64, len(s.status))
	var forced []candidate
	for _, t := range fiftyFifties {
		for _, at := range slices.Concat(t.sides[:]...) {
			forcedRisk[at] += float64(s.inFiftyFifty * t.chance)
			c := candidate{at: at, worth: 1 - o.risk[at]}
			if t.chance > o.risk[at]*(1-tiny) && !slices.Contains(forced, c) && s.informative(o, at) {
				forced = append(forced, c)
			}
		}
		for _, at := range t.observers {
			forcedRisk[at] += float64(s.observingFiftyFifty * t.chance)
		}
	}
	if len(forced) > 0 {
		return guess{at: s.best(o, forced), reason: unavoidable}
	}
	return guess{at: s.best(o, s.candidates(o, forcedRisk)), reason: bestOutlook}
}

// candidates lists the guesses, the most promising first. Of the spots that are far
// from any clue it takes one for each number of neighbours, as the rest are alike.
func (s search) candidates(o *odds, forcedRisk []float64) []candidate {
	nearClue := make([]bool, len(s.status))
	for _, p := range o.parts {
		for _, at := range p.spots() {
			nearClue[at] = true
			for _, step := range &s.around {
				nearClue[at+step] = true
			}
		}
	}
	var list []candidate
	var taken [9]bool
	for _, at := range s.spots {
		if !nearClue[at] && forcedRisk[at] == 0 {
			neighbours := s.unknownsAround(at)
			if taken[neighbours] {
				continue
			}
			taken[neighbours] = true
		}
		risk := o.risk[at]
		bonus := min(forcedRisk[at], float64(s.inFiftyFifty*min(risk, 1-risk)))
		list = append(list, candidate{at: at, worth: 1 - risk + bonus})
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	return list
}

// rank scores the candidates, and returns those that pass the round, best first.
func (s search) rank(o *odds, list []candidate, r round) []candidate {
	var ranked []candidate
	floor := 0.0
	for _, c := range list {
		if c.worth <= floor || s.spent() {
			continue
		}
		credit := c.worth / (1 - o.risk[c.at])
		if c.score = float64(credit * s.score(o, c.at, r.depth, floor/credit)); c.score > floor && !s.spent() {
			ranked = append(ranked, c)
			floor = max(floor, c.score-r.margin+tiny)
		}
	}
	slices.SortStableFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	ranked = slices.DeleteFunc(ranked, func(c candidate) bool { return c.score < floor-2*tiny })
	return ranked[:min(len(ranked), r.places)]
}

// best looks further and further ahead at fewer and fewer candidates, and returns
// the last one left. If all are dead, or too much work, it returns the first.
func (s search) best(o *odds, list []candidate) spot {
	for _, r := range s.rounds {
		ranked := s.rank(o, list, r)
		if len(ranked) == 0 {
			break
		}
		if list = ranked; len(list) == 1 {
			break
		}
	}
	if !s.informative(o, list[0].at) {
		return list[0].at
	}
	return s.saferSpot(o, list[0].at)
}

// saferSpot returns a safer spot that is sure to be safe if the given one is, and
// so may as well be uncovered first; or else the given one.
func (s search) saferSpot(o *odds, at spot) spot {
	safer := at
	for _, other := range s.spots {
		mayBeMined := func(next *odds) bool { return next.total > 0 && next.risk[other] > 0 }
		isSafer := o.risk[other] < o.risk[safer]-tiny
		if isSafer && !slices.ContainsFunc(o.outcomes[at].after, mayBeMined) && s.informative(o, other) {
			safer = other
		}
	}
	return safer
}
