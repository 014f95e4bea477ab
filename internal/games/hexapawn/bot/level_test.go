package bot

import (
	"context"
	"testing"

	"parlor/internal/testkit/canceltest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

// A level may not see who wins, but a win that is within its sight it never lets go.
func TestALevelKeepsAWinThatItCanSee(t *testing.T) {
	random := rules.NewRand(1)
	movesInSight := [...]int{1: 1, 2: 1, 3: 2, 4: 4, 5: 6}
	wins := 0
	for range 15 {
		for p := opening(4, 4); !p.Over(); p = rulestest.Must(p.Play(rules.Pick(&random, p.Moves()))) {
			proof := rulestest.Must(ProveQuickest(t.Context(), p))
			for level := 1; level <= 5; level++ {
				move := rulestest.Must(AtLevel(t.Context(), p, level, &random))
				after := rulestest.Must(p.Play(move))
				if proof.Winner != p.Turn() || proof.Moves > movesInSight[level] {
					continue
				}
				wins++
				if rulestest.Must(Prove(t.Context(), after)).Winner != p.Turn() {
					t.Fatalf("level %d throws away a win in %d with %s: %v", level, proof.Moves, move, p.Rows())
				}
			}
		}
	}
	if wins < 100 {
		t.Errorf("only %d wins were in sight", wins)
	}
}

func TestLevelsVaryTheirOpenings(t *testing.T) {
	for level := 1; level <= 4; level++ {
		moves := map[hexapawn.Move]bool{}
		for seed := range rules.Seed(6) {
			random := rules.NewRand(seed)
			moves[rulestest.Must(AtLevel(t.Context(), opening(5, 6), level, &random))] = true
		}
		if len(moves) < 2 {
			t.Errorf("level %d always opens with %v", level, moves)
		}
	}
}

func TestALevelCanBeCancelled(t *testing.T) {
	p := opening(8, 8)
	random := rules.NewRand(1)
	if !canceltest.Check(t, func(ctx context.Context) error {
		_, err := AtLevel(ctx, p, 5, &random)
		return err
	}) {
		t.Error("the search ended without checking its context often enough")
	}
}
