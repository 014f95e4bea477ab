package bot

// This file has the proofs that need the count of mines.

import (
	"slices"

	"parlor/internal/lists"
)

// mostAdded is the most numbers that a count goes through one by one. With more, it takes them in groups.
const mostAdded = 16

// byCount returns the proof by the total of mines and some numbers, all of which it needs.
func (p *prover) byCount(numbers []spot, opposite *fact) *Proof {
	proof := p.bySearch(numbers, opposite) // the total may fall in a gap between those that the numbers allow
	for _, add := range []func([]spot, *fact) ([]Step, []Claim){p.addFacts, p.addGroups} {
		steps, claims := add(numbers, opposite)
		if p.missesTotal(sumOf(claims)) {
			first := Step{Claim: p.claim(opposite), Kind: Suppose}
			last := Step{Claim: p.denial(opposite), Kind: Count, Premises: claims}
			proof = p.newProof(opposite, slices.Concat([]Step{first}, steps, []Step{last}))
			break
		}
	}
	proof.Total = true
	return proof
}

// missesTotal reports whether a claim needs more mines than there are, or leaves too little room for them.
func (p *prover) missesTotal(c Claim) bool {
	return c.Least > p.view.Mines || c.Most+p.unknowns-len(c.Cells) < p.view.Mines
}

// sumOf joins claims that share no cell.
func sumOf(claims []Claim) (sum Claim) {
	for _, c := range claims {
		sum = Claim{append(sum.Cells, c.Cells...), sum.Least + c.Least, sum.Most + c.Most}
	}
	return sum
}

// addFacts looks for facts that share no cell and together miss the total. It returns
// the steps to them, and their claims.
func (p *prover) addFacts(numbers []spot, opposite *fact) (steps []Step, claims []Claim) {
	if len(numbers) > mostAdded {
		return nil, nil
	}
	facts := []*fact{opposite}
	p.derive(numbers, facts, func(f *fact) bool {
		facts = append(facts, f)
		return false
	})
	mines := func(f *fact) int { return f.least }
	safeCells := func(f *fact) int { return f.cells.count() - f.most }
	for _, weight := range []func(*fact) int{mines, safeCells} {
		chosen := p.heaviest(facts, weight)
		if claims = lists.Map(chosen, p.claim); p.missesTotal(sumOf(claims)) {
			return p.factSteps(chainOf(chosen)), claims
		}
	}
	return nil, nil
}

// heaviest returns the facts that share no cell and weigh most together. Of two such sets, it
// prefers the one of fewer steps. It decides the cells in order, and remembers each rest.
func (p *prover) heaviest(facts []*fact, weight func(*fact) int) []*fact {
	type choice struct {
		facts []*fact
		merit int
	}
	const stepsPerWeight = 1000
	startingAt := map[spot][]*fact{}
	for _, f := range facts {
		if weight(f) > 0 {
			first := p.spotsOf(f.at, f.cells)[0]
			startingAt[first] = append(startingAt[first], f)
		}
	}
	known := map[string]choice{}
	var best func(free []spot) choice
	best = func(free []spot) choice {
		key := string(lists.Map(free, func(at spot) rune { return rune(at) }))
		if found, ok := known[key]; ok || len(free) == 0 || p.tired() {
			return found
		}
		p.work += len(free)
		found := best(free[1:])
		for _, f := range startingAt[free[0]] {
			own := p.spotsOf(f.at, f.cells)
			rest := slices.DeleteFunc(slices.Clone(free), func(at spot) bool { return slices.Contains(own, at) })
			if len(rest)+len(own) > len(free) {
				continue // some of its cells are taken
			}
			with := best(rest)
			if with.merit += stepsPerWeight*weight(f) - len(f.chain()); with.merit > found.merit {
				found = choice{append([]*fact{f}, with.facts...), with.merit}
			}
		}
		known[key] = found
		return found
	}
	var spots []spot
	for _, f := range facts {
		spots = append(spots, p.spotsOf(f.at, f.cells)...)
	}
	slices.Sort(spots)
	return best(slices.Compact(spots)).facts
}

// chainOf returns the steps that lead to several facts, each once.
func chainOf(facts []*fact) (chain []*fact) {
	for _, f := range facts {
		chain = f.addTo(chain)
	}
	return chain
}

// addGroups returns a step and a claim for each group of numbers, or none if one is too tangled.
func (p *prover) addGroups(numbers []spot, opposite *fact) (steps []Step, claims []Claim) {
	if !slices.Contains(p.covers(numbers), opposite.at) {
		claims = append(claims, p.claim(opposite))
	}
	for _, group := range p.groups(numbers) {
		least, most, ok := p.bounds(group, opposite)
		if !ok {
			return nil, nil
		}
		claim := Claim{p.cells(p.covers(group)), least, most}
		steps = append(steps, Step{Claim: claim, Kind: Group, Numbers: p.cells(group)})
		claims = append(claims, claim)
	}
	return steps, claims
}

// groups splits numbers into sets that share no covered spot.
func (p *prover) groups(numbers []spot) (groups [][]spot) {
	groupOf := map[spot]int{} // from 1, by covered spot
	for _, number := range numbers {
		joined := []spot{number}
		for _, at := range p.neighbours(number, unknown) {
			if i := groupOf[at]; i > 0 {
				joined, groups[i-1] = append(joined, groups[i-1]...), nil
			}
		}
		slices.Sort(joined)
		groups = append(groups, joined)
		for _, at := range p.covers(joined) {
			groupOf[at] = len(groups)
		}
	}
	return lists.Filter(slices.Values(groups), func(group []spot) bool { return group != nil })
}

// bounds returns the fewest and the most mines that some numbers can touch, given a
// fact. It reports whether it could count them.
func (p *prover) bounds(numbers []spot, given *fact) (least, most int, ok bool) {
	f := p.supposing(numbers, given)
	if f == nil {
		return 0, 0, false
	}
	for _, at := range p.covers(numbers) {
		if f.status[at] == mined {
			least++
			most++
		}
	}
	parts, exact := p.countIn(f)
	for _, counted := range parts {
		least += counted.least
		most += counted.most()
	}
	return least, most, exact
}
