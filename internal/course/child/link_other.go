//go:build !linux

package child

import (
	"context"
	"time"
)

// A link times and stops the program of a dialogue. Here that is a child of this process.
type link struct {
	began time.Time
	ctx   context.Context
	stop  context.CancelFunc
}

func newLink() (*link, error) {
	l := &link{began: time.Now()}
	l.ctx, l.stop = context.WithCancel(context.Background())
	return l, nil
}

// context returns the context of the run.
func (l *link) context() context.Context { return l.ctx }

func (l *link) charged() time.Duration { return time.Since(l.began) }

func (*link) close() {}

// EraseArguments does nothing: here a program can reach all that the user can.
func EraseArguments() {}
