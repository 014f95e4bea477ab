package bot

import (
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/tetris"
)

func started(config tetris.Config) tetris.Game {
	g := tetris.New(config)
	g.UserInput(rules.Start, false)
	return g
}

// rubble returns a field whose lowest rows have one to three gaps each.
func rubble(r *rules.Rand, rows int) (f tetris.Field) {
	for row := height - rows; row < height; row++ {
		for col := range width {
			f[row][col] = tetris.Rubble
		}
		for range 1 + r.IntN(3) {
			f[row][r.IntN(width)] = 0
		}
	}
	return f
}

// drought returns shapes among which there is no I.
func drought(r *rules.Rand, length int) []tetris.Shape {
	shapes := make([]tetris.Shape, length)
	for i := range shapes {
		shapes[i] = tetris.O + tetris.Shape(r.IntN(6))
	}
	return shapes
}

// midway draws a running game on a ragged field, whose piece the player has moved.
func midway(t *rapid.T) tetris.Game {
	random := rules.NewRand(rules.Seed(rapid.Uint64().Draw(t, "seed")))
	var f tetris.Field
	top, sparseness := random.IntN(height), random.IntN(5)
	for col := range width {
		for level := range max(top-random.IntN(6), 0) {
			if level%width != col && random.IntN(10) >= sparseness {
				f[height-1-level][col] = tetris.Rubble
			}
		}
	}
	g := started(tetris.Config{Seed: rules.Seed(random.IntN(1000)), Field: f})
	for range random.IntN(30) {
		if next, err := g.Play(rules.Presses{}.Add(rules.Pick(&random, steering), 1)); err == nil {
			g = next
		}
	}
	if g.Over() {
		t.Skip("the game is over")
	}
	return g
}

var steering = []rules.Button{rules.Left, rules.Right, rules.Action, rules.Tick}

func stackAfter(g tetris.Game, move rules.Presses) stack {
	g, _ = g.Play(move)
	field := g.View().Field
	return stackOf(&field)
}

func TestMoveLandsWhereItWasMeantTo(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		g := midway(t)
		v := g.View()
		to, move := tunedPlayer().choose(&v)
		want := stackOf(&v.Field)
		want.attach(to)
		after, err := g.Play(move)
		if err != nil || stackAfter(g, move) != want || after.Stats().Pieces != g.Stats().Pieces+1 ||
			move[len(move)-1] != (rules.Press{Button: rules.Down, Count: 1}) {
			t.Fatalf("%v goes astray (%v) on\n%s", move, err, strings.Join(g.Rows(), "\n"))
		}
		if advice := Advise(v); advice.Move.String() != move.String() || advice.Reason == "" {
			t.Fatalf("got %+v, want %v", advice, move)
		}
	})
}

// outcomes presses every button in every place, with nothing but the rules.
func outcomes(g tetris.Game, seen map[tetris.Piece]bool, found map[stack]bool) {
	seen[g.View().Piece] = true
	found[stackAfter(g, rules.Presses{}.Add(rules.Down, 1))] = true
	for _, button := range steering {
		next, _ := g.Play(rules.Presses{}.Add(button, 1))
		if next.Stats().Pieces == g.Stats().Pieces && !seen[next.View().Piece] {
			outcomes(next, seen, found)
		}
	}
}

func TestLandingsAreThoseThatTheButtonsReach(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		g := midway(t)
		v := g.View()
		s := stackOf(&v.Field)
		landings := s.drops(v.Piece.Shape, false, nil)
		if !inTheOpen(&s, v.Piece) {
			m := explore(&v, &s)
			landings = m.landings(&s, nil)
		} else if s.holes() > 0 {
			return // a kick might just get into a closed cave, which the bot does not try
		}
		got, want := map[stack]bool{}, map[stack]bool{}
		for _, at := range landings {
			after := s
			after.attach(at)
			got[after] = true
		}
		if outcomes(g, map[tetris.Piece]bool{}, want); !maps.Equal(got, want) {
			t.Fatalf("got %d outcomes, want %d, on\n%s", len(got), len(want), strings.Join(g.Rows(), "\n"))
		}
	})
}

func TestAdvice(t *testing.T) {
	for _, test := range []struct{ field, pieces, move, reason string }{
		{strings.Repeat("+++++++++.\n", 4), "IO", "action right 4 down", "it clears four rows at once, which pays the most for each"},
		{strings.Repeat("+++++++++.\n", 4), "OO", "left 4 down", "it makes no hole and leaves the well open, where an I will clear four rows"},
		{"++.+++++++\n.+++++++++", "II", "action left 3 down", "it clears 1 row and opens up a hole"},
		{"++........\n+.........", "JO", "action 3 left tick 17 left down", "it tucks under the overhang and fills a hole"},
		{"", "SO", "right down", "it makes a hole, but every other place looks worse"},
		{"++++++....\n" + strings.Repeat("+++++++.++\n++++++++.+\n", 7), "IO", "right 3 down", "it clears 1 row to bring the stack down, which matters more than points now"},
	} {
		field, _ := tetris.ParseField(test.field)
		sequence, _ := tetris.ParseSequence(test.pieces)
		got := Advise(started(tetris.Config{Field: field, Sequence: sequence}).View())
		if got.Move.String() != test.move || got.Reason != test.reason {
			t.Errorf("%s on %q: got %q, %q", test.pieces, test.field, got.Move, got.Reason)
		}
	}
}

func TestScoresWellAndSurvives(t *testing.T) {
	longtest.Only(t)
	for randomizer, least := range map[tetris.Randomizer]int{tetris.Bag: 320, tetris.Uniform: 270} {
		g := started(tetris.Config{Seed: 5, Randomizer: randomizer})
		for !g.Over() && g.Stats().Pieces < 3000 {
			g, _ = g.Play(Choose(g.View()))
		}
		if stats := g.Stats(); g.Over() || stats.Score < least*stats.Lines {
			t.Errorf("randomizer %d: %+v, over: %t", randomizer, stats, g.Over())
		}
	}
}

// About one such drought in 150 is fatal, so one loss here says nothing.
func TestSurvivesWithNoI(t *testing.T) {
	longtest.Only(t)
	const pieces, games = 300, 12
	lost := 0
	for seed := range rules.Seed(games) {
		random := rules.NewRand(seed)
		g := started(tetris.Config{Sequence: drought(&random, pieces)})
		for !g.Over() && g.Stats().Pieces < pieces {
			g, _ = g.Play(Choose(g.View()))
		}
		if g.Over() {
			lost++
		}
	}
	if lost > 1 {
		t.Errorf("lost %d of %d games", lost, games)
	}
}

func BenchmarkPiece(b *testing.B) {
	g := started(tetris.Config{Seed: 1})
	for b.Loop() {
		var err error
		if g, err = g.Play(Choose(g.View())); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(g.Stats().Score)/float64(g.Stats().Lines), "points/row")
}
