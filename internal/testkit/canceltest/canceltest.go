// Package canceltest checks that a search can be cancelled, without using a clock.
package canceltest

import (
	"context"
	"errors"
	"testing"
)

// A countdown is a context that cancels itself after some calls of Err.
type countdown struct {
	context.Context
	cancel context.CancelFunc
	left   int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

// Check cancels a search before it starts, and then at ever later points. Each time,
// the search must return the error of its context, and must soon stop polling it.
// It reports whether the search ran long enough to be cancelled every time.
func Check(t *testing.T, search func(context.Context) error) (always bool) {
	t.Helper()
	const mostLateCalls = 500
	always = true
	for _, calls := range []int{0, 1, 2, 5, 20, 100} {
		ctx, cancel := context.WithCancel(t.Context())
		c := &countdown{ctx, cancel, calls}
		if err := search(c); !errors.Is(err, ctx.Err()) || -c.left > mostLateCalls {
			t.Errorf("cancelled after %d calls of Err: got %v, %d calls later", calls, err, -c.left)
		}
		always = always && ctx.Err() != nil
		cancel()
	}
	return always
}
