package bench

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

// A countdown is a game in which the only move, 1, takes one from what is left.
type countdown int

type take int

func (t take) String() string { return strconv.Itoa(int(t)) }

func (c countdown) Moves() []take { return []take{1} }

func (c countdown) Over() bool { return c == 0 }

func (c countdown) ParseMove(text string) (take, error) {
	n, err := strconv.Atoi(text)
	return take(n), err
}

func (c countdown) Play(move take) (countdown, error) {
	if move != 1 {
		return 0, rules.OutOfBounds.Refuse("take 1.")
	}
	return c - 1, nil
}

// A fake is the settings of a countdown, and notes what becomes of them.
type fake struct {
	length countdown
	seats  int
	bot    game.Player
	bench  game.Bench

	seeds []rules.Seed // of each game that was begun
	last  *fakeGame
}

func (f *fake) Options() []game.Option { return nil }

func (f *fake) Start(env *game.Env) (game.Game, error) {
	f.seeds = append(f.seeds, env.Seed)
	history := game.NewHistory(f.length)
	f.last = &fakeGame{History: history, settings: f}
	return f.last, nil
}

func (f *fake) run(ctx context.Context, games, limit int) (Report, error) {
	kind := &game.Kind{Name: "fake", Settings: func() game.Settings { return f }}
	return Run(ctx, Config{
		Kind:     kind,
		Setup:    kind.NewSetup(5),
		Games:    games,
		Jobs:     1,
		Terms:    game.Terms{Moves: limit},
		Progress: func(int, int, string) {},
	})
}

// unused stands for the methods of a game that a run never calls.
type unused struct{ game.Game }

type fakeGame struct {
	*game.History[countdown, take]
	unused
	settings *fake
}

func (g *fakeGame) Seats() []game.Seat { return make([]game.Seat, g.settings.seats) }

func (g *fakeGame) Turn() int { return g.At() % g.settings.seats }

func (g *fakeGame) Features() game.Features { return game.Features{Bench: g.bench} }

func (g *fakeGame) View() game.View { return game.NewView(g.History, g.Position(), nil) }

func (g *fakeGame) bench(game.Terms) game.Bench {
	bench := g.settings.bench
	bench.Bot = g.settings.bot
	bench.Readings = func(played game.Played) []game.Reading {
		return []game.Reading{
			game.Yes("first", played.Seat == 0),
			game.Number("begun", len(g.settings.seeds)-1), // the run begins one more, to check the setup
			game.Number("left", int(g.Position())),
			game.Number("baseline", played.BaselineMoves),
		}
	}
	return bench
}

// taker returns a player that calls asked, and then always makes the same move.
func taker(move take, asked func()) game.Player {
	return game.NewPlayer(func(context.Context, countdown) (take, error) {
		asked()
		return move, nil
	})
}

var steady = taker(1, func() {})

func mean(report Report, name string) float64 {
	i := slices.IndexFunc(report.Results, func(s Summary) bool { return s.Name == name })
	return report.Results[i].Mean
}

func TestEachBoardIsPlayedFromBothSeats(t *testing.T) {
	turns := ""
	f := fake{length: 3, seats: 2, bot: taker(1, func() { turns += "b" })}
	f.bench.Rival = taker(1, func() { turns += "r" })
	report := rulestest.Must(f.run(t.Context(), 4, 1))

	if want := "brb" + "rbr" + "brb" + "rbr"; turns != want {
		t.Errorf("the turns are %s, want %s", turns, want)
	}
	first := rules.Seed(5).Derive(0)
	second := rules.Seed(5).Derive(1)
	if !slices.Equal(f.seeds[1:], []rules.Seed{first, first, second, second}) {
		t.Errorf("the seeds are %v", f.seeds)
	}
	for _, want := range []string{
		"fake: 4 games from seed 5",
		"50.00 %  (95 %: 15.00 to 85.00)", // Wilson's interval of 2 in 4
		"2.50    (95 %: 0.45 to 4.55)",    // Student's, of 1, 2, 3 and 4
	} {
		if !strings.Contains(report.String(), want) {
			t.Errorf("want %q in:\n%s", want, report)
		}
	}
}

func TestTheLimitStopsAGameAndDoesNotCountItsOpening(t *testing.T) {
	f := fake{length: 100, seats: 1, bot: steady}
	f.bench = game.Bench{Limited: true, Opening: "1", Baseline: steady}
	report := rulestest.Must(f.run(t.Context(), 1, 9))
	if mean(report, "left") != 90 || mean(report, "baseline") != 9 {
		t.Errorf("got %+v", report)
	}
	if want := "1 of the games had not ended, and were stopped at 9 moves."; !strings.Contains(report.String(), want) {
		t.Errorf("want %q in:\n%s", want, report)
	}
}

func TestALongGameForgetsItsMoves(t *testing.T) {
	f := fake{length: 3*forgetEvery + 7, seats: 1, bot: steady, bench: game.Bench{Limited: true}}
	report := rulestest.Must(f.run(t.Context(), 1, 1_000_000))
	if f.last.Len() != 7 || mean(report, "left") != 0 || report.Stopped != 0 {
		t.Errorf("%d moves are kept, and the report is %+v", f.last.Len(), report)
	}
}

func TestACancelledRunCountsOnlyFinishedGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	asked := 0
	f := fake{length: 1, seats: 1}
	f.bot = taker(1, func() {
		asked++
		if asked == 3 {
			cancel()
		}
	})
	report, err := f.run(ctx, 100, 1)
	if err != nil || report.Games != 2 || mean(report, "begun") != 1.5 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestAPlayerThatFailsEndsTheRun(t *testing.T) {
	broken := game.NewPlayer(func(context.Context, countdown) (take, error) { return 0, io.ErrNoProgress })
	f := fake{length: 3, seats: 1, bot: broken}
	if _, err := f.run(t.Context(), 100, 1); err != io.ErrNoProgress {
		t.Errorf("got %v", err)
	}
}

func TestARefusedMoveEndsTheRunUnlessItIsADeadEnd(t *testing.T) {
	f := fake{length: 3, seats: 1, bot: taker(2, func() {})}
	if _, err := f.run(t.Context(), 2, 1); err == nil || !strings.HasPrefix(err.Error(), `seat 1 played "2": `) {
		t.Errorf("got %v", err)
	}
	f.bench.DeadEnd = rules.OutOfBounds
	report, err := f.run(t.Context(), 2, 1)
	if err != nil || report.Games != 2 || mean(report, "left") != 3 {
		t.Errorf("got %+v, %v", report, err)
	}
}
