package tetris

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/tetris"
)

func startedGame(config tetris.Config) tetris.Game {
	g := tetris.New(config)
	g.UserInput(rules.Start, false)
	return g
}

func TestALandingIsItsButtonsAndThenItsBlocks(t *testing.T) {
	listed := moves(startedGame(tetris.Config{Sequence: []tetris.Shape{tetris.T}}))
	if len(listed) != 34 || !slices.Contains(listed, "left 3 down # 19 0 19 1 19 2 18 1") {
		t.Errorf("got %q", listed)
	}
}

// placeText writes where a piece would land, as a listed move does.
func placeText(view tetris.View) string {
	cells := view.Field.Landed(view.Piece).Cells()
	order := func(c rules.Cell) int { return c.Col - c.Row*rules.FieldWidth }
	slices.SortFunc(cells[:], func(a, b rules.Cell) int { return order(a) - order(b) })
	var text string
	for _, cell := range cells {
		text += fmt.Sprintf(" %d %d", cell.Row, cell.Col)
	}
	return text[1:]
}

// everyPlace presses each button in every position that the piece can reach.
func everyPlace(g tetris.Game) []string {
	var places []string
	seen := map[tetris.Piece]bool{g.View().Piece: true}
	for queue := []tetris.Game{g}; len(queue) > 0; queue = queue[1:] {
		places = append(places, placeText(queue[0].View()))
		for _, button := range []rules.Button{rules.Left, rules.Right, rules.Action, rules.Tick} {
			next := queue[0]
			next.UserInput(button, false)
			if piece := next.View().Piece; next.Stats() == g.Stats() && !seen[piece] {
				seen[piece] = true
				queue = append(queue, next)
			}
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

func TestTheListHasEachLandingOnceWithButtonsThatLeadThere(t *testing.T) {
	for seed := range rules.Seed(longtest.Size(3, 100)) {
		random := rules.NewRand(seed)
		for g := startedGame(tetris.Config{Seed: seed}); !g.Over(); {
			var places []string
			var lines []rules.Presses
			for _, listed := range moves(g) {
				buttons, place, _ := strings.Cut(listed, " # ")
				line := rulestest.Must(g.ParseMove(buttons))
				steered := rulestest.Must(g.Play(line[:len(line)-1]))
				if steered.Stats() != g.Stats() || placeText(steered.View()) != place {
					t.Fatalf("%s lands at %s in %q", listed, placeText(steered.View()), g.Rows())
				}
				places = append(places, place)
				lines = append(lines, line)
			}
			slices.Sort(places)
			if want := everyPlace(g); !slices.Equal(places, want) {
				t.Fatalf("in %q\n got %q\nwant %q", g.Rows(), places, want)
			}
			g = rulestest.Must(g.Play(rules.Pick(&random, lines)))
		}
	}
}
