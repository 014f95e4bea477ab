package bot

import (
	"context"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

var surveyGames = flag.Int("survey", 1, "games to check on each board of up to 36 cells")

// minimax scores positions as search does, but with nothing except the rules.
type minimax map[hexapawn.Position]int

func (known minimax) score(p hexapawn.Position) int {
	if p.Over() {
		return -won
	}
	best, ok := known[p]
	if !ok {
		best = -won
		for _, m := range p.Moves() {
			best = max(best, known.scoreOf(p, m))
		}
		known[p] = best
	}
	return best
}

func (known minimax) scoreOf(p hexapawn.Position, m hexapawn.Move) int {
	next, _ := p.Play(m)
	return fromRoot(-known.score(next), 1)
}

func opening(width, height int) hexapawn.Position {
	p, _ := hexapawn.New(rules.Size{Width: width, Height: height})
	return p
}

// scattered draws a running game with up to so many pawns a side, anywhere.
func scattered(t *rapid.T, mostCells, mostPawns int) hexapawn.Position {
	size := rules.Size{Width: rapid.IntRange(2, min(8, mostCells/3)).Draw(t, "width")}
	size.Height = rapid.IntRange(3, min(8, mostCells/size.Width)).Draw(t, "height")
	cells := rapid.SliceOfN(rapid.IntRange(0, size.Area()-size.Width-1), 1, mostPawns)
	white, black := cells.Draw(t, "white"), cells.Draw(t, "black")
	p, err := hexapawn.Parse(strings.Join(size.Rows(func(c rules.Cell) byte {
		switch n := c.Row*size.Width + c.Col; {
		case slices.Contains(white, size.Area()-1-n):
			return 'W'
		case slices.Contains(black, n):
			return 'B'
		}
		return '.'
	}), "\n"))
	if err == nil && !p.Over() && rapid.Bool().Draw(t, "black to move") {
		p, err = p.Play(rapid.SampledFrom(p.Moves()).Draw(t, "move"))
	}
	if err != nil || p.Over() {
		t.Skip("the game is over")
	}
	return p
}

func TestBoardFollowsTheRules(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := scattered(t, 64, 20)
		b := boardOf(p)
		moves := choices(b)
		if len(moves) != len(p.Moves()) {
			t.Fatalf("got %d moves, want %v", len(moves), p.Moves())
		}
		for _, m := range moves {
			if next, err := p.Play(m.in(p)); err != nil || boardOf(next) != b.after(m) {
				t.Fatalf("%v on %v gives another board, or %v", m.in(p), p.Rows(), err)
			}
		}
	})
}

func TestMirrorImagesShareAnEntry(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		b, known := boardOf(scattered(t, 64, 20)), newTable(9)
		if b == b.mirrored() {
			t.Skip("the board is its own mirror image")
		}
		m := rapid.SampledFrom(choices(b)).Draw(t, "best")
		known.store(b, entry{best: m})
		if got := known.find(b).best; got != m {
			t.Fatalf("got %v, want %v", got, m)
		}
		if got := known.find(b.mirrored()).best; b.mirrored().after(got) != b.after(m).mirrored() {
			t.Fatalf("%v is not the mirror image of %v", got, m)
		}
	})
}

func TestBestInEveryPositionOfSmallBoards(t *testing.T) {
	for _, start := range []hexapawn.Position{opening(3, 3), opening(4, 3), opening(5, 3), opening(3, 4), opening(4, 4), opening(3, 5), opening(2, 8)} {
		known := minimax{}
		known.score(start)
		for p, want := range known {
			if advice := must(Advise(t.Context(), p)); known.scoreOf(p, advice.Move) != want || advice.Estimate {
				t.Fatalf("%v, %v to move: %+v does not score %d", p.Rows(), p.Turn(), advice, want)
			}
		}
	}
}

func TestAgreesWithMinimaxOnScatteredPawns(t *testing.T) {
	for _, limit := range []struct{ cells, pawns int }{{16, 8}, {30, 4}, {64, 3}} {
		rulestest.Check(t, func(t *rapid.T) {
			p, known := scattered(t, limit.cells, limit.pawns), minimax{}
			advice, want := must(Advise(t.Context(), p)), known.score(p)
			if known.scoreOf(p, advice.Move) != want || !strings.Contains(advice.Reason, length(want)) && want != won-1 {
				t.Fatalf("%v, %v to move: %+v does not score %d", p.Rows(), p.Turn(), advice, want)
			}
		})
	}
}

func TestReasons(t *testing.T) {
	for board, want := range map[string]string{
		"BBB\n...\nWWW":          "8 5 loses in 3 moves, and no move holds out longer",
		"B..\n..W\n...":          "6 3 wins at once",
		"B..\n...\n...\n..W":     "12 9 wins in 3 moves",
		"...\nB..\n...\n..W":     "12 9 is the only move, and loses in 2 moves",
		"..B\n...\nB..\n.W.":     "11 7 wins in 3 moves, and every other move loses",
		"BBBB\n....\n....\nWWWW": "13 9 wins in 6 moves",
		"....\n....\n...B\nWW..": "13 9 loses in 1 move, as does every move",
	} {
		p, err := hexapawn.Parse(board)
		if err != nil {
			t.Fatal(err)
		}
		if got := must(Advise(t.Context(), p)).Reason; got != want {
			t.Errorf("%q: got %q, want %q", board, got, want)
		}
	}
}

