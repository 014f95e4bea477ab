package bot

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/sirtet"
)

func TestRiskHalvesWithWorth(t *testing.T) {
	for worth, want := range map[int]int64{-5: certain, 0: certain, 500: certain * 3 / 4, 3000: certain / 8, 900_000: 0} {
		if got := riskOf(worth); got != want {
			t.Errorf("worth %d: got %d, want %d", worth, got, want)
		}
	}
}

func TestQuickSearchesAgreeWithTheFullOne(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := cluttered(t, standard, smallHand)
		v := p.View()
		b := newBoard[oneWord](v.Board.Size)
		free, h := b.freeCells(v.Board), handOf(b, v.Hand)
		fits := mostPlaced(p, smallHand) == smallHand
		if b.canPlace(free, h, 0) != fits {
			t.Fatalf("canPlace on %v: want %v", p.Rows(), fits)
		}
		if fits && b.playQuickly(free, h, 1).placed != 1<<smallHand-1 {
			t.Fatalf("the beam left pieces over on %v", p.Rows())
		}
	})
}

func TestSampledHandsGiveTheTrueShare(t *testing.T) {
	grid := must(sirtet.ParseBoard("....++.+\n....+.++\n....++..\n+.++.+.+\n.++.+..+\n+.+.++.+\n++.+..+.\n.+.++.++"))
	b, random := newBoard[oneWord](standard), rules.NewRand(1)
	free, want := b.freeCells(grid), 0.0
	for _, x := range b.dealt {
		for _, y := range b.dealt {
			for _, z := range b.dealt {
				if !b.canPlace(free, hand[oneWord]{&x.shape, &y.shape, &z.shape}, 0) {
					want += float64(x.ways*y.ways*z.ways) / math.Pow(float64(len(allPieces)), smallHand)
				}
			}
		}
	}
	if got := float64(b.stuckShare(free, b.sampleHands(&random, 20_000))) / certain; math.Abs(got/want-1) > 0.1 {
		t.Errorf("got %.4f, want %.4f", got, want)
	}
}

func TestLookaheadOverrulesAWrongWorth(t *testing.T) {
	b := newBoard[oneWord](standard)
	scattered := must(sirtet.ParseBoard("+...+...\n..+...+.\n.+...+..\n...+...+\n+...+...\n..+...+.\n.+...+..\n...+...+"))
	paths := []path[oneWord]{{free: b.freeCells(scattered), worth: 6000}, {free: b.all, worth: 5900}}
	if b.safest(t.Context(), paths).free != b.all {
		t.Error("scattered blocks were preferred to an empty board")
	}
}

func TestPathsLeaveDifferentPositions(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		v := cluttered(t, standard, smallHand).View()
		paths := newBoard[oneWord](v.Board.Size).bestPaths(t.Context(), v)
		for i, p := range paths {
			if slices.ContainsFunc(paths[:i], func(q path[oneWord]) bool { return q.free == p.free || q.worth < p.worth }) {
				t.Fatalf("path %d is a repeat, or out of order", i)
			}
		}
	})
}
