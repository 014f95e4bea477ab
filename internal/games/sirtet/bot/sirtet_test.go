package bot

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/sirtet"
)

func start(size rules.Size, hand int, seed rules.Seed) sirtet.Position {
	p, _ := sirtet.New(sirtet.Config{Board: rules.NewGrid[bool](size), Hand: hand, Seed: seed})
	return p
}

var standard = rules.Size{Width: 8, Height: 8}

// cluttered draws a running game on a board with blocks all over it.
func cluttered(t *rapid.T, largest rules.Size, hand int) sirtet.Position {
	size := rules.Size{
		Width:  rapid.IntRange(3, largest.Width).Draw(t, "width"),
		Height: rapid.IntRange(3, largest.Height).Draw(t, "height"),
	}
	seed := rules.Seed(rapid.Uint64().Draw(t, "seed"))
	random, grid := rules.NewRand(seed), rules.NewGrid[bool](size)
	density := 2 + random.IntN(6)
	for cell := range size.Cells() {
		grid.Set(cell, random.IntN(10) < density)
	}
	p, err := sirtet.New(sirtet.Config{Board: grid, Hand: hand, Seed: seed})
	if err != nil || p.Over() {
		t.Skip("no piece fits")
	}
	return p
}

func followsTheRules[S cellSet](largest rules.Size) func(*rapid.T) {
	return func(t *rapid.T) {
		p := cluttered(t, largest, 1)
		v := p.View()
		b := newBoard[S](v.Board.Size)
		free, shape := b.freeCells(v.Board), b.shapeOf(v.Hand[0])
		var moves []sirtet.Move
		each(shape.places(free), func(cell int) { moves = append(moves, sirtet.Move{At: b.cell(cell)}) })
		if !slices.Equal(moves, p.Moves()) {
			t.Fatalf("got %v, want %v", moves, p.Moves())
		}
		for _, m := range []sirtet.Move{Greedy(v), rapid.SampledFrom(moves).Draw(t, "move")} {
			next, _ := p.Play(m)
			after, lines := b.place(free, &shape, b.index(m.At))
			if after != b.freeCells(next.View().Board) || len(shape.offsets)+linePoints(lines) != next.Stats().Score {
				t.Fatalf("%v on %v gives another board or score", m, p.Rows())
			}
		}
	}
}

func TestBoardFollowsTheRules(t *testing.T) {
	rulestest.Check(t, followsTheRules[oneWord](standard))
	rulestest.Check(t, followsTheRules[fourWords](rules.Size{Width: 16, Height: 16}))
	rulestest.Check(t, followsTheRules[sixteenWords](rules.Size{Width: 32, Height: 32}))
}

func TestTallyOfAKnownBoard(t *testing.T) {
	grid, _ := sirtet.ParseBoard("......+\n......+\n......+\n+++++++\n.+..+++")
	b := newBoard[oneWord](grid.Size)
	got := b.tally(b.freeCells(grid))
	for f, want := range map[feature]int{
		freeCell: 21, freeOnRim: 11, freeCorner: 2, freePair: 28, freeTriple: 18, freeSquare: 10, freeBigSquare: 4,
		anyLongLine: 1, openCell: 4, narrowCell: 3, isolatedCell: 1,
		lineLacking3: 4, lineLacking4: 3, anyPieceWithNoPlace: 1,
	} {
		if got[f] != want {
			t.Errorf("feature %d: got %d, want %d", f, got[f], want)
		}
	}
}

func TestClearingPiecesFollowTheRules(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		grid := cluttered(t, rules.Size{Width: 9, Height: 9}, 1).View().Board
		b := newBoard[fourWords](grid.Size)
		free, want := b.freeCells(grid), 0
		if _, lines := b.place(free, &shape[fourWords]{}, 0); lines > 0 {
			t.Skip("a line is full already")
		}
		for _, s := range b.dealt {
			v := sirtet.View{Board: grid, Hand: []sirtet.Piece{s.piece}}
			var rows, columns []int
			each(s.places(free), func(cell int) {
				r, c := v.Clears(sirtet.Move{At: b.cell(cell)})
				rows, columns = append(rows, r...), append(columns, c...)
			})
			slices.Sort(rows)
			slices.Sort(columns)
			want += s.ways * (len(slices.Compact(rows)) + len(slices.Compact(columns)))
		}
		if got := b.tally(free)[clearingPiece]; got != want/waysUnit {
			t.Fatalf("got %d, want %d", got, want/waysUnit)
		}
	})
}

// mostPlaced tries every move in every order, with nothing but the rules.
func mostPlaced(p sirtet.Position, left int) (most int) {
	for _, m := range p.Moves() {
		if most == left {
			break
		}
		next, _ := p.Play(m)
		most = max(most, 1+mostPlaced(next, left-1))
	}
	return most
}

