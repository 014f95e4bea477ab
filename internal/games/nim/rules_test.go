package nim

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

func withHeaps(heaps ...int) position {
	p := position{count: len(heaps)}
	copy(p.sticks[:], heaps)
	return p
}

func total(p position) (sticks int) {
	for _, heap := range p.heaps() {
		sticks += heap
	}
	return sticks
}

func TestRefusals(t *testing.T) {
	rulestest.Refusals(t, withHeaps(3, 0), map[string]rules.Code{
		"1":   rules.Syntax,
		"3 1": rules.OutOfBounds,
		"1 0": rules.OutOfBounds,
		"1 4": tooMany,
		"2 1": tooMany,
	})
	rulestest.Refusals(t, withHeaps(0), map[string]rules.Code{"1 1": rules.GameOver})
}

func TestTheRulesKeepTheContract(t *testing.T) {
	start := func(t *rapid.T) position {
		return deal(rapid.IntRange(1, mostHeaps).Draw(t, "heaps"), rulestest.Seed(t))
	}
	anyMove := func(t *rapid.T, _ position) move {
		near := rapid.IntRange(-1, 10)
		return move{heap: near.Draw(t, "heap"), sticks: near.Draw(t, "sticks")}
	}
	step := func(t *rapid.T, before position, m move, after position) {
		if total(after) != total(before)-m.sticks || after.turn == before.turn {
			t.Fatalf("%s leads from %v to %v", m, before, after)
		}
	}
	rulestest.Contract(t, start, anyMove, step)
}

// canWin tries every line of play.
func canWin(p position) bool {
	return slices.ContainsFunc(p.Moves(), func(m move) bool { return !canWin(rulestest.Must(p.Play(m))) })
}

func TestTheBotWinsWheneverASearchCan(t *testing.T) {
	for n := 1; n < 5*5*5; n++ {
		p := withHeaps(n/25, n/5%5, n%5)
		m, wins := best(p)
		if wins != canWin(p) || wins && canWin(rulestest.Must(p.Play(m))) {
			t.Errorf("on %v it plays %s, and expects to win: %v", p.heaps(), m, wins)
		}
	}
}
