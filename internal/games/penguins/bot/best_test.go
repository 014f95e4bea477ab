package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/penguins"
)

func TestBestKnownPositions(t *testing.T) {
	for _, c := range []struct {
		name, picture, move string
		fish                int
	}{
		{"takes the richer way", "3A22", "b1 c1", 4},
		{"slides over a floe to come back to it", "A13 .2. .2.", "a1 c1", 8},
		{"shuts the rival in", "A11133 .1.... .B....", "a1 b1", 9},
		{"leaves its own island until last", "A3.A1B ....3.", "d1 e1", -1},
		{"clears two islands", "A3..2A", "a1 b1", 5},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := must(Best(t.Context(), drawn(t, c.picture), Budget{}))
			if got.Move.String() != c.move || got.Exact != (c.fish >= 0) || got.Exact && got.Fish != c.fish {
				t.Errorf("got %+v, want %s and %d fish", got, c.move, c.fish)
			}
		})
	}
}

func TestExactChoicesAreRight(t *testing.T) {
	proofs := 0
	rulestest.Check(t, func(t *rapid.T) {
		p := anyPosition(t, rules.Size{Width: 4, Height: 3}, 2)
		got := must(Best(t.Context(), p, Budget{}))
		if !got.Exact || newBoard(p).floes > 7 { // more would take outcome too long
			return
		}
		proofs++
		own, other := outcome(t, p, p.Turn())
		ownAfter, otherAfter := outcome(t, mustPlay(t, p, got.Move), p.Turn())
		if got.Fish != own || ownAfter != own || otherAfter != other {
			t.Fatalf("%+v leads to %d-%d, but the best is %d-%d", got, ownAfter, otherAfter, own, other)
		}
	})
	if proofs < 30 {
		t.Errorf("only %d tiny positions were proven", proofs)
	}
}

func TestEveryPlayerMovesLegallyAndRepeats(t *testing.T) {
	sizes := []rules.Size{{Width: 6, Height: 6}, {Width: 45, Height: 45}, {Width: 200, Height: 3}, {Width: 2, Height: 200}}
	rulestest.Check(t, func(t *rapid.T) {
		p := anyPosition(t, rapid.SampledFrom(sizes).Draw(t, "most"), penguins.MaxPlayers)
		b := rapid.SampledFrom([]Budget{{Positions: 1}, {Positions: 300}, {Deadline: time.Unix(1, 0)}}).Draw(t, "budget")
		got, random := must(Best(t.Context(), p, b)), rules.NewRand(1)
		if least := mustPlay(t, p, got.Move).Score(p.Turn()); got.Fish < least {
			t.Errorf("%+v expects less than the %d fish it has", got, least)
		}
		if again := must(Best(t.Context(), p, b)); again != got {
			t.Errorf("chose %+v, then %+v", got, again)
		}
		mustPlay(t, p, must(Baseline(t.Context(), p, b)))
		mustPlay(t, p, Easy(p, &random))
	})
}

type player func(penguins.Position) penguins.Move

// wins counts the games that one player wins of another, from both seats.
func wins(t *testing.T, side, boards int, one, another player) (won int) {
	for n := range 2 * boards {
		p := newGame(t, penguins.Random, rules.Size{Width: side, Height: side}, 2, 2, rules.Seed(n/2))
		seat := penguins.ID(1 + n%2)
		for !p.Over() {
			mover := another
			if p.Turn() == seat {
				mover = one
			}
			p = mustPlay(t, p, mover(p))
		}
		if p.Score(seat) > p.Score(3-seat) {
			won++
		}
	}
	return won
}

func TestEachPlayerBeatsTheNext(t *testing.T) {
	longtest.Only(t)
	const boards = 12
	random := rules.NewRand(1)
	ladder := []player{
		func(p penguins.Position) penguins.Move {
			return must(Best(t.Context(), p, Budget{Positions: 400})).Move
		},
		func(p penguins.Position) penguins.Move {
			return must(Baseline(t.Context(), p, Budget{Positions: 400}))
		},
		func(p penguins.Position) penguins.Move { return Easy(p, &random) },
		func(p penguins.Position) penguins.Move { return rules.Pick(&random, p.Moves()) },
	}
	for i := range len(ladder) - 1 {
		if won := wins(t, 10, boards, ladder[i], ladder[i+1]); won < 2*boards*2/3 {
			t.Errorf("player %d won only %d of %d games against the next", i, won, 2*boards)
		}
	}
}

func TestLargeBoardTakesTheLongWay(t *testing.T) {
	// In a window the short way looks the richer.
	p := drawn(t, strings.Repeat("3", 20)+"A"+strings.Repeat("1", 170))
	if got := must(Best(t.Context(), p, Budget{Positions: 300})).Move; got.To.Col < got.From.Col {
		t.Errorf("chose %v", got)
	}
}

// BenchmarkBest times the default budget, on the first placing and the first slide.
func BenchmarkBest(b *testing.B) {
	for _, c := range []struct{ side, players, penguins int }{{10, 2, 2}, {16, 2, 3}, {30, 4, 4}, {200, 9, 10}, {200, 1, 10}} {
		p := newGame(b, penguins.Random, rules.Size{Width: c.side, Height: c.side}, c.players, c.penguins, 1)
		for _, phase := range []penguins.Phase{penguins.Placement, penguins.Movement} {
			for p.Phase() != phase {
				p = mustPlay(b, p, must(Best(b.Context(), p, Budget{Positions: 100})).Move)
			}
			b.Run(fmt.Sprintf("%s/%dplayers/%s", p.Size(), c.players, phase), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					must(Best(b.Context(), p, Budget{}))
				}
			})
		}
	}
}
