package bot

import (
	"context"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/penguins"
)

// wholeWindow draws a position of one or two players that fits in a window.
func wholeWindow(t *rapid.T, most rules.Size, mostPlayers int) (penguins.Position, *window) {
	for {
		p := anyPosition(t, most, mostPlayers)
		s := newBoard(p)
		if w := s.window(s.everything()); w.whole {
			return p, w
		}
	}
}

func sortedNames(moves []penguins.Move) (names []string) {
	for _, m := range moves {
		names = append(names, m.String())
	}
	slices.Sort(names)
	return names
}

func TestPositionFollowsTheRules(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p, w := wholeWindow(t, rules.Size{Width: span, Height: span}, 2)
		random := rules.NewRand(1)
		for first, mover := p.Turn(), us; !p.Over(); {
			if (mover == us) != (p.Turn() == first) {
				t.Fatalf("side %d is to move, but player %d is in turn", mover, p.Turn())
			}
			view := *w
			view.teams[us] = w.teams[mover]
			moves, listed := w.appendMoves(nil, &w.layout, mover), []penguins.Move(nil)
			for _, m := range moves {
				listed = append(listed, view.gameMove(m))
			}
			if diff := cmp.Diff(sortedNames(p.Moves()), sortedNames(listed)); diff != "" {
				t.Fatal(diff)
			}
			i, wasPlacing, goesOn := random.IntN(len(moves)), w.placing(), false
			p = mustPlay(t, p, listed[i])
			w.play(&w.layout, mover, moves[i])
			if mover, goesOn = w.turnAfter(&w.layout, mover, wasPlacing); goesOn == p.Over() {
				t.Fatalf("the game goes on: %t, but by the rules it is over: %t", goesOn, p.Over())
			}
		}
	})
}

// movesTo returns how many moves, of limited length, a side needs to get to each spot.
func movesTo(p *position, owner side, longest int) []int {
	moves := slices.Repeat([]int{infinity}, maxSpots)
	queue := slices.Clone(p.teams[owner].all())
	for _, s := range queue {
		moves[s] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for direction := range 4 {
			for to, length := queue[0].next(direction), 1; p.floes.has(to) && length <= longest; to, length = to.next(direction), length+1 {
				if moves[to] == infinity {
					moves[to], queue = moves[queue[0]]+1, append(queue, to)
				}
			}
		}
	}
	return moves
}

func TestRacesMatchPlainDistances(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		_, w := wholeWindow(t, rules.Size{Width: 17, Height: span}, 2)
		var r race
		var steps, slides, near pairSet
		r.setUp(&w.layout, &w.position)
		r.bySteps(&steps)
		r.bySlides(&slides, &near)
		for longest, won := range map[int]*pairSet{1: &steps, span: &slides} {
			moves := [2][]int{movesTo(&w.position, us, longest), movesTo(&w.position, them, longest)}
			for s := range spot(maxSpots) {
				for owner := range moves {
					want := moves[owner][s] < infinity && moves[owner][s] <= moves[1-owner][s]
					if got := half(won[s.row()], owner)&s.bit() != 0; w.floes.has(s) && got != want {
						t.Fatalf("with moves up to %d long, side %d wins %v: %t", longest, owner, w.cell(s), got)
					}
				}
			}
		}
	})
}

func boundOf(w *window) int {
	p := newPlanner(newMeter(context.Background(), Budget{}))
	p.bound.layout = &w.layout
	return int(p.outlook(&p.bound, &w.position))
}

func TestCountFishKnownValues(t *testing.T) {
	for picture, want := range map[string]int{
		"A123":              6,  // a corridor
		"33A12":             6,  // one way or the other
		"..A.. 22133":       7,  // the same after a step
		"A13 .2.":           6,  // out to the tip and back
		"A111 .2.3 .2..":    7,  // one dead end of two
		"A111A .2.3. .2...": 10, // but one for each penguin
	} {
		s := newBoard(drawn(t, picture))
		if got := boundOf(s.window(s.everything())); got != want {
			t.Errorf("%s: got %d fish, want %d", picture, got, want)
		}
	}
}

// mostFish tries every route of our team.
func mostFish(c *layout, p position, known map[position]int) int {
	most, ok := known[p]
	if !ok {
		for _, m := range p.appendMoves(nil, c, us) {
			next := p
			next.play(c, us, m)
			most = max(most, int(c.fish[m.to])+mostFish(c, next, known))
		}
		known[p] = most
	}
	return most
}

func TestPlansAreBestAndWithinTheBound(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p, w := wholeWindow(t, rules.Size{Width: 5, Height: 4}, 1)
		t.Log(penguins.File{Board: p.Board()})
		floes := int32(0)
		for _, row := range w.floes {
			floes += floesIn(row)
		}
		if w.placing() || floes > 13 || w.teams[us].size > 3 {
			return
		}
		known := map[position]int{}
		most := mostFish(&w.layout, w.position, known)
		if bound := boundOf(w); bound < most {
			t.Fatalf("the bound is %d, but %d fish can be eaten", bound, most)
		}
		got := newPlanner(newMeter(t.Context(), Budget{})).plan(&w.layout, &w.position)
		w.play(&w.layout, us, got.first)
		if kept := int(w.fish[got.first.to]) + mostFish(&w.layout, w.position, known); !got.exact || got.fish != most || kept != most {
			t.Fatalf("%+v keeps %d fish of %d", got, kept, most)
		}
	})
}
