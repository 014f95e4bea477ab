package bot

import (
	"context"
	"testing"

	"parlor/internal/testkit/canceltest"
)

func TestAdviseCanBeCancelled(t *testing.T) {
	p := opening(8, 8)
	if !canceltest.Check(t, func(ctx context.Context) error {
		_, err := Advise(ctx, p)
		return err
	}) {
		t.Error("the search ended without checking its context often enough")
	}
}
