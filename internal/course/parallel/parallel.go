// Package parallel runs numbered jobs, a few at a time.
package parallel

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"
)

// Each calls do for each number below count, in order, with so many jobs at a time.
// The first error stops the rest, and so does the end of ctx.
func Each(ctx context.Context, jobs, count int, do func(ctx context.Context, n int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for n := 0; n < count && running.Err() == nil; n++ {
		group.Go(func() error {
			if err := running.Err(); err != nil {
				return err // it came while this job waited for its turn
			}
			return do(running, n)
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}
