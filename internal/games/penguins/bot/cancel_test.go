package bot

import (
	"context"
	"testing"

	"parlor/internal/testkit/canceltest"
	"parlor/rules"
	"parlor/rules/penguins"
)

func TestBestCanBeCancelled(t *testing.T) {
	p := newGame(t, penguins.Random, rules.Size{Width: 30, Height: 30}, 4, 4, 1)
	if !canceltest.Check(t, func(ctx context.Context) error {
		_, err := Best(ctx, p, Budget{})
		return err
	}) {
		t.Error("the search ended without checking its context often enough")
	}
}

func TestBaselineCanBeCancelled(t *testing.T) {
	p := newGame(t, penguins.Random, rules.Size{Width: 30, Height: 30}, 4, 4, 1)
	if !canceltest.Check(t, func(ctx context.Context) error {
		_, err := Baseline(ctx, p, Budget{})
		return err
	}) {
		t.Error("the search ended without checking its context often enough")
	}
}
