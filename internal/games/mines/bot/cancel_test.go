package bot

import (
	"context"
	"testing"

	"parlor/internal/testkit/canceltest"
	"parlor/rules"
)

func TestOddsCanBeCancelled(t *testing.T) {
	v := lattice(expertSize, 200, 1).View()
	if !canceltest.Check(t, func(ctx context.Context) error {
		_, _, err := Odds(ctx, v)
		return err
	}) {
		t.Error("the search ended without checking its context often enough")
	}
}

func TestPlayCanBeCancelled(t *testing.T) {
	p := start(expertSize, expertMines, 1)
	if !canceltest.Check(t, func(ctx context.Context) error {
		_, err := Play(ctx, p)
		return err
	}) {
		t.Error("the search ended without checking its context often enough")
	}
}

// Cancelling changes what the solver has counted, which no later step may trip over.
func TestAdviseCanBeCancelled(t *testing.T) {
	for seed := range rules.Seed(20) {
		for p := start(rules.Size{Width: 9, Height: 9}, 20, seed); !p.Over(); p = must(p.Play(nextMove(t.Context(), p.View()))) {
			canceltest.Check(t, func(ctx context.Context) error {
				_, err := Advise(ctx, p.View())
				return err
			})
		}
	}
}
