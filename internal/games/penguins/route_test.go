package penguins

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/testkit/rulestest"
	"parlor/rules/penguins"
)

// onIce returns a game in which two players have placed two penguins each.
func onIce(rows ...string) *penguinsGame {
	start := rulestest.Must(parse("3 4\n"+strings.Join(rows, "\n")+"\n", penguins.Config{Players: 2, Penguins: 2}))
	return &penguinsGame{History: game.NewHistory(start)}
}

// alone has a rival who cannot move.
func alone() *penguinsGame { return onIce("01 20 10 01", "30 10 00 00", "00 00 02 02") }

func TestAFloeAloneMovesTheOnePenguinThatCanReachIt(t *testing.T) {
	g := alone()
	if move, err := g.interpret("a2"); move != "a1 a2" || err != nil {
		t.Errorf("a2 is %q, %v", move, err)
	}
	for floe, want := range map[string]string{"b1": "type a1 b1 or d1 b1.", "b2": "there is no penguin at b2"} {
		if move, err := g.interpret(floe); move != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s is %q, %v", floe, move, err)
		}
	}
	g.bare = true
	if move, err := g.interpret("a2"); err == nil {
		t.Errorf("under --bare, a2 is %q", move)
	}
}

func TestARouteIsTakenWholeOrNotAtAll(t *testing.T) {
	moves, err := alone().shorthand("a1 a2 b2, then d1 c1")
	if want := []string{"a1 a2", "a2 b2", "d1 c1"}; !slices.Equal(moves, want) {
		t.Errorf("got %q, %v", moves, err)
	}
	for route, want := range map[string]string{"a1 a2 c2": "water", "a1 a2 b2 b1 c1 b1": "the game ends with b1 c1"} {
		moves, err := alone().shorthand(route)
		if moves != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s is %q, %v", route, moves, err)
		}
	}
	if moves, _ := onIce("01 20 10 01", "30 10 00 10", "00 00 02 02").shorthand("a1 a2 b2"); moves != nil {
		t.Errorf("with a rival to move between, the route is %q", moves)
	}
}
