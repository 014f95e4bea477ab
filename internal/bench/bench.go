// Package bench lets a game's bot play many games, and reports how well it did.
package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/game"
	"parlor/internal/stats"
	"parlor/internal/store/save"
)

// Config describes a run.
type Config struct {
	Kind     *game.Kind
	Setup    save.Setup // game i is played on the seed derived from its seed and i
	Games    int
	Jobs     int
	Terms    game.Terms
	Progress func(done, total int) // never called concurrently
}

// Run plays the games. If ctx is cancelled, it reports on those that are done.
func Run(ctx context.Context, config Config) (Report, error) {
	first, err := config.Kind.Begin(config.Setup)
	if err != nil {
		return Report{}, err
	}
	solo := first.Features().Solo()

	var mutex sync.Mutex
	trials, done := make([]*result, config.Games), 0
	var busy time.Duration
	began := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(config.Jobs)
	for i := 0; i < config.Games && ctx.Err() == nil; i++ {
		group.Go(func() error {
			start := time.Now()
			trial, err := config.play(ctx, i, solo)
			if err != nil {
				return err
			}
			mutex.Lock()
			defer mutex.Unlock()
			trials[i], done, busy = &trial, done+1, busy+time.Since(start)
			config.Progress(done, config.Games)
			return nil
		})
	}
	if err := group.Wait(); err != nil && !errors.Is(err, context.Canceled) {
		return Report{}, err
	}
	trials = slices.DeleteFunc(trials, func(trial *result) bool { return trial == nil })
	return summarise(config, trials, time.Since(began), busy), nil
}

func (c Config) play(ctx context.Context, i int, solo bool) (result, error) {
	seat := 0
	if !solo {
		i, seat = i/2, i%2 // each board is played from both seats
	}
	c.Setup.Seed = c.Setup.Seed.Derive(i)
	return c.measure(ctx, c.Setup, seat)
}

// A Report is the result of a run.
type Report struct {
	Game           string    `json:"game"`
	Seed           uint64    `json:"seed"`
	Games          int       `json:"games"`
	Results        []Summary `json:"results"`
	Stopped        int       `json:"stopped"` // games cut off at MoveLimit
	MoveLimit      int       `json:"move_limit"`
	Seconds        float64   `json:"seconds"`
	MillisPerGame  float64   `json:"ms_per_game"`      // on one core
	MovesPerSecond float64   `json:"moves_per_second"` // on one core; 0 if moves are not counted
}

// A Summary is the mean of one reading, with its 95 % interval.
type Summary struct {
	Name  string  `json:"name"`
	Mean  float64 `json:"mean"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	share bool
}

func summarise(config Config, trials []*result, wall, busy time.Duration) Report {
	report := Report{
		Game: config.Kind.Name, Seed: uint64(config.Setup.Seed), Games: len(trials), Results: []Summary{},
		MoveLimit: config.Terms.Moves, Seconds: wall.Seconds(),
	}
	if len(trials) == 0 {
		return report
	}
	for i, reading := range trials[0].readings {
		values := make([]float64, len(trials))
		for n, trial := range trials {
			values[n] = trial.readings[i].Value
		}
		mean, interval := stats.Mean(values)
		if reading.Share {
			interval = stats.Share(mean*float64(len(values)), len(values))
		}
		report.Results = append(report.Results, Summary{reading.Name, mean, interval.Low, interval.High, reading.Share})
	}
	seconds := max(busy, 1).Seconds()
	report.MillisPerGame = 1000 * seconds / float64(len(trials))
	for _, trial := range trials {
		report.MovesPerSecond += float64(trial.moves) / seconds
		if trial.stopped {
			report.Stopped++
		}
	}
	return report
}

func (r Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %d games from seed %d, in %.1f s\n", r.Game, r.Games, r.Seed, r.Seconds)
	for _, s := range r.Results {
		if s.share {
			fmt.Fprintf(&out, "  %-28s %10.2f %%  (95 %%: %.2f to %.2f)\n", s.Name, 100*s.Mean, 100*s.Low, 100*s.High)
		} else {
			fmt.Fprintf(&out, "  %-28s %10.2f    (95 %%: %.2f to %.2f)\n", s.Name, s.Mean, s.Low, s.High)
		}
	}
	if r.Stopped > 0 {
		fmt.Fprintf(&out, "%d of the games had not ended, and were stopped at %d moves.\n", r.Stopped, r.MoveLimit)
	}
	fmt.Fprintf(&out, "Speed on one core: %.2f ms a game", r.MillisPerGame)
	if r.MovesPerSecond > 0 {
		fmt.Fprintf(&out, ", %.0f moves a second", r.MovesPerSecond)
	}
	return out.String() + "\n"
}