// TestProvesEveryShape plays at random on each board, and asks for a proof at every turn.
func TestProvesEveryShape(t *testing.T) {
	longtest.Only(t)
	random, hardest := rules.NewRand(1), 0
	for width := 2; width <= 8; width++ {
		for height := 3; height <= min(8, solvedCells/width); height++ {
			for range *surveyGames {
				for p := opening(width, height); !p.Over(); p, _ = p.Play(rules.Pick(&random, p.Moves())) {
					s := search{ctx: t.Context(), table: newTable(width * height), budget: proofBudget}
					if s.solve(boardOf(p), -1, 1); s.spent() {
						t.Fatalf("no proof for %v, %v to move", p.Rows(), p.Turn())
					}
					hardest = max(hardest, proofBudget-s.budget)
				}
			}
		}
	}
	t.Logf("the hardest proof took %d positions", hardest)
}

func TestWinsWonGames(t *testing.T) {
	random := rules.NewRand(2)
	for p, side := range map[hexapawn.Position]hexapawn.Side{
		opening(3, 3): hexapawn.Black, opening(4, 4): hexapawn.White, opening(5, 5): hexapawn.White, opening(4, 7): hexapawn.Black,
	} {
		if got := winner(p, [...]player{hexapawn.White: best, hexapawn.Black: best}, &random); got != side {
			t.Errorf("%v won on %v, want %v", got, p.Size(), side)
		}
	}
}

func TestLargestBoardIsAnEstimate(t *testing.T) {
	longtest.Only(t)
	p := opening(8, 8)
	if advice := must(Advise(t.Context(), p)); !advice.Estimate || !slices.Contains(p.Moves(), advice.Move) {
		t.Errorf("got %+v", advice)
	}
}

// Here the bot can prove that the mover loses, but not how soon.
func TestAProvenLossIsNoEstimate(t *testing.T) {
	longtest.Only(t)
	p := must(hexapawn.New(rules.Size{Width: 6, Height: 6}))
	if must(Prove(t.Context(), p)).Winner == p.Turn() {
		p = must(p.Play(must(Advise(t.Context(), p)).Move))
	}
	if got := must(Advise(t.Context(), p)); got.Estimate || !strings.HasSuffix(got.Reason, losingReason) {
		t.Errorf("got %+v", got)
	}
}

func TestEstimatesNeverSuggestADraw(t *testing.T) {
	for score, want := range map[int]string{
		-pawnWorth: "looks best 4 moves ahead, with the worse game",
		0:          "looks best 4 moves ahead, with no clear lead for either side",
		pawnWorth:  "looks best 4 moves ahead, with the better game",
	} {
		if got := (guess{score: score, depth: 7}).explain(); got != want {
			t.Errorf("score %d: got %q, want %q", score, got, want)
		}
	}
}

type player func(hexapawn.Position, *rules.Rand) hexapawn.Move

func best(p hexapawn.Position, _ *rules.Rand) hexapawn.Move {
	return must(Advise(context.Background(), p)).Move
}
func aimless(p hexapawn.Position, r *rules.Rand) hexapawn.Move { return rules.Pick(r, p.Moves()) }

func winner(p hexapawn.Position, players [3]player, r *rules.Rand) hexapawn.Side {
	for !p.Over() {
		p, _ = p.Play(players[p.Turn()](p, r))
	}
	side, _ := p.Winner()
	return side
}

func TestEasyBeatsRandomButCanBeBeaten(t *testing.T) {
	const games = 500
	random := rules.NewRand(3)
	blackWins := func(white, black player) (wins int) {
		for range games {
			if winner(opening(3, 3), [...]player{hexapawn.White: white, hexapawn.Black: black}, &random) == hexapawn.Black {
				wins++
			}
		}
		return wins
	}
	if easy, plain := blackWins(aimless, Easy), blackWins(aimless, aimless); easy < plain+games/10 {
		t.Errorf("against random moves Easy won %d games, and random moves %d", easy, plain)
	}
	if wins := blackWins(Easy, Easy); wins > games*3/4 {
		t.Errorf("Easy won %d of %d games against a beginner", wins, games)
	}
}

func BenchmarkFirstMove(b *testing.B) {
	for _, p := range []hexapawn.Position{
		opening(3, 3), opening(4, 4), opening(5, 5), opening(6, 5), opening(4, 8), opening(8, 4),
		opening(5, 7), opening(7, 5), opening(6, 6), opening(8, 8),
	} {
		b.Run(p.Size().String(), func(b *testing.B) {
			for b.Loop() {
				must(Advise(b.Context(), p))
			}
		})
	}
}

// must is for calls that only a mistake in a test could fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
