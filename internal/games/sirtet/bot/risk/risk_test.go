package risk

import (
	"context"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/sirtet"
)

var standard = rules.Size{Width: side, Height: side}

func parse(rows string) Board { return boardOf(rulestest.Must(sirtet.ParseBoard(rows))) }

// cluttered draws a running game on a board with blocks all over it.
func cluttered(t *rapid.T) sirtet.Position {
	seed := rulestest.Seed(t)
	random, grid := rules.NewRand(seed), rules.NewGrid[bool](standard)
	density := 3 + random.IntN(5)
	for cell := range standard.Cells() {
		grid.Set(cell, random.IntN(10) < density)
	}
	p := rulestest.Must(sirtet.New(sirtet.Config{Board: grid, Hand: handSize, Seed: seed}))
	if p.Over() {
		t.Skip("no piece fits")
	}
	return p
}

// bestScores tries every move in every order, with nothing but the rules. It gives the most
// points with which each board can be reached.
func bestScores(p sirtet.Position, scores map[Board]int) map[Board]int {
	if p.Stats().Pieces == handSize {
		b := boardOf(p.View().Board)
		scores[b] = max(scores[b], p.Stats().Score)
		return scores
	}
	for _, m := range p.Moves() {
		bestScores(rulestest.Must(p.Play(m)), scores)
	}
	return scores
}

func TestAFullSearchFindsTheBoardsThatTheRulesAllow(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := cluttered(t)
		if len(p.Moves()) > 30 {
			t.Skip("the rules would take too long")
		}
		want := bestScores(p, map[Board]int{})
		s, start := &search{model: learned()}, boardOf(p.View().Board)
		var hand [handSize]*kind
		for i, piece := range p.View().Hand {
			hand[i] = s.find(piece)
		}
		s.endings(start, hand[:], breadth{beam: 60_000, glanced: 60_000, judged: 1})
		got := map[Board]bool{}
		for _, ending := range s.steps {
			got[ending.board] = true
			if want[ending.board] == 0 {
				t.Fatalf("no moves make %#x of %v", ending.board, p.Rows())
			}
		}
		if len(got) != len(want) || start.fits(hand) != (len(want) > 0) {
			t.Fatalf("on %v: %d boards, want %d; fits is %v", p.Rows(), len(got), len(want), start.fits(hand))
		}
	})
}

func TestAPlanIsLegalAndLeavesItsBoard(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := cluttered(t)
		choice, ok := Consider(p.View())
		if !ok {
			t.Skip("the hand does not fit")
		}
		for _, m := range choice.Likeliest() {
			p = rulestest.Must(p.Play(m))
		}
		if p.Stats().Pieces != handSize || boardOf(p.View().Board) != choice.endings[0].board {
			t.Fatalf("the plan leaves %v", p.Rows())
		}
	})
}

func TestOfTwoOrdersToOneBoardThePlanScoresMore(t *testing.T) {
	// The dot and the upright pair fill two rows: at once if the dot goes first.
	board := rulestest.Must(sirtet.ParseBoard("++++++..\n+++++++.\n........\n........\n........\n........\n........\n........"))
	pieces := rulestest.Must(sirtet.ParseDeal("+\n+\n\n+", standard))
	choice, _ := Consider(sirtet.View{Board: board, Hand: append(pieces, sirtet.Piece{})})
	choice.endings = []step{{board: empty, cells: [handSize]uint8{7, 6}, placed: 0b11}}
	if got := choice.Likeliest(); got[0].String() != "1 0 6" || got[1].String() != "0 0 7" {
		t.Errorf("got %v", got)
	}
}

func TestOtherGamesAndPiecesAreDeclined(t *testing.T) {
	dots := rulestest.Must(sirtet.ParseDeal("+\n\n+\n\n+", standard))
	odd := rulestest.Must(sirtet.ParseDeal("+\n\n+\n\n+.+", standard))
	for name, v := range map[string]sirtet.View{
		"9x8":           {Board: rules.NewGrid[bool](rules.Size{Width: 9, Height: 8}), Hand: dots},
		"a hand of two": {Board: rules.NewGrid[bool](standard), Hand: dots[:2]},
		"an odd piece":  {Board: rules.NewGrid[bool](standard), Hand: odd},
	} {
		if _, ok := Consider(v); ok {
			t.Errorf("%s was considered", name)
		}
	}
}

func TestTheImagesOfALopsidedBoardAreOneUpright(t *testing.T) {
	want := parse("........\n........\n........\n.......+\n......++\n....+.++\n+.++++.+\n.++++++.")
	image := want
	for turn := range 8 {
		if image.upright() != want {
			t.Errorf("image %d becomes %#x", turn, image.upright())
		}
		if image = image.flipped(); turn%2 == 0 {
			image = image.flipped().transposed()
		}
	}
}

