package bot

import (
	"slices"
)

// This file finds which numbers a verdict needs.

// covers lists, in order, the covered spots that some numbers touch.
func (p *prover) covers(numbers []spot) []spot {
	var spots []spot
	for _, number := range numbers {
		spots = append(spots, p.neighbours(number, unknown)...)
	}
	slices.Sort(spots)
	return slices.Compact(spots)
}

// linked lists the numbers that are tied to some covered spots by the covers that they
// share, the nearest first. It stops once it has so many.
func (p *prover) linked(spots []spot, most int) (numbers []spot) {
	seen := make([]bool, len(p.status))
	queue := slices.Clone(spots)
	for i := 0; i < len(queue) && len(numbers) < most; i++ {
		for _, number := range p.neighbours(queue[i], open) {
			if !seen[number] {
				seen[number] = true
				numbers = append(numbers, number)
				queue = append(queue, p.neighbours(number, unknown)...)
			}
		}
	}
	return numbers
}

// supposing returns a field in which only some numbers count, with a given settled, and
// then all that one number at a time proves. It returns nil if a number cannot be met.
func (p *prover) supposing(numbers []spot, given *fact) *field {
	f := p.scratch
	f.copyFrom(p.field)
	f.active = append(f.active[:0], numbers...)
	p.work += len(f.status)/64 + 4*len(numbers)
	f.settle(given.at, [...]status{open, mined}[given.least])
	for before := -1; before != f.unknowns; {
		before = f.unknowns
		for _, number := range numbers {
			need, room := int(f.need[number]), f.unknownNear[number].count()
			if need < 0 || need > room {
				return nil
			}
			if need == 0 || need == room {
				for at := range f.members(f.unknownNear[number], number-f.stride-1) {
					f.settle(at, [...]status{open, mined}[min(need, 1)])
				}
			}
		}
	}
	return f
}

// rulesOut reports whether no arrangement fits some numbers, a given and, if total is
// set, the count of mines. What is too much work to count is not ruled out.
func (p *prover) rulesOut(numbers []spot, total bool, given *fact) bool {
	f := p.supposing(numbers, given)
	if f == nil {
		return true
	}
	parts, _ := p.countIn(f)
	if slices.ContainsFunc(parts, func(counted *part) bool { return len(counted.ways) == 0 }) {
		return true
	}
	if total {
		p.work += len(f.status) + len(parts)*p.view.Mines/8
	}
	return total && !slices.Contains(p.solver.totals(parts), p.view.Mines)
}

// countIn counts the parts of a field, and reports whether those are all of them.
func (p *prover) countIn(f *field) (parts []*part, exact bool) {
	p.solver.field, p.solver.work = f, 0
	parts, uncounted := p.solver.countParts()
	p.work += p.solver.work
	return parts, len(uncounted) == 0
}

// minimal drops numbers, the last first, for as long as the rest rule out a given.
// It tries long runs of them first, as most of a large field is beside the point.
func (p *prover) minimal(numbers []spot, total bool, given *fact) []spot {
	for run := max(len(numbers)/2, 1); run > 0; run /= 2 {
		for end := len(numbers); end > 0 && !p.tired(); end -= run {
			if rest := slices.Concat(numbers[:max(end-run, 0)], numbers[end:]); p.rulesOut(rest, total, given) {
				numbers = rest
			}
		}
	}
	return numbers
}
