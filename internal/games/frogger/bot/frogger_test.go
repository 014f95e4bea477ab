package bot

import (
	"flag"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/frogger"
)

var rivers = flag.Int("rivers", 5, "rivers to cross at each level")

func started(level int, seed rules.Seed) frogger.Game {
	g, _ := frogger.New(frogger.Config{Level: level, Seed: seed})
	g.UserInput(rules.Start, false)
	return g
}

// follow takes advice to the end of the game, and counts the hops that had no
// tick before them.
func follow(t rapid.TB, g frogger.Game) (end frogger.Game, rushes int) {
	for moves := 0; !g.Over(); moves++ {
		move := Advise(g.View()).Move
		if move[0].Button != rules.Tick {
			rushes++
		}
		var err error
		if g, err = g.Play(move); err != nil || moves > 200 {
			t.Fatalf("move %d, %v: %v", moves, move, err)
		}
	}
	return g, rushes
}

func TestCrossesEveryRiverAtOneHopATick(t *testing.T) {
	for level := 1; level <= 10; level++ {
		for i := range *rivers {
			end, rushes := follow(t, started(level, rules.Seed(level).Derive(i)))
			if stats := end.Stats(); !stats.Won || stats.Lives != 3 || rushes > 0 {
				t.Errorf("level %d, river %d: %+v, with %d rushed hops", level, i, stats, rushes)
			}
		}
	}
}

// canCross tries every button in every place, with nothing but the rules.
func canCross(g frogger.Game, seen map[[3]int]bool) bool {
	v := g.View()
	place := [3]int{v.Frog.Row, v.Frog.Col, v.Ticks % frogger.Period}
	if g.Stats().Lives < 3 || seen[place] || g.Over() {
		return g.Stats().Won
	}
	seen[place] = true
	for _, button := range buttons {
		if next, _ := g.Play(rules.Presses{}.Add(button, 1)); canCross(next, seen) {
			return true
		}
	}
	return false
}

var buttons = []rules.Button{rules.Up, rules.Tick, rules.Right, rules.Left, rules.Down}

func TestSavesEveryFrogThatCanBeSaved(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		seed := rules.Seed(rapid.Uint64().Draw(t, "seed"))
		g, random := started(rapid.IntRange(1, 10).Draw(t, "level"), seed), rules.NewRand(seed)
		for range random.IntN(200) {
			next, _ := g.Play(rules.Presses{}.Add(rules.Pick(&random, buttons[:4]), 1))
			if next.Stats().Lives == 3 && !next.Over() {
				g = next
			}
		}
		want := 2
		if canCross(g, map[[3]int]bool{}) {
			want = 3
		}
		if end, _ := follow(t, g); !end.Stats().Won || end.Stats().Lives != want {
			t.Fatalf("got %+v, want a win with %d frogs", end.Stats(), want)
		}
	})
}

// crossesWithoutGoingHome is canCross for a frog that never touches the starting bank again.
func crossesWithoutGoingHome(g frogger.Game) bool {
	seen := map[[3]int]bool{}
	for col := range rules.FieldWidth {
		for ticks := range frogger.Period {
			seen[[3]int{rules.FieldHeight - 1, col, ticks}] = true
		}
	}
	return canCross(g, seen)
}

func TestGoesBackToTheStartingBankOnlyWhenItMust(t *testing.T) {
	forward := 0
	for seed := range rules.Seed(longtest.Size(10, 100)) {
		bank := started(1+int(seed)%10, seed)
		for range 20 {
			bank.UserInput(rules.Tick, false)
			g := bank
			g.UserInput(rules.Up, false)
			if g.Stats().Lives < 3 || !crossesWithoutGoingHome(g) {
				continue
			}
			forward++
			if move := Advise(g.View()).Move; move[len(move)-1].Button == rules.Down {
				t.Errorf("seed %d, tick %d: the advice is %s", seed, g.View().Ticks, move)
			}
		}
	}
	if forward == 0 {
		t.Error("no frog had a way forward")
	}
}

func TestAdvice(t *testing.T) {
	lane := func(pace int, logs ...int) frogger.Lane {
		l := frogger.Lane{Pace: pace}
		for _, col := range logs {
			l.Logs[col] = true
		}
		return l
	}
	for _, test := range []struct {
		view         frogger.View
		move, reason string
	}{
		{frogger.View{Frog: rules.Cell{Row: 1}}, "tick up", "the far bank is one hop away"},
		{
			frogger.View{River: frogger.River{1: lane(2, 9), 2: lane(6, 0)}, Frog: rules.Cell{Row: 2}},
			"tick 2 up", "in 2 ticks the log ahead is one that leads on, with 1 more hop to the far bank",
		},
		{
			frogger.View{River: frogger.River{2: lane(1, 9)}, Frog: rules.Cell{Row: 2, Col: 9}},
			"up", "the current leaves no time to wait, with 1 more hop to the far bank",
		},
		{
			frogger.View{River: frogger.River{17: lane(2, 3), 18: lane(1, 9)}, Frog: rules.Cell{Row: 18, Col: 9}},
			"down", "no log leads on from here, so the only way is back to the bank, with 23 more hops to the far bank",
		},
		{
			frogger.View{River: frogger.River{1: lane(2, 0), 2: lane(1, 9), 3: lane(2, 0)}, Frog: rules.Cell{Row: 2, Col: 9}},
			"up", "no log comes in time to save this frog, so waiting only wastes ticks",
		},
	} {
		if got := Advise(test.view); got.Move.String() != test.move || got.Reason != test.reason {
			t.Errorf("got %+v, want %q, %q", got, test.move, test.reason)
		}
	}
}

func BenchmarkFirstHop(b *testing.B) {
	v := started(10, 1).View()
	for b.Loop() {
		Advise(v)
	}
}