// playHand follows the advice to the end of the hand, and returns the pieces placed.
func playHand(t rapid.TB, p sirtet.Position) (placed int) {
	for hand := held(p.View()); placed < hand && !p.Over(); placed++ {
		var err error
		if p, err = p.Play(must(Advise(context.Background(), p.View())).Move); err != nil {
			t.Fatal(err)
		}
	}
	return placed
}

func TestPlacesAsMuchOfAHandAsAnyOrderCan(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := cluttered(t, standard, smallHand)
		if got, want := playHand(t, p), mostPlaced(p, smallHand); got != want {
			t.Fatalf("placed %d pieces on %v, want %d", got, p.Rows(), want)
		}
	})
}

func TestFollowsThroughOnLargeHands(t *testing.T) {
	longtest.Only(t)
	rulestest.Check(t, func(t *rapid.T) {
		p := cluttered(t, rules.Size{Width: 9, Height: 8}, rapid.IntRange(4, mostPieces).Draw(t, "hand"))
		if plan := planHand(t.Context(), p.View(), toAdvise); plan.Complete && playHand(t, p) != len(plan.Moves) {
			t.Fatalf("lost the plan %v on %v", plan.Moves, p.Rows())
		}
	})
}

func TestLargestBoardAndHand(t *testing.T) {
	longtest.Only(t)
	size := rules.Size{Width: 32, Height: 32}
	deal, _ := sirtet.ParseDeal(strings.Repeat(strings.Repeat("+", 32)+"\n", 31)+"\n+"+strings.Repeat(".", 30)+"+", size)
	p, _ := sirtet.New(sirtet.Config{Board: rules.NewGrid[bool](size), Hand: mostPieces, Deal: deal})
	if placed := playHand(t, p); placed != mostPieces {
		t.Errorf("placed %d pieces", placed)
	}
}

func TestAHandThatIsProvenLostIsNoEstimate(t *testing.T) {
	grid := must(sirtet.ParseBoard("+..\n.+.\n..+"))
	for hand, lost := range map[string]bool{"++\n++\n\n+.\n.+": true, "+\n\n+": false} {
		view := sirtet.View{Board: grid, Hand: must(sirtet.ParseDeal(hand, grid.Size))}
		if got := must(Advise(t.Context(), view)); got.Estimate == lost {
			t.Errorf("%q: got %+v", hand, got)
		}
	}
}

func TestAdvice(t *testing.T) {
	for _, test := range []struct{ board, deal, move, reason string }{
		{"++.\n...\n...", "+", "0 0 2", "it clears 1 line and empties the board"},
		{"++.\n...\n...", "+++\n+++\n+++\n\n+", "1 0 2", "with 0 0 0 to follow, it clears 7 lines and empties the board"},
		{"+..\n.+.\n..+", "++\n++\n\n+.\n.+", "1 0 1", "no order places the whole hand, and none places more than this one's 1 piece"},
	} {
		grid, _ := sirtet.ParseBoard(test.board)
		deal, _ := sirtet.ParseDeal(test.deal, grid.Size)
		if got := must(Advise(t.Context(), sirtet.View{Board: grid, Hand: deal})); got.Move.String() != test.move || got.Reason != test.reason {
			t.Errorf("%q on %q: got %+v", test.deal, test.board, got)
		}
	}
}

func TestGreedyScoresTheMostNow(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := cluttered(t, standard, smallHand)
		greedy, _ := p.Play(Greedy(p.View()))
		for _, m := range p.Moves() {
			if next, _ := p.Play(m); next.Stats().Score > greedy.Stats().Score {
				t.Fatalf("%v scores more on %v", m, p.Rows())
			}
		}
	})
}

func TestOutlastsGreedy(t *testing.T) {
	longtest.Only(t)
	const games, enough = 6, 600
	pieces := func(choose func(sirtet.View) sirtet.Move) (total int) {
		for i := range games {
			p := start(standard, smallHand, rules.Seed(i))
			for !p.Over() && p.Stats().Pieces < enough {
				p, _ = p.Play(choose(p.View()))
			}
			total += p.Stats().Pieces
		}
		return total
	}
	if bot, greedy := pieces(func(v sirtet.View) sirtet.Move { return must(Advise(t.Context(), v)).Move }), pieces(Greedy); bot < 10*greedy {
		t.Errorf("placed %d pieces, and Greedy %d", bot, greedy)
	}
}

func BenchmarkMove(b *testing.B) {
	p := start(standard, 3, 1)
	for b.Loop() {
		if p, _ = p.Play(must(Advise(b.Context(), p.View())).Move); p.Over() {
			p = start(standard, 3, rules.Seed(p.Stats().Score))
		}
	}
}

// must is for calls that only a mistake in a test could fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
