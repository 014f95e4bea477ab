package bot

// This file follows a proof as a doubting reader would. It shares no code with the prover.

import (
	"fmt"
	"maps"
	"slices"

	"parlor/rules"
	"parlor/rules/mines"
)

// arrangements calls visit with each way to mine the cells of some claims that keeps
// them all, until it returns true. It reports whether that happened.
func arrangements(claims []Claim, visit func(mined map[rules.Cell]bool) bool) bool {
	mined := map[rules.Cell]bool{}
	var place func() bool
	place = func() bool {
		var next []rules.Cell // the undecided cells of the claim that has the least freedom
		freedom := 0
		for _, c := range claims {
			undecided := slices.DeleteFunc(slices.Clone(c.Cells), func(cell rules.Cell) bool {
				_, decided := mined[cell]
				return decided
			})
			count := minesIn(c.Cells, mined)
			if count > c.Most || count+len(undecided) < c.Least {
				return false
			}
			slack := min(c.Most-count, count+len(undecided)-c.Least)
			if len(undecided) > 0 && (next == nil || slack < freedom) {
				next, freedom = undecided, slack
			}
		}
		if next == nil {
			return visit(mined)
		}
		defer delete(mined, next[0])
		return slices.ContainsFunc([]bool{false, true}, func(mine bool) bool {
			mined[next[0]] = mine
			return place()
		})
	}
	return place()
}

func minesIn(cells []rules.Cell, mined map[rules.Cell]bool) (count int) {
	for _, cell := range cells {
		if mined[cell] {
			count++
		}
	}
	return count
}

func possible(claims ...Claim) bool {
	return arrangements(claims, func(map[rules.Cell]bool) bool { return true })
}

func follows(c Claim, grounds ...Claim) bool {
	fewer := Claim{c.Cells, 0, c.Least - 1}
	more := Claim{c.Cells, c.Most + 1, len(c.Cells)}
	return !possible(append(slices.Clone(grounds), fewer)...) && !possible(append(slices.Clone(grounds), more)...)
}

func opposite(c Claim) Claim { return Claim{c.Cells, 1 - c.Least, 1 - c.Least} }

// A checker holds what a proof has shown so far.
type checker struct {
	view  mines.View
	shown []Claim
	cases []int // the indexes in shown of the open suppositions
}

func (c *checker) covered(cells []rules.Cell) []rules.Cell {
	return slices.DeleteFunc(cells, func(cell rules.Cell) bool { return c.view.Tiles.At(cell).Uncovered() })
}

// read returns what some numbers say.
func (c *checker) read(numbers []rules.Cell) (claims []Claim) {
	for _, number := range numbers {
		value := int(c.view.Tiles.At(number))
		claims = append(claims, Claim{c.covered(slices.Collect(c.view.Tiles.Around(number))), value, value})
	}
	return claims
}

// fits reports whether an arrangement keeps some claims and, if total is set, the count of mines.
func (c *checker) fits(claims []Claim, total bool) bool {
	free := len(c.covered(slices.Collect(c.view.Tiles.Cells())))
	totals := map[int]bool{0: true}
	for _, island := range islands(claims) {
		sums := map[int]bool{}
		cells := 0
		arrangements(island, func(mined map[rules.Cell]bool) bool {
			cells = len(mined)
			count := minesIn(slices.Collect(maps.Keys(mined)), mined)
			for sum := range totals {
				sums[sum+count] = true
			}
			return !total
		})
		totals = sums
		free -= cells
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(totals)), func(sum int) bool {
		return !total || sum <= c.view.Mines && c.view.Mines <= sum+free
	})
}

// islands splits claims into sets that share no cell.
func islands(claims []Claim) (sets [][]Claim) {
	for _, c := range claims {
		overlaps := func(other Claim) bool {
			return slices.ContainsFunc(c.Cells, func(cell rules.Cell) bool { return slices.Contains(other.Cells, cell) })
		}
		joined := []Claim{c}
		sets = slices.DeleteFunc(sets, func(set []Claim) bool {
			touches := slices.ContainsFunc(set, overlaps)
			if touches {
				joined = append(joined, set...)
			}
			return touches
		})
		sets = append(sets, joined)
	}
	return sets
}

// step reports whether a step follows from its own numbers and premises, and takes it in.
func (c *checker) step(s Step, total bool) bool {
	for _, premise := range s.Premises {
		if !slices.ContainsFunc(c.shown, func(earlier Claim) bool { return follows(premise, earlier) }) {
			return false
		}
	}
	grounds := append(c.read(s.Numbers), s.Premises...)
	sound := true
	switch s.Kind {
	case Suppose:
		c.cases = append(c.cases, len(c.shown))
	case Read:
		sound = len(s.Numbers) == 1 && follows(s.Claim, grounds...)
	case Group:
		sound = follows(s.Claim, append(grounds, c.shown[0])...)
	case Search:
		sound = !c.fits(append(grounds, opposite(s.Claim)), total)
	case Clash:
		sound = len(s.Numbers) == 1 && !possible(grounds...) && c.closeCase(s.Claim)
	case Count:
		sound = total && c.missesTotal(s.Premises) && c.closeCase(s.Claim)
	}
	c.shown = append(c.shown, s.Claim)
	return sound
}

// closeCase forgets the last case, and reports whether a claim denies it.
func (c *checker) closeCase(denial Claim) bool {
	start := c.cases[len(c.cases)-1]
	supposed := c.shown[start]
	c.cases, c.shown = c.cases[:len(c.cases)-1], c.shown[:start]
	return len(supposed.Cells) == 1 && follows(denial, opposite(supposed))
}

// missesTotal reports whether claims that share no cell add up to too many mines, or too few.
func (c *checker) missesTotal(claims []Claim) bool {
	least, most := 0, len(c.covered(slices.Collect(c.view.Tiles.Cells())))
	for _, claim := range claims {
		least += claim.Least
		most -= len(claim.Cells) - claim.Most
	}
	return len(islands(claims)) == len(claims) && (least > c.view.Mines || most < c.view.Mines)
}

// checkProof returns what is wrong with a proof: a step that does not follow, or a number that is not needed.
func checkProof(v mines.View, p *Proof) error {
	c := &checker{view: v}
	for i, step := range p.Steps {
		cited := func(number rules.Cell) bool {
			return slices.Contains(p.Numbers, number) && v.Tiles.At(number).Uncovered()
		}
		if len(slices.DeleteFunc(slices.Clone(step.Numbers), cited)) > 0 || !c.step(step, p.Total) {
			return fmt.Errorf("step %d does not follow: %+v", i+1, step)
		}
	}
	verdict := Claim{[]rules.Cell{p.Cell}, 0, 0}
	if p.Mine {
		verdict = opposite(verdict)
	}
	if len(c.cases) > 0 || !follows(verdict, c.shown[len(c.shown)-1]) {
		return fmt.Errorf("the last step does not settle %s", p.Cell)
	}
	for i, number := range p.Numbers {
		rest := slices.Delete(slices.Clone(p.Numbers), i, i+1)
		if !c.fits(append(c.read(rest), opposite(verdict)), p.Total) {
			return fmt.Errorf("the number at %s is not needed", number)
		}
	}
	all := slices.DeleteFunc(slices.Collect(v.Tiles.Cells()), func(cell rules.Cell) bool { return !v.Tiles.At(cell).Uncovered() })
	if p.Total && !c.fits(append(c.read(all), opposite(verdict)), false) {
		return fmt.Errorf("the total is not needed")
	}
	return nil
}
