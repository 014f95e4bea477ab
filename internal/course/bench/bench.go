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
	Progress parallel.Progress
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

	mutex   sync.Mutex // guards the rest
	results []*result  // in the order of the games, so that no sum depends on which ended first; nil until then
	done    int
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
	finished := slices.DeleteFunc(r.results, func(r *result) bool { return r == nil })
	report := summarise(config, finished, time.Since(began))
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
	r := &run{Config: config, seats: len(sample.Seats()), results: make([]*result, config.Games)}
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
	r.finish(i, &result)
	if r.hasTooManyTimeouts(result.foul) {
		return errCutShort
	}
	return nil
}

// finish counts game i, and tells of it.
func (r *run) finish(i int, ended *result) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.results[i] = ended
	r.done++
	if ended.foul != nil && r.Fouled != nil {
		r.Fouled(*ended.foul)
	}
	if r.Progress != nil {
		r.Progress(r.done, r.Games, "game")
	}
}
