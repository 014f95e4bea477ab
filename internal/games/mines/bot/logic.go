package bot

import (
	"context"
	"slices"
)

// A rule is a way to prove a cell safe. The simplest comes first.
type rule uint8

const (
	oneNumber    rule = iota // a number has all its mines
	twoNumbers               // a number gets all its mines from another
	noMinesLeft              // every mine has been found
	allNumbers               // no arrangement that fits the numbers has a mine there
	countOfMines             // nor has any that also fits the count of mines
)

// A finding is a spot that is sure to be safe. A prover can say why.
type finding struct {
	safe spot
	rule rule
}

// deduce settles the mines that one or two numbers prove, until it can prove some
// spots safe. It appends the findings, all by the simplest rule that gives any.
func (f *field) deduce(findings []finding) []finding {
	for {
		f.findMines()
		if findings = f.findFull(findings); len(findings) > 0 {
			return findings
		}
		before := f.minesLeft
		if findings = f.comparePairs(findings); len(findings) > 0 {
			return findings
		}
		if f.minesLeft == before {
			break
		}
	}
	if f.minesLeft == 0 {
		for _, at := range f.all(unknown) {
			findings = append(findings, finding{safe: at, rule: noMinesLeft})
		}
	}
	return findings
}

// findMines settles the neighbours of each number that needs them all.
func (f *field) findMines() {
	for _, number := range f.active {
		if f.unknownNear[number].count() == int(f.need[number]) {
			for at := range f.members(f.unknownNear[number], number-f.stride-1) {
				f.settle(at, mined)
			}
		}
	}
	f.active = slices.DeleteFunc(f.active, func(number spot) bool { return f.unknownNear[number] == 0 })
}

// findFull proves safe the neighbours of each number that needs no more mines.
func (f *field) findFull(findings []finding) []finding {
	for _, number := range f.active {
		if f.need[number] == 0 {
			for at := range f.members(f.unknownNear[number], number-f.stride-1) {
				findings = append(findings, finding{safe: at, rule: oneNumber})
			}
		}
	}
	return findings
}

// comparePairs looks for a number that must put so many mines in the cells it
// shares with another that they fill the other. Then the other's own cells are
// safe, and its own are mines. Those are settled only if nothing is safe.
func (f *field) comparePairs(findings []finding) []finding {
	var mines []spot
	for _, filler := range f.active {
		corner := filler - 3*f.stride - 3
		own := f.unknownNear[filler] << (2*8 + 2)
		for row := range spot(5) {
			for col := range spot(5) {
				full := corner + (row+1)*f.stride + col + 1
				other := f.unknownNear[full] << uint(row*8+col)
				if own&other == 0 || int(f.need[filler]-f.need[full]) != (own&^other).count() {
					continue
				}
				for at := range f.members(other&^own, corner) {
					findings = append(findings, finding{safe: at, rule: twoNumbers})
				}
				for at := range f.members(own&^other, corner) {
					mines = append(mines, at)
				}
			}
		}
	}
	for _, at := range mines {
		if len(findings) == 0 && f.status[at] == unknown {
			f.settle(at, mined)
		}
	}
	return findings
}

// prove returns the simplest findings that some spots are safe. If there are none, it
// settles every sure mine and returns the odds to guess by.
func (f *field) prove(ctx context.Context) ([]finding, *solver, *odds) {
	if findings := f.deduce(nil); len(findings) > 0 {
		return findings, nil, nil
	}
	s := newSolver(ctx, f)
	o := s.solve()
	if findings := s.findingsIn(o); len(findings) > 0 {
		return findings, nil, nil
	}
	for _, at := range s.spots {
		if o.exact && o.risk[at] == 1 {
			f.settle(at, mined)
		}
	}
	if f.unknowns < len(s.spots) {
		s = newSolver(ctx, f)
		o = s.solve() // without those mines, the parts are smaller
	}
	return nil, s, o
}

// findingsIn returns the findings that some odds hold, first those that need no count of mines.
func (s *solver) findingsIn(o *odds) []finding {
	var findings []finding
	for _, at := range s.spots {
		if o.risk[at] == 0 {
			findings = append(findings, finding{safe: at, rule: allNumbers})
		}
	}
	if len(findings) == 0 || !o.exact {
		return findings
	}
	alone := s.estimate(o.parts, nil)
	for i, p := range findings {
		if alone.risk[p.safe] > 0 {
			findings[i].rule = countOfMines
		}
	}
	slices.SortStableFunc(findings, func(a, b finding) int { return int(a.rule) - int(b.rule) })
	return findings
}

// settleAll settles every spot that simple logic proves, though it cannot know
// the numbers of the safe ones.
func (f *field) settleAll() {
	for findings := f.deduce(nil); len(findings) > 0; findings = f.deduce(findings[:0]) {
		f.settleSafe(findings)
	}
	if f.minesLeft == f.unknowns {
		for _, at := range f.all(unknown) {
			f.settle(at, mined)
		}
	}
}

func (f *field) settleSafe(findings []finding) {
	for _, p := range findings {
		if f.status[p.safe] == unknown {
			f.settle(p.safe, open)
		}
	}
}
