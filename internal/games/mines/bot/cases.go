package bot

import (
	"math"
	"slices"
)

// A refutation shows that a supposition leads to a number that cannot be met.
type refutation struct {
	supposed *fact
	inner    []*refutation // cases that are ruled out on the way
	clash    *fact
	proved   *fact // the opposite of what was supposed
}

// refute returns the refutation of a supposition by a chain of facts, or nil.
func (p *prover) refute(numbers []spot, givens []*fact, supposed *fact) *refutation {
	clash := p.derive(numbers, append(slices.Clip(givens), supposed), (*fact).impossible)
	if clash == nil {
		return nil
	}
	return &refutation{supposed: supposed, clash: clash, proved: suppose(supposed.at, 1-supposed.least)}
}

// refuteByCases is refute, but may first rule out a case of one other cell after another.
func (p *prover) refuteByCases(numbers []spot, supposed *fact) *refutation {
	var cases []*refutation
	var proved []*fact
	for {
		if r := p.refute(numbers, proved, supposed); r != nil {
			r.inner = neededCases(cases, r.clash)
			return r
		}
		next := p.bestCase(numbers, append(slices.Clip(proved), supposed))
		if next == nil {
			return nil
		}
		cases = append(cases, next)
		proved = append(proved, next.proved)
	}
}

// bestCase returns the case to rule out next, or nil: the shortest of those that end the
// proof if there are any, and otherwise the shortest of all.
func (p *prover) bestCase(numbers []spot, givens []*fact) (best *refutation) {
	const unfinished = 1000
	fewest := math.MaxInt
	for _, at := range p.covers(numbers) {
		if slices.ContainsFunc(givens, func(given *fact) bool { return given.at == at }) || p.tired() {
			continue
		}
		for mines := range 2 {
			r := p.refute(numbers, givens, suppose(at, mines))
			if r == nil || !slices.Contains(r.clash.support, r.supposed) {
				continue
			}
			steps := len(r.clash.support) + unfinished
			if rest := p.refute(numbers, givens, r.proved); rest != nil {
				steps = len(r.clash.support) + len(rest.clash.support)
			}
			if steps < fewest {
				best, fewest = r, steps
			}
		}
	}
	return best
}

// neededCases leaves out the cases that a clash does not rest on.
func neededCases(cases []*refutation, clash *fact) (needed []*refutation) {
	used := clash.support
	for _, r := range slices.Backward(cases) {
		if slices.Contains(used, r.proved) {
			needed = slices.Insert(needed, 0, r)
			used = slices.Concat(used, r.clash.support)
		}
	}
	return needed
}
