package bot

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"parlor/rules"
	"parlor/rules/mines"
)

// unknownTotal is a count of mines from which no rule draws any conclusion.
const unknownTotal = -1

// Totals lists, in order, the counts of mines that fit some tiles. If none does, its
// error names a number that cannot be met. The rest of the bot takes for granted that
// a layout fits, so a position from outside a game must come here first.
//
// Where the numbers are too tangled to count, it may pass what is impossible, but it
// never refuses what is possible. It stops with ctx.Err() if ctx is cancelled.
func Totals(ctx context.Context, tiles rules.Grid[mines.Tile]) ([]int, error) {
	f := read(mines.View{Tiles: tiles, Mines: unknownTotal})
	numbers := f.all(open)
	refuse := func(number spot, why string) error {
		return fmt.Errorf("no layout fits: the %d at %s %s", tiles.At(f.cell(number)), f.cell(number), why)
	}
	unmet := func(number spot) bool { return f.need[number] < 0 || int(f.need[number]) > f.unknownsAround(number) }
	if i := slices.IndexFunc(numbers, unmet); i >= 0 {
		return nil, refuse(numbers[i], "touches too few covered cells")
	}
	const conflict = "cannot be met along with the other numbers"
	f.settleAll()
	if i := slices.IndexFunc(numbers, unmet); i >= 0 {
		return nil, refuse(numbers[i], conflict)
	}
	s := newSolver(ctx, f)
	var parts []*part
	for _, plan := range s.planner.split(s.clues()) {
		if c, found := s.findConflict(plan.clues, mostSteps); found {
			return nil, refuse(f.numberOf(c), conflict)
		}
		parts = append(parts, s.countLoosely(plan)...)
	}
	return s.totals(parts), ctx.Err()
}

// findConflict returns a clue that cannot be met along with those before it. If the
// clues take more steps than allowed, it looks within each half of them.
func (s *solver) findConflict(clues []clue, allowed int) (c clue, found bool) {
	impossible := func(p *part) bool { return p != nil && len(p.ways) == 0 }
	whole := s.count(s.planner.whole(clues), allowed)
	if impossible(whole) {
		last := sort.Search(len(clues)-1, func(i int) bool {
			return impossible(s.count(s.planner.whole(clues[:i+1]), allowed))
		})
		return clues[last], true
	}
	if whole != nil || len(clues) == 1 || s.ctx.Err() != nil {
		return clue{}, false
	}
	const halfSteps = mostSteps / 30
	if c, found = s.findConflict(clues[:len(clues)/2], halfSteps); found {
		return c, true
	}
	return s.findConflict(clues[len(clues)/2:], halfSteps)
}

// numberOf returns a number that gives a clue.
func (f *field) numberOf(c clue) spot {
	return f.active[slices.IndexFunc(f.active, func(number spot) bool {
		return int(f.need[number]) == c.mines && slices.Equal(f.neighbours(number, unknown), c.spots)
	})]
}

// countLoosely counts a plan. If that is too much work, it counts only some of its
// clues that share no spot, which still bound the mines.
func (s *solver) countLoosely(p plan) []*part {
	if whole := s.count(p, mostSteps); whole != nil {
		return []*part{whole}
	}
	var parts []*part
	taken := map[spot]bool{}
	for _, c := range p.clues {
		if slices.ContainsFunc(c.spots, func(at spot) bool { return taken[at] }) {
			continue
		}
		for _, at := range c.spots {
			taken[at] = true
		}
		parts = append(parts, &part{plan: s.planner.whole([]clue{c}), tally: tally{c.mines, []float64{1}}})
	}
	return parts
}

// totals lists the counts of mines that the parts, the settled mines and the other
// unknown spots can make together.
func (s *solver) totals(parts []*part) []int {
	possible := tally{len(s.all(mined)), []float64{1}}
	free := s.unknowns
	for _, p := range parts {
		possible, free = possible.join(p.tally), free-p.area()
		for i, ways := range possible.ways {
			possible.ways[i] = min(ways, 1) // the true number could overflow
		}
	}
	possible = possible.join(tally{0, slices.Repeat([]float64{1}, free+1)})
	var totals []int
	for i, ways := range possible.ways {
		if ways > 0 {
			totals = append(totals, possible.least+i)
		}
	}
	return totals
}
