package bot

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/penguins"
)

func TestCrowdFollowsTheRules(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p, w := wholeWindow(t, rules.Size{Width: 9, Height: 9}, 5)
		c, first, random := newCrowd(p, w), int(p.Turn())-1, rules.NewRand(1)
		playerIn := func(seat int) penguins.ID { return penguins.ID((first+seat)%c.seats + 1) }
		for !p.Over() {
			if c.turn == nobody || playerIn(c.turn) != p.Turn() {
				t.Fatalf("seat %d is to move, but player %d is in turn", c.turn, p.Turn())
			}
			view := *w
			view.position = c.againstRest(c.turn)
			moves, listed := view.appendMoves(nil, &w.layout, us), []penguins.Move(nil)
			for _, m := range moves {
				listed = append(listed, view.gameMove(m))
			}
			if diff := cmp.Diff(sortedNames(p.Moves()), sortedNames(listed)); diff != "" {
				t.Fatal(diff)
			}
			i := random.IntN(len(moves))
			p = mustPlay(t, p, listed[i])
			c.play(&w.layout, moves[i])
		}
		for seat := range c.seats {
			if want := p.Score(playerIn(seat)); c.turn != nobody || int(c.scores[seat]) != want*unit {
				t.Fatalf("seat %d ends with %d units and turn %d, want %d fish", seat, c.scores[seat], c.turn, want)
			}
		}
	})
}
