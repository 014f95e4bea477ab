// Package bench lets a game's bot, or somebody's program, play many games, and reports how well it did.
package bench

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"parlor/internal/course/parallel"
	"parlor/internal/course/program"
	"parlor/internal/game"
	"parlor/internal/game/save"
)

// Config describes a run.
type Config struct {
	Kind  *game.Kind
	Setup save.Setup // board i has the seed that is derived from its seed and i
	Games int
	Jobs  int
	Terms game.Terms
	// Progress and Fouled may be nil, and are never called concurrently.
	Progress func(done, total int)
	Fouled   func(Foul)

	// Program, if set, is measured in place of the bot. The rest is for that alone.
	Program *program.Program
	Timeout time.Duration // for each answer
	LogDir  string        // where the worst games and the fouls are kept, if anywhere
	// MostTime, unless it is 0, cuts the run short when the answers have taken so long in all.
	MostTime time.Duration
	// MostTimeouts, unless it is 0, cuts it short after so many, or after one if there has been no answer yet.
	MostTimeouts int
}

// A run is a Config that is being carried out.
type run struct {
	Config
	seats int
	log   *gameLog // nil without a LogDir
	used  allowance
	done  tally
}

// Run plays the games. If ctx is cancelled, it reports on those that are done.
func Run(ctx context.Context, config Config) (Report, error) {
	r, err := newRun(config)
	if err != nil {
		return Report{}, err
	}
	began := time.Now()
	err = parallel.Each(ctx, config.Jobs, config.Games, r.playGame)
	cutShort := errors.Is(err, errCutShort)
	if err != nil && !cutShort && !errors.Is(err, context.Canceled) {
		return Report{}, err
	}
	report := summarise(config, r.done.finished(), time.Since(began))
	report.CutShort = cutShort && report.Games < config.Games
	if r.log == nil {
		return report, nil
	}
	report.Log, err = r.log.close(ctx, report.Fouls)
	return report, err
}

func newRun(config Config) (*run, error) {
	if config.Program != nil {
		config.Setup = config.Kind.ForProgram(config.Setup)
	}
	sample, err := config.sample()
	if err != nil {
		return nil, err
	}
	r := &run{Config: config, seats: len(sample.Seats())}
	r.done = tally{results: make([]*result, config.Games), progress: config.Progress, fouled: config.Fouled}
	if config.LogDir != "" {
		r.log, err = openLog(config)
	}
	return r, err
}

// sample begins a game, to refuse a bad setting or a game that cannot be measured.
func (c Config) sample() (game.Game, error) {
	g, err := c.Kind.Begin(c.Setup)
	if err == nil && g.Features().Bench == nil {
		return nil, errors.New(c.Kind.Title + " has no bench")
	}
	return g, err
}

// playGame plays game i, from 0.
func (r *run) playGame(ctx context.Context, i int) (err error) {
	// A game for several is played from its first two seats, on the same board.
	gamesPerBoard := min(r.seats, 2)
	setup := r.Setup
	setup.Seed = setup.Seed.Derive(i / gamesPerBoard)
	seat := i % gamesPerBoard

	var result result
	if r.Program == nil {
		result, err = r.measureBot(ctx, setup, seat)
	} else {
		result, err = r.measureProgram(ctx, i+1, setup, seat)
	}
	if err != nil {
		return err
	}
	r.done.add(i, &result)
	if r.hasTooManyTimeouts(result.foul) {
		return errCutShort
	}
	return nil
}

// A tally gathers results from many goroutines. It keeps them in the order of
// the games, so that no sum depends on which ended first.
type tally struct {
	mutex    sync.Mutex
	results  []*result // nil for a game that has not ended
	count    int
	progress func(done, total int)
	fouled   func(Foul)
}

func (t *tally) add(i int, r *result) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.results[i] = r
	t.count++
	if r.foul != nil && t.fouled != nil {
		t.fouled(*r.foul)
	}
	if t.progress != nil {
		t.progress(t.count, len(t.results))
	}
}

// finished returns the results of the games that ended.
func (t *tally) finished() []*result {
	return slices.DeleteFunc(t.results, func(r *result) bool { return r == nil })
}
