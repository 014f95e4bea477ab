package games

import (
	"maps"
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/games/penguins"
	"parlor/internal/games/tetris"
	"parlor/internal/testkit/rulestest"
	"parlor/prompt"
	"parlor/rules"
)

// walk plays random moves from each view's own list, and calls visit before each.
func walk(t *testing.T, kind *game.Kind, moves int, visit func(game.Game)) {
	for seed := range rules.Seed(3) {
		setup := kind.NewSetup(seed)
		maps.Copy(setup.Settings, quick[kind.Name])
		g := rulestest.Must(kind.Begin(setup))
		random := rules.NewRand(seed)
		for g.At() < moves && !g.Over() {
			visit(g)
			move := prompt.ParseLine(rules.Pick(&random, g.View().Moves())).Text
			if err := g.Play(move); err != nil {
				t.Fatalf("seed %d: the view lists %s, but: %v", seed, move, err)
			}
		}
	}
}

func TestAViewIsEnoughToPlayByAndNeverChanges(t *testing.T) {
	forEachGame(t, func(t *testing.T, kind *game.Kind) {
		var earlier game.View
		var lines, moves []string
		walk(t, kind, 30, func(g game.Game) {
			if earlier != nil && (!slices.Equal(earlier.Lines(), lines) || !slices.Equal(earlier.Moves(), moves)) {
				t.Fatalf("a move changed the view of %q", lines)
			}
			earlier = g.View()
			lines = earlier.Lines()
			moves = earlier.Moves()
			if earlier.At() != g.At() || len(lines) == 0 {
				t.Fatalf("after move %d, the view is of move %d: %q", g.At(), earlier.At(), lines)
			}
		})
	})
}

// The other games give bench no Bot, so it plays their hints, but for Minesweeper's quicker one.
func TestBenchMeasuresTheBotThatGivesHints(t *testing.T) {
	for _, kind := range []*game.Kind{&penguins.Kind, &tetris.Kind} {
		walk(t, kind, 4, func(g game.Game) {
			hint := rulestest.Must(g.Hint(t.Context()))
			move := rulestest.Must(g.Features().Bench(game.Terms{}).Bot.Move(t.Context(), g.View()))
			if move != hint.Move {
				t.Errorf("the bot plays %s, but the hint is %s in %q", move, hint.Move, g.View().Lines())
			}
		})
	}
}

func TestABotRefusesTheViewOfAnotherGame(t *testing.T) {
	hexapawn := rulestest.Must(All[1].Begin(All[1].NewSetup(1)))
	other := rulestest.Must(All[0].Begin(All[0].NewSetup(1)))
	if move, err := hexapawn.Seats()[1].Player.Move(t.Context(), other.View()); err == nil {
		t.Errorf("it played %s", move)
	}
}

func TestAViewShowsNoMineEvenUnderCheat(t *testing.T) {
	kind := rulestest.Must(All.Find("mines"))
	setup := kind.NewSetup(1)
	setup.Settings["cheat"] = "true"
	setup.Files["board"] = save.File{Name: "board", Text: "*...\n....\n....\n...*\n"}
	g := rulestest.Must(kind.Begin(setup))
	if err := g.Play("u b1"); err != nil {
		t.Fatal(err)
	}
	want := []string{"#1##", "####", "####", "####", "Mines left: 2"}
	if got := g.View().Lines(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
