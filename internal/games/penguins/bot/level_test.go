package bot

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/canceltest"
	"parlor/rules"
	"parlor/rules/penguins"
)

func TestEveryLevelMakesALegalMoveThatRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPosition(t, rules.Size{Width: 5, Height: 4}, 3)
		level := rapid.IntRange(1, 5).Draw(t, "level")
		move := moveAt(p, level, 1)
		if !slices.Contains(p.Moves(), move) || moveAt(p, level, 1) != move {
			t.Fatalf("level %d played %s", level, move)
		}
	})
}

func TestASeedPicksOneOfALevelsBudgets(t *testing.T) {
	var picked []int
	for seed := range rules.Seed(40) {
		picked = append(picked, NewLevel(5, seed).positions)
	}
	slices.Sort(picked)
	if got := slices.Compact(picked); !slices.Equal(got, strengths[5].positions) {
		t.Errorf("40 games had the budgets %v", got)
	}
}

func moveAt(p penguins.Position, level int, seed rules.Seed) penguins.Move {
	random := rules.NewRand(seed)
	return must(NewLevel(level, seed).Choose(context.Background(), p, &random))
}

func TestAWalkGivesEachFloeToTheNearerSide(t *testing.T) {
	p := drawn(t, "A1232132B")
	step := must(p.ParseMove("a1 b1"))
	walk := newWalk(p, newMeter(t.Context(), Budget{}))
	for sight, want := range map[int][2]int{1: {2, 2}, 2: {5, 5}, 20: {7, 6}} {
		if got := walk.fishAfter(step, sight); got != want {
			t.Errorf("within %d steps the sides reach %v fish, want %v", sight, got, want)
		}
	}
}

func TestOnlyTheFirstLevelMissesALongRoute(t *testing.T) {
	// Six fish lie near on the left, and seven farther off on the right.
	p := drawn(t, "33A1111111.B")
	if move := moveAt(p, 1, 1); move.To.Col > 2 {
		t.Errorf("level 1 saw past its sight, and played %s", move)
	}
	for level := 2; level <= 5; level++ {
		if move := moveAt(p, level, 1); move.To.Col < 2 {
			t.Errorf("level %d played %s", level, move)
		}
	}
}

func TestGreedyTakesTheMostFishAndVariesAmongEquals(t *testing.T) {
	p := drawn(t, "31A23.B")
	columns := map[int]bool{}
	for seed := range rules.Seed(20) {
		random := rules.NewRand(seed)
		columns[Greedy(p, &random).To.Col] = true
	}
	if len(columns) != 2 || !columns[0] || !columns[4] {
		t.Errorf("it stopped in the columns %v", columns)
	}
}

func TestAGlanceCanBeCancelled(t *testing.T) {
	p := newGame(t, penguins.Random, rules.Size{Width: 100, Height: 100}, 2, 2, 1)
	random := rules.NewRand(1)
	if !canceltest.Check(t, func(ctx context.Context) error {
		_, err := NewLevel(2, 1).Choose(ctx, p, &random)
		return err
	}) {
		t.Error("the glance ended without checking its context often enough")
	}
}
