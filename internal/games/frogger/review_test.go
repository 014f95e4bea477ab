package frogger

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/frogger/bot"
	"parlor/internal/testkit/canceltest"
	"parlor/internal/testkit/longtest"
	"parlor/rules"
	"parlor/rules/frogger"
)

// played returns a game in which next has given each line until the end.
func played(tb testing.TB, seed rules.Seed, next func(frogger.View) rules.Presses) (g froggerGame) {
	tb.Helper()
	start, err := frogger.New(frogger.Config{Seed: seed, Level: 1 + int(seed)%10})
	g.History = game.NewHistory(start)
	for line := (rules.Presses{}).Add(rules.Start, 1); err == nil && !g.Over(); line = next(g.Position().View()) {
		err = g.Push(line)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func advised(v frogger.View) rules.Presses { return bot.Advise(v).Move }

// careless follows the bot, but now and then waits or hops at random.
func careless(seed rules.Seed) func(frogger.View) rules.Presses {
	random := rules.NewRand(seed)
	return func(v frogger.View) rules.Presses {
		if random.IntN(3) > 0 {
			return advised(v)
		}
		return rules.Presses{}.Add(rules.Tick, random.IntN(20)).Add(rules.Pick(&random, []rules.Button{rules.Up, rules.Right, rules.Tick}), 1)
	}
}

// everyMove is the scope of a whole game.
func everyMove(g froggerGame) (scope game.Scope) {
	for n := range g.At() {
		scope.Moves = append(scope.Moves, n+1)
	}
	return scope
}

func verdicts(tb testing.TB, g froggerGame, scope game.Scope) []game.Verdict {
	tb.Helper()
	review, err := g.Review(tb.Context(), scope)
	if err != nil {
		tb.Fatal(err)
	}
	return review.Verdicts
}

func TestTheBotMakesNoMistake(t *testing.T) {
	for seed := range rules.Seed(10) {
		g := played(t, seed, advised)
		if got := verdicts(t, g, everyMove(g)); len(got) > 0 {
			t.Errorf("seed %d: got %+v", seed, got)
		}
	}
}

func TestOneLineLosesEveryFrog(t *testing.T) {
	g := played(t, 1, func(frogger.View) rules.Presses {
		return rules.Presses{}.Add(rules.Tick, rules.MaxCount).Add(rules.Up, 50)
	})
	got := verdicts(t, g, everyMove(g))
	if len(got) != 3 {
		t.Fatalf("got %+v", got)
	}
	for _, verdict := range got {
		if verdict.Move != 2 || !strings.HasPrefix(verdict.Better, "tick 100000 ") || !strings.Contains(verdict.Reason, "hopped up into the water") {
			t.Errorf("got %+v", verdict)
		}
	}
}

func TestAWaitDoomsAFrogBeforeItIsLost(t *testing.T) {
	early := 0
	for seed := range rules.Seed(10) {
		g := played(t, seed, func(v frogger.View) rules.Presses {
			if v.Frog.Row > 16 {
				return advised(v)
			}
			return rules.Presses{}.Add(rules.Tick, 1)
		})
		first := verdicts(t, g, everyMove(g))[0]
		if first.Played != "tick" || !strings.HasPrefix(first.Reason, "frog 1 waited") {
			t.Errorf("seed %d: got %+v", seed, first)
		}
		if g.After(first.Move).Position.Stats().Lives == 3 {
			early++
			if got := verdicts(t, g, game.Scope{Moves: []int{first.Move + 1}}); !reflect.DeepEqual(got, []game.Verdict{first}) {
				t.Errorf("seed %d: the doomed frog's next move has %+v", seed, got)
			}
		}
	}
	if early == 0 {
		t.Error("no frog was doomed before the tick that lost it")
	}
}

func TestEachLostFrogHasALineThatSavesIt(t *testing.T) {
	longtest.Only(t)
	for seed := range rules.Seed(8) {
		g := played(t, seed, careless(seed))
		all := verdicts(t, g, everyMove(g))
		if lost := 3 - g.Position().Stats().Lives; len(all) != lost {
			t.Errorf("seed %d: %d frogs were lost, but got %+v", seed, lost, all)
		}
		for _, verdict := range all {
			line, _ := rules.ParsePresses(verdict.Better)
			after, err := g.After(verdict.Move - 1).Position.Play(line)
			if err != nil || after.Stats().Lives == 0 || after.View().Frog != verdict.BetterCells[0] || !bot.CanCross(after.View()) {
				t.Errorf("seed %d: %+v saves no frog: %v", seed, verdict, err)
			}
			alone := verdicts(t, g, game.Scope{Moves: []int{verdict.Move}})
			if !slices.ContainsFunc(alone, func(v game.Verdict) bool { return reflect.DeepEqual(v, verdict) }) {
				t.Errorf("seed %d: alone, move %d has %+v", seed, verdict.Move, alone)
			}
		}
	}
}

func TestReviewCanBeCancelled(t *testing.T) {
	g := played(t, 1, advised)
	canceltest.Check(t, func(ctx context.Context) error {
		_, err := g.Review(ctx, everyMove(g))
		return err
	})
}

func BenchmarkReview(b *testing.B) {
	g := played(b, 0, careless(0))
	for b.Loop() {
		verdicts(b, g, everyMove(g))
	}
}
