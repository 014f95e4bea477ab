package penguins_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/penguins"
)

func board(text string) penguins.Board { return rulestest.Must(penguins.ParseFile(text)).Board }

func game(text string, players, each int) penguins.Position {
	return rulestest.Must(penguins.New(penguins.Config{Board: board(text), Players: players, Penguins: each}))
}

const middle = `4 5
01 20 00 30 01
10 10 10 00 00
02 10 10 10 01
30 00 10 10 02`

func TestRefusalsWhenMoving(t *testing.T) {
	p := rulestest.After(game(strings.Replace(middle, "00 30 01", "00 00 01", 1), 2, 2))
	rulestest.Refusals(t, p, map[string]rules.Code{
		"a1": rules.Syntax, "1 1 2": rules.Syntax, "a1 x": rules.Syntax, "1 x": rules.Syntax,
		"b2 f1": rules.OutOfBounds, "0 1 1 1": rules.OutOfBounds,
		"b2 b3": penguins.NoPenguin, "a3 a2": penguins.NotYourPenguin, "e1 e1": penguins.Stuck, "a1 a1": penguins.SameTile,
		"a1 c1": penguins.Water, "a1 b4": penguins.NotStraight, "a1 a3": penguins.Occupied, "a1 a4": penguins.OverPenguin,
		"1 1 2 1": "", "a1 1 2": "",
	})
	_, err := rulestest.Try(game(middle, 2, 2), "a1 d1")
	if want := "the penguin at a1 cannot cross the water at c1; it can go as far as b1."; rulestest.Code(err) != penguins.OverWater || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestRefusalsWhenPlacing(t *testing.T) {
	rulestest.Refusals(t, game(middle, 2, 4), map[string]rules.Code{
		"a2 b2": rules.Syntax, "f1": rules.OutOfBounds, "c1": penguins.Water, "a1": penguins.Occupied, "b1": penguins.NotOneFish, "2 2": "",
	})
}

func TestTheFirstWithTheFewestPlaces(t *testing.T) {
	p := game(middle, 3, 3)
	var turns []penguins.ID
	for ; p.Phase() == penguins.Placement; p = rulestest.Must(p.Play(p.Moves()[0])) {
		turns = append(turns, p.Turn())
	}
	if !slices.Equal(turns, []penguins.ID{3, 3, 2, 3}) || p.Turn() != 1 {
		t.Errorf("placed in the order %v, then %d moves", turns, p.Turn())
	}
}

func TestPlacingEndsWithTheLastOneFishFloeAndTheStuckAreSkipped(t *testing.T) {
	p := rulestest.After(game("1 5\n10 00 10 20 30", 2, 2), "a1", "c1")
	if p.Phase() != penguins.Movement || p.Turn() != 2 || !slices.Equal(p.Skipped(), []penguins.ID{1}) {
		t.Fatalf("%v, with %d in turn and %v skipped", p.Phase(), p.Turn(), p.Skipped())
	}
	p = rulestest.After(p, "c1 e1", "e1 d1")
	if !p.Over() || !slices.Equal(p.Scores(), []int{1, 6}) || p.MovesMade(2) != 3 || penguins.BoardRows(p.Board())[0] != "01 00 00 02 00" {
		t.Errorf("ended as %v with %v", penguins.BoardRows(p.Board()), p.Scores())
	}
	rulestest.Refusals(t, p, map[string]rules.Code{"a1": rules.GameOver, "a1 z9": rules.GameOver, "x": rules.Syntax})
}

func TestAGameCanBeTakenUpInTheMiddle(t *testing.T) {
	p := rulestest.Must(penguins.New(penguins.Config{Board: board(middle), Players: 2, Scores: []int{7}, First: 2}))
	if p.Turn() != 2 || p.Score(1) != 7 || len(p.Penguins(1)) != 3 {
		t.Errorf("%d is in turn, with scores %v", p.Turn(), p.Scores())
	}
	for _, config := range []penguins.Config{{Players: 1}, {Players: 10}, {Players: 2, First: 3}} {
		config.Board = board(middle)
		if _, err := penguins.New(config); err == nil {
			t.Errorf("%d players, first %d, was accepted", config.Players, config.First)
		}
	}
}

func TestGeneratedBoardsHaveRoom(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		size, wanted := rulestest.Size(t, 2, 12), rapid.IntRange(2, 30).Draw(t, "penguins")
		kind := rapid.SampledFrom([]penguins.Map{penguins.Island, penguins.Random}).Draw(t, "map")
		board, err := penguins.Generate(kind, size, wanted, rulestest.Seed(t))
		if (err != nil) != (wanted > size.Area()) || err == nil && board.Count(penguins.Floe(1)) < wanted {
			t.Fatalf("%d penguins on %v: %v", wanted, size, err)
		}
		if err == nil && kind == penguins.Island {
			sink(board, rules.Cell{Row: size.Height / 2, Col: size.Width / 2})
			if board.Count(0) != size.Area() {
				t.Fatal("there is more than one island")
			}
		}
	})
}

func sink(board penguins.Board, cell rules.Cell) {
	if board.Contains(cell) && board.At(cell) != 0 {
		board.Set(cell, 0)
		for _, step := range []rules.Cell{{Row: 1}, {Row: -1}, {Col: 1}, {Col: -1}} {
			sink(board, cell.Add(step))
		}
	}
}

func TestContract(t *testing.T) {
	fish := func(p penguins.Position) (sum int) {
		for cell := range p.Size().Cells() {
			sum += p.At(cell).Fish()
		}
		for _, score := range p.Scores() {
			sum += score
		}
		return sum
	}
	rulestest.Contract(t,
		func(t *rapid.T) penguins.Position {
			board := rulestest.Must(penguins.Generate(penguins.Random, rulestest.Size(t, 3, 5), 6, rulestest.Seed(t)))
			return rulestest.Must(penguins.New(penguins.Config{Board: board, Players: rapid.IntRange(2, 3).Draw(t, "players"), Penguins: 2}))
		},
		func(t *rapid.T, p penguins.Position) penguins.Move {
			from := rapid.SampledFrom(append(p.Penguins(p.Turn()), rulestest.Near(t, p.Size()))).Draw(t, "from")
			return penguins.Move{From: from, To: rulestest.Near(t, p.Size()), Placing: rapid.Bool().Draw(t, "placing")}
		},
		func(t *rapid.T, before penguins.Position, move penguins.Move, after penguins.Position) {
			if fish(after) != fish(before) || after.At(move.To).Owner() != before.Turn() || !move.Placing && after.At(move.From) != 0 {
				t.Fatalf("the fish or the floes do not add up after %v", move)
			}
		})
}

func FuzzMoves(f *testing.F) { rulestest.FuzzMoves(f, game(middle, 2, 3), "2 2\na1-b1\n(1, 3) c3") }