func TestTheOutlineOfAKnownBoard(t *testing.T) {
	got := parse("......++\n......++\n......++\n+++++++.\n.+..++++\n+++++.++\n++++++.+\n+.++++++").outline()
	for part, want := range map[int]uint8{
		0: 0b00111111, side: 0b00010111, freeCells: 25, freeBlocks: 10, freeOblongs: 13, openCells: 4,
		narrowCells: 7, isolatedCells: 5, squarePlaces: 4, laterSquares: 2, squareRows + 1: 0, squareRows: 0b1111,
	} {
		if got[part] != want {
			t.Errorf("part %d: got %d, want %d", part, got[part], want)
		}
	}
}

func TestRiskDoublesWithDanger(t *testing.T) {
	for d := danger(-15 * doubling); d < doubling; d += 37 {
		want := min(math.Exp2(float64(d)/doubling), 1)
		if got := float64(chanceOf(d)) / float64(certain); math.Abs(got/want-1) > 0.005 {
			t.Fatalf("danger %d: got %g, want %g", d, got, want)
		}
	}
}

func TestSampleHandsGiveTheTrueShare(t *testing.T) {
	b := parse("....++.+\n....+.++\n....++..\n+.++.+.+\n.++.+..+\n+.+.++.+\n++.+..+.\n.+.++.++")
	p, random, want := learned().pieces, rules.NewRand(1), 0.0
	for _, x := range p.kinds {
		for _, y := range p.kinds {
			for _, z := range p.kinds {
				if !b.fits([handSize]*kind{&x, &y, &z}) {
					want += float64(x.ways*y.ways*z.ways) / math.Pow(float64(len(allPieces)), handSize)
				}
			}
		}
	}
	got := float64(b.stuckShare(p.sampleHands(&random, 20_000, toCheck))) / float64(certain)
	if math.Abs(got/want-1) > 0.1 {
		t.Errorf("got %.4f, want %.4f", got, want)
	}
}

var allPieces = sirtet.Pieces()

var scattered = parse("+...+...\n..+...+.\n.+...+..\n...+...+\n+...+...\n..+...+.\n.+...+..\n...+...+")

func TestScatteredBlocksAreRiskierThanAsManyInAHeap(t *testing.T) {
	heap := parse("++++....\n++++....\n++++....\n++++....\n........\n........\n........\n........")
	if more := learned().dangerOf(scattered) - learned().dangerOf(heap); more < 2*doubling {
		t.Errorf("their danger is only %d more", more)
	}
}

func TestLookaheadOverrulesAWrongJudgement(t *testing.T) {
	s := &search{model: learned()}
	endings := []step{{board: scattered, danger: -6000}, {board: empty, danger: -5990}}
	if s.safest(t.Context(), endings).board != empty {
		t.Error("scattered blocks were preferred to an empty board")
	}
}

func TestWhatASearchRemembersChangesNoChoice(t *testing.T) {
	used, random, b := &search{model: learned()}, rules.NewRand(1), empty
	for _, hand := range used.sampleHands(&random, longtest.Size(5, 100), toPlay) {
		endings := contenders(slices.Clone(used.play(b, &hand, planBreadth)))
		if len(endings) == 0 {
			break
		}
		want := (&search{model: learned()}).safest(t.Context(), endings)
		for range 2 {
			if got := used.safest(t.Context(), endings); got != want {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
		b = want.board
	}
}

// The student's floating point and the model's whole numbers are two codes for one network.
func TestTheModelJudgesAsItsStudentDoes(t *testing.T) {
	random := rules.NewRand(1)
	s := newStudent(newPieces(), &random)
	m := newModel(s.pieces, s.weights())
	rulestest.Check(t, func(t *rapid.T) {
		b := Board(rapid.Uint64().Draw(t, "board"))
		var f features
		s.describe(b, &f)
		_, _, want := s.think(&f)
		if got := float64(m.dangerOf(b)-usualDanger) / doubling; math.Abs(got-float64(want)) > 0.08 {
			t.Fatalf("got %.3f, want %.3f", got, want)
		}
	})
}

func TestTheWeightsFitTheFeaturesAndLast(t *testing.T) {
	longtest.Only(t)
	if life := lifetime(learned(), noLookahead, 30, 2); life < 4000 || len(weights) > 1e6 {
		t.Errorf("%d bytes of weights place %.0f pieces for each loss", len(weights), life)
	}
}

func BenchmarkLifetime(b *testing.B) {
	withLookahead := func(s *search, endings []step) step {
		return s.safest(context.Background(), contenders(slices.Clone(endings)))
	}
	for name, choose := range map[string]chooser{"network": noLookahead, "lookahead": withLookahead} {
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(lifetime(learned(), choose, 100*b.N, 3), "pieces/loss")
		})
	}
}
