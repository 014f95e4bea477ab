package bot

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/mines"
)

// sameChance allows for rounding, but not in what is certain.
func sameChance(got, want float64) bool {
	return math.Abs(got-want) < 1e-12 && (got == 0) == (want == 0) && (got == 1) == (want == 1)
}

func TestOddsMatchBruteForce(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		v := smallGame(t).View()
		layouts := bruteForce(v)
		risk, exact, _ := Odds(t.Context(), v)
		for cell := range risk.Cells() {
			if want := bruteRisk(layouts, cell); !exact || !sameChance(risk.At(cell), want) {
				t.Fatalf("%s: risk %v, exact %v, want %v", cell, risk.At(cell), exact, want)
			}
		}
	})
}

func TestOutcomesMatchBruteForce(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		v := smallGame(t).View()
		layouts := bruteForce(v)
		s := newSolver(t.Context(), read(v))
		o := s.solve()
		at := rapid.SampledFrom(s.spots).Draw(t, "guess")
		for shown := range 9 {
			left := slices.DeleteFunc(slices.Clone(layouts), func(l mines.Layout) bool {
				return slices.Contains(l, s.cell(at)) || number(s.size, l, s.cell(at)) != shown
			})
			next := s.outcome(o, at, shown)
			if want := float64(len(left)) / float64(len(layouts)); math.Abs(next.total/o.total-want) > 1e-12 {
				t.Fatalf("a %d has chance %v, want %v", shown, next.total/o.total, want)
			}
			for _, other := range s.spots {
				if want := bruteRisk(left, s.cell(other)); len(left) > 0 && !sameChance(next.risk[other], want) {
					t.Fatalf("after a %d, %s has risk %v, want %v", shown, s.cell(other), next.risk[other], want)
				}
			}
		}
	})
}

func TestOddsOfLargeBoards(t *testing.T) {
	size := rules.Size{Width: 100, Height: 100}
	cells := slices.Collect(size.Cells())
	random := rules.NewRand(1)
	rules.Shuffle(&random, cells)
	scattered := func(mineCount, uncovered int) mines.Position {
		return peek(given(size, cells[:mineCount]), cells[mineCount:mineCount+uncovered])
	}
	for name, test := range map[string]struct {
		position mines.Position
		exact    bool
	}{
		"half mines":     {scattered(5000, 60), true},
		"nearly all":     {scattered(9900, 60), true},
		"too many parts": {scattered(3000, 600), false},
		"one wide part":  {lattice(size, 3000, 1), false},
	} {
		t.Run(name, func(t *testing.T) {
			p, v := test.position, test.position.View()
			risks, exact, _ := Odds(t.Context(), v)
			sum := 0.0
			for cell := range size.Cells() {
				risk := risks.At(cell)
				if sum += risk; !(risk >= 0 && risk <= 1) || risk == 0 && p.Mined(cell) || risk == 1 && !p.Mined(cell) {
					t.Fatalf("%s has risk %v; mined: %v", cell, risk, p.Mined(cell))
				}
			}
			if miss := math.Abs(sum/float64(v.Mines) - 1); exact != test.exact || miss > 0.1 || exact && miss > 1e-9 {
				t.Errorf("exact is %v, and the risks add up to %v of %d mines", exact, sum, v.Mines)
			}
			if err := p.Check(must(Advise(t.Context(), v)).Move); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestNothingIsRiskyBeforeTheMinesAreLaid(t *testing.T) {
	if risk, exact, _ := Odds(t.Context(), start(expertSize, expertMines, 1).View()); !exact || risk.Count(0) != expertSize.Area() {
		t.Errorf("%d cells are safe; exact: %v", risk.Count(0), exact)
	}
}
