// Package bench lets a game's bot play many games, and reports how well it did.
package bench

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/game"
	"parlor/internal/store/save"
)

// Config describes a run.
type Config struct {
	Kind     *game.Kind
	Setup    save.Setup // board i has the seed that is derived from its seed and i
	Games    int
	Jobs     int
	Terms    game.Terms
	Progress func(done, total int) // never called concurrently
}

// Run plays the games. If ctx is cancelled, it reports on those that are done.
func Run(ctx context.Context, config Config) (Report, error) {
	sample, err := config.Kind.Begin(config.Setup)
	if err != nil {
		return Report{}, err
	}
	// A game for several is played from its first two seats, on the same board.
	gamesPerBoard := 2
	if sample.Features().Solo() {
		gamesPerBoard = 1
	}

	began := time.Now()
	done := tally{results: make([]*result, config.Games), progress: config.Progress}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(config.Jobs)
	for i := 0; i < config.Games && ctx.Err() == nil; i++ {
		group.Go(func() error {
			setup := config.Setup
			setup.Seed = setup.Seed.Derive(i / gamesPerBoard)
			result, err := config.measure(ctx, setup, i%gamesPerBoard)
			if err != nil {
				return err
			}
			done.add(i, &result)
			return nil
		})
	}
	if err := group.Wait(); err != nil && !errors.Is(err, context.Canceled) {
		return Report{}, err
	}
	return summarise(config, done.finished(), time.Since(began)), nil
}

// A tally gathers results from many goroutines. It keeps them in the order of
// the games, so that no sum depends on which ended first.
type tally struct {
	mutex    sync.Mutex
	results  []*result // nil for a game that has not ended
	count    int
	progress func(done, total int)
}

func (t *tally) add(i int, r *result) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.results[i] = r
	t.count++
	t.progress(t.count, len(t.results))
}

// finished returns the results of the games that ended.
func (t *tally) finished() []*result {
	return slices.DeleteFunc(t.results, func(r *result) bool { return r == nil })
}
