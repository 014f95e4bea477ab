package frogger

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

// overOneLane returns a running game whose river is all bank but for the lane
// before the frog, with logs on columns 4 and 5 that drift every second tick.
func overOneLane() Game {
	g := rulestest.Must(New(Config{Level: 1, HighScore: 50}))
	g.view.River = River{nearBank - 1: {Pace: 2, Logs: [rules.FieldWidth]bool{4: true, 5: true}}}
	return rulestest.After(g, "start")
}

func TestLogsDriftAndCarryTheFrog(t *testing.T) {
	for line, want := range map[string]string{
		"tick": "~~~~==~~~~", "tick 2": "~~~~~==~~~", "tick 10": "=~~~~~~~~=", "up tick 4": "~~~~~~@=~~", "up right action": "~~~~=@~~~~",
	} {
		if got := rulestest.After(overOneLane(), line).Rows()[nearBank-1]; got != want {
			t.Errorf("%q: got %s, want %s", line, got, want)
		}
	}
}

func TestLosses(t *testing.T) {
	for line, want := range map[string]Loss{
		"left 9 down up": {At: rules.Cell{Row: 18}},
		"up tick 12":     {At: rules.Cell{Row: 18, Col: 9}, CarriedOff: true},
	} {
		g := rulestest.After(overOneLane(), line)
		if loss, lost := g.LastLoss(); !lost || loss != want || g.Stats().Lives != 2 || g.View().Frog != home {
			t.Errorf("%q: %+v, with %d frogs", line, loss, g.Stats().Lives)
		}
	}
	if g := rulestest.After(overOneLane(), "tick 2 up 99"); !g.Over() || g.Stats() != (Stats{}) || strings.Contains(strings.Join(g.Rows(), ""), "@") {
		t.Errorf("after the last frog: %s, %+v", g.State(), g.Stats())
	}
}

func TestWinningScoresRowsFrogsAndSpeed(t *testing.T) {
	g := rulestest.After(overOneLane(), "up down up 2 tick 7 up 99")
	if want := (Stats{Score: 190 + 300 + 293, Lives: 3, Rows: 19, Won: true}); g.Stats() != want || g.State() != GameOver {
		t.Errorf("got %+v, want %+v", g.Stats(), want)
	}
	if high := g.UpdateCurrentState(0).HighScore; high != g.Stats().Score {
		t.Errorf("the high score is %d", high)
	}
}

func TestAHugeWaitEndsAsSingleTicksWould(t *testing.T) {
	const ticks = 5003
	counted := rulestest.After(rulestest.Must(New(Config{Level: 5})), "start")
	single := counted
	for range ticks {
		single.UpdateCurrentState(single.UpdateCurrentState(0).Speed)
	}
	counted = rulestest.Must(counted.Play(rules.Presses{{Button: rules.Tick, Count: ticks}}))
	if counted != single || counted.View().Ticks%Period != ticks%Period {
		t.Errorf("%d ticks, and singly %d", counted.View().Ticks, single.View().Ticks)
	}
}

func TestOnlyArrowsRepeat(t *testing.T) {
	g := overOneLane()
	for _, button := range []rules.Button{rules.Pause, rules.Terminate, rules.Left, rules.Left} {
		g.UserInput(button, true)
	}
	if g.State() != Moving || g.View().Frog.Col != home.Col-2 {
		t.Errorf("%s, at %v", g.State(), g.View().Frog)
	}
	rulestest.Refusals(t, g, map[string]rules.Code{"pause up": rules.Paused})
}

func TestEveryRiverCanBeCrossedAtOneHopATick(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		g := rulestest.Must(New(Config{Level: rapid.IntRange(1, 10).Draw(t, "level"), Seed: rulestest.Seed(t)}))
		reached := map[rules.Cell]Game{home: rulestest.After(g, "start")}
		for range 4 * Period {
			next := map[rules.Cell]Game{}
			for _, from := range reached {
				for _, button := range []rules.Button{rules.Up, rules.Left, rules.Right, rules.Action} {
					g := from
					if g.UserInput(button, false); g.stats.Won {
						return
					}
					if g.fire(ticked); g.stats.Lives == frogs {
						next[g.view.Frog] = g
					}
				}
			}
			reached = next
		}
		t.Fatal("no frog got across")
	})
}

func TestHigherLevelsAreFasterWithShorterLogs(t *testing.T) {
	easy, hard := rulestest.Must(New(Config{Level: 1})), rulestest.Must(New(Config{Level: 10}))
	logs := func(g Game) int { return strings.Count(strings.Join(g.Rows(), ""), "=") }
	if hard.UpdateCurrentState(0).Speed >= easy.UpdateCurrentState(0).Speed || logs(hard) >= logs(easy) {
		t.Error("level 10 is no harder than level 1")
	}
	if _, err := New(Config{Level: 11}); err == nil {
		t.Error("level 11 was accepted")
	}
}

func TestDiagram(t *testing.T) {
	rulestest.Diagram(t, "../../docs/pictures/frogger-states.mmd", machine)
}

func TestContract(t *testing.T) {
	rulestest.Contract(t,
		func(t *rapid.T) Game { return rulestest.Must(New(Config{Level: 3, Seed: rulestest.Seed(t)})) },
		func(t *rapid.T, _ Game) rules.Presses {
			return rules.Presses{}.Add(rules.Button(rapid.IntRange(0, 8).Draw(t, "button")), 1)
		},
		func(t *rapid.T, _ Game, _ rules.Presses, after Game) {
			if view := after.View(); !after.Over() && view.At(view.Frog) == Water {
				t.Fatal("a live frog is in the water")
			}
		})
}

func FuzzMoves(f *testing.F) { rulestest.FuzzMoves(f, overOneLane(), "up tick 3\nleft 100000") }

func TestALaneIsDrawnAsItIsPlayed(t *testing.T) {
	for _, lane := range newRiver(5, 1) {
		for ticks := range Period {
			for col, brick := range lane.bricks(ticks) {
				if want := lane.At(col, ticks); brick != want {
					t.Fatalf("%+v after %d ticks: col %d is %d, want %d", lane, ticks, col, brick, want)
				}
			}
		}
	}
}
