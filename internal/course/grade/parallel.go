package grade

import (
	"context"
	"io"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// inParallel calls do for each number below count, in order, with so many jobs
// at a time. The first error stops the rest.
func inParallel(ctx context.Context, jobs, count int, do func(ctx context.Context, n int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(jobs, count) {
		group.Go(func() error {
			for ctx.Err() == nil {
				n := int(taken.Add(1)) - 1
				if n >= count {
					return nil
				}
				if err := do(ctx, n); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// An orderedWriter writes numbered texts in order, though they come in any.
type orderedWriter struct {
	mutex   sync.Mutex
	out     io.Writer
	next    int
	waiting map[int]string
}

func newOrderedWriter(out io.Writer) *orderedWriter {
	return &orderedWriter{out: out, waiting: map[int]string{}}
}

func (w *orderedWriter) write(number int, text string) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.waiting[number] = text
	for {
		text, ready := w.waiting[w.next]
		if !ready {
			return nil
		}
		delete(w.waiting, w.next)
		w.next++
		if _, err := io.WriteString(w.out, text); err != nil {
			return err
		}
	}
}
