package bot

import (
	"slices"
	"testing"

	"parlor/internal/testkit/longtest"
	"parlor/rules"
	"parlor/rules/mines"
)

func TestNoGuessBoardsAreClearedWithoutRisk(t *testing.T) {
	longtest.Only(t)
	for _, test := range []struct{ width, height, mineCount, boards int }{
		{4, 4, 7, 8}, {9, 9, 10, 20}, {9, 9, 40, 5}, {30, 16, 99, 10}, {30, 16, 170, 4}, {4, 100, 150, 2}, {50, 50, 700, 1},
	} {
		size := rules.Size{Width: test.width, Height: test.height}
		random := rules.NewRand(1)
		for seed := range rules.Seed(test.boards) {
			first := rules.Pick(&random, slices.Collect(size.Cells()))
			move := uncovering(first)
			move.Layout = must(NoGuess(size, test.mineCount, first, seed))
			end, advice := follow(t, must(start(size, test.mineCount, 0).Play(move)))
			if !end.Won() || slices.ContainsFunc(advice, func(a Advice) bool { return a.Risk > 0 }) {
				t.Errorf("%+v, seed %d from %s needs a guess", test, seed, first)
			}
		}
	}
}

func TestNoGuessFollowsItsSeed(t *testing.T) {
	deal := func(seed rules.Seed) mines.Layout { return must(NoGuess(expertSize, expertMines, rules.Cell{}, seed)) }
	if first := deal(1); !slices.Equal(first, deal(1)) || slices.Equal(first, deal(2)) {
		t.Error("a seed should give one layout, and another seed another")
	}
}

func TestNoGuessRefuses(t *testing.T) {
	for _, test := range []struct {
		mineCount int
		first     rules.Cell
		want      string
	}{
		{241, rules.Cell{}, "a 30x16 board for logic alone takes at most 240 mines, not 241"},
		{0, rules.Cell{}, "a 30x16 board takes 1 to 471 mines, not 0"},
		{99, rules.Cell{Row: 16}, "a17 is off the board, which runs from a1 to ad16."},
	} {
		if _, err := NoGuess(expertSize, test.mineCount, test.first, 1); err == nil || err.Error() != test.want {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func BenchmarkNoGuessExpert(b *testing.B) {
	cells := slices.Collect(expertSize.Cells())
	for i := 0; b.Loop(); i++ {
		must(NoGuess(expertSize, expertMines, cells[i%len(cells)], rules.Seed(i)))
	}
}
