package bench

import (
	"context"
	"maps"
	"math"
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/testkit/rulestest"
)

func configFor(kind *game.Kind, settings map[string]string, count, moves int) Config {
	setup := kind.NewSetup(7)
	maps.Copy(setup.Settings, settings)
	return Config{
		Kind:     kind,
		Setup:    setup,
		Games:    count,
		Jobs:     2,
		Terms:    game.Terms{Moves: moves},
		Progress: func(int, int, string) {},
	}
}

// The figures are those of release 1.1.0, from seed 7. A better bot will change them.
func TestTheReadingsOfEachGame(t *testing.T) {
	for _, test := range []struct {
		name         string
		settings     map[string]string
		games, moves int
		means        []float64
		stopped      int
	}{
		{
			name:     "mines",
			settings: map[string]string{"size": "6", "mines": "9"},
			games:    10,
			moves:    1,
			means:    []float64{0.6},
		},
		{
			name:     "sirtet",
			settings: map[string]string{"size": "5"},
			games:    4,
			moves:    20,
			means:    []float64{20, 9.75, 350},
			stopped:  4,
		},
		{name: "tetris", games: 2, moves: 100, means: []float64{357.39, 0, 13050}, stopped: 2},
		{name: "frogger", games: 2, moves: 100, means: []float64{1, 767}},
		{name: "hexapawn", games: 10, moves: 1, means: []float64{1}},
		{name: "penguins", settings: map[string]string{"size": "4"}, games: 2, moves: 1, means: []float64{0.5, 0}},
	} {
		kind := rulestest.Must(games.All.Find(test.name))
		report := rulestest.Must(Run(t.Context(), configFor(kind, test.settings, test.games, test.moves)))
		near := func(got Summary, want float64) bool { return math.Abs(got.Mean-want) < 0.01 }
		if !slices.EqualFunc(report.Results, test.means, near) || report.Stopped != test.stopped {
			t.Errorf("want %v and %d stopped, got:\n%s", test.means, test.stopped, report)
		}
	}
}

func TestEveryGameHasReadingsAndCanBeStopped(t *testing.T) {
	for _, kind := range games.All {
		config := configFor(kind, nil, 1, 5)
		g := rulestest.Must(kind.Begin(config.Setup))
		if len(g.Features().Bench(config.Terms).Readings(game.Played{})) == 0 {
			t.Errorf("%s has no readings", kind.Name)
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := config.measureBot(ctx, config.Setup, 0); err != context.Canceled {
			t.Errorf("%s: a cancelled game gave %v", kind.Name, err)
		}
	}
}
