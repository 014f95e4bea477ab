package mines

import (
	"slices"
	"testing"

	"parlor/internal/games/mines/bot"
	"parlor/internal/testkit/longtest"
	"parlor/rules"
)

// Run with -v, it prints the figures of docs/reference/bots.md.
func TestHardPuzzlesHaveShortProofs(t *testing.T) {
	longtest.Only(t)
	const seed, each = 9001, 500
	for _, level := range []int{3, 4} {
		random := rules.NewRand(seed)
		short := 0
		for made := 0; made < each; {
			position := proposePuzzle(level, &random)
			if position == "" {
				continue
			}
			made++
			view := must(openPuzzle(position)).(minesPuzzle).Position().View()
			steps := must(bot.Advise(t.Context(), view)).Proof.Steps
			isLeap := func(step bot.Step) bool { return len(step.Numbers) > 1 }
			if len(steps) <= 6 && !slices.ContainsFunc(steps, isLeap) {
				short++
			}
		}
		t.Logf("level %d: %d of %d take six steps or fewer", level, short, each)
		if 100*short < 95*each {
			t.Errorf("level %d: only %d of %d proofs are short", level, short, each)
		}
	}
}
