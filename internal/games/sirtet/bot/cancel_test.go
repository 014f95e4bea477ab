package bot

import (
	"context"
	"testing"

	"parlor/internal/testkit/canceltest"
	"parlor/rules"
)

func TestAdviseCanBeCancelled(t *testing.T) {
	for _, size := range []rules.Size{standard, {Width: 12, Height: 12}} {
		v := start(size, 3, 1).View()
		if !canceltest.Check(t, func(ctx context.Context) error {
			_, err := Advise(ctx, v)
			return err
		}) {
			t.Errorf("on %v, the search ended without checking its context often enough", size)
		}
	}
}
