package hexapawn_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

func opening() hexapawn.Position {
	return rulestest.Must(hexapawn.New(rules.Size{Width: 3, Height: 3}))
}

func TestThereAre134Games(t *testing.T) {
	wins := map[hexapawn.Side]int{}
	var playAll func(hexapawn.Position)
	playAll = func(p hexapawn.Position) {
		if winner, _ := p.Winner(); p.Over() {
			wins[winner]++
		}
		for _, move := range p.Moves() {
			playAll(rulestest.Must(p.Play(move)))
		}
	}
	playAll(opening())
	if wins[hexapawn.White] != 64 || wins[hexapawn.Black] != 70 || len(wins) != 2 {
		t.Errorf("got %v, want 64 for White and 70 for Black", wins)
	}
}

func TestRefusals(t *testing.T) {
	rulestest.Refusals(t, opening(), map[string]rules.Code{
		"8": rules.Syntax, "8 5 2": rules.Syntax, "a b": rules.Syntax,
		"0 5": rules.OutOfBounds, "5 10": rules.OutOfBounds, "-8 5": rules.OutOfBounds,
		"5 2": hexapawn.NotYourPawn, "1 9": hexapawn.NotYourPawn,
		"7 3": hexapawn.BadStep, "9 7": hexapawn.BadStep, "7 6": hexapawn.BadStep, "8 8": hexapawn.BadStep,
		"8 4": hexapawn.DiagonalNoCapture, "8 5": "",
	})
	rulestest.Refusals(t, rulestest.Must(hexapawn.Parse("B.B\nW..\nWW.")), map[string]rules.Code{
		"7 4": hexapawn.Occupied, "4 1": hexapawn.StraightCapture, "8 4": hexapawn.DiagonalNoCapture, "4 7": hexapawn.BadStep,
	})
	rulestest.Refusals(t, rulestest.After(opening(), "8 5", "3 6", "5 1"), map[string]rules.Code{"x": rules.Syntax, "0 0": rules.GameOver})
}

func TestEndings(t *testing.T) {
	for _, test := range []struct {
		board, move string
		winner      hexapawn.Side
		ending      hexapawn.Ending
	}{
		{"B../.W./...", "5 2", hexapawn.White, hexapawn.FarRow},
		{".../B../.W.", "8 4", hexapawn.White, hexapawn.NoPawn},
		{"B../.../W..", "7 4", hexapawn.White, hexapawn.NoMove},
		{"B../W../...", "", hexapawn.Black, hexapawn.NoMove},
		{"W../.B./...", "", hexapawn.White, hexapawn.FarRow},
		{".../.W./...", "", hexapawn.White, hexapawn.NoPawn},
		{".../.W./B..", "", hexapawn.Black, hexapawn.FarRow},
	} {
		p := rulestest.Must(hexapawn.Parse(strings.ReplaceAll(test.board, "/", "\n")))
		if test.move != "" {
			p = rulestest.After(p, test.move)
		}
		if winner, ending := p.Winner(); winner != test.winner || ending != test.ending {
			t.Errorf("%s: got %v and ending %d", test.board, winner, ending)
		}
	}
}

func TestBadStarts(t *testing.T) {
	rulestest.Rejects(t, hexapawn.Parse, map[string]string{"W..\n...\nB..": "both sides", "BB\nWW": "at least 3 rows"})
	if _, err := hexapawn.New(rules.Size{Width: 9, Height: 3}); err == nil {
		t.Error("9x3 was accepted")
	}
}

func TestContract(t *testing.T) {
	pawns := func(p hexapawn.Position, side hexapawn.Side) int {
		return strings.Count(strings.Join(p.Rows(), ""), side.String()[:1])
	}
	rulestest.Contract(t,
		func(t *rapid.T) hexapawn.Position { return rulestest.Must(hexapawn.New(rulestest.Size(t, 3, 5))) },
		func(t *rapid.T, p hexapawn.Position) hexapawn.Move {
			from := rapid.IntRange(0, p.Size().Area()+1).Draw(t, "from")
			return hexapawn.Move{From: from, To: from + rapid.IntRange(-6, 6).Draw(t, "step")}
		},
		func(t *rapid.T, before hexapawn.Position, move hexapawn.Move, after hexapawn.Position) {
			mover, taken := before.Turn(), 0
			if before.At(before.Cell(move.To)) != hexapawn.Nobody {
				taken = 1
			}
			if pawns(after, mover) != pawns(before, mover) || pawns(after, mover.Other()) != pawns(before, mover.Other())-taken {
				t.Fatalf("the pawns do not add up after %v", move)
			}
		})
}

func FuzzMoves(f *testing.F) { rulestest.FuzzMoves(f, opening(), "8 5\n(1, 5)\n7-3") }

func FuzzParse(f *testing.F) {
	rulestest.FuzzFile(f, hexapawn.Parse, func(t *testing.T, p hexapawn.Position) {
		if again, err := hexapawn.Parse(strings.Join(p.Rows(), "\n")); again != p {
			t.Errorf("it does not read back: %v", err)
		}
	}, "BBB\n...\nWWW\n")
}
