package sirtet_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/sirtet"
)

func start(board, deal string, hand int) sirtet.Position {
	grid := rulestest.Must(sirtet.ParseBoard(strings.ReplaceAll(board, "/", "\n")))
	return rulestest.Must(sirtet.New(sirtet.Config{Board: grid, Hand: hand, Deal: rulestest.Must(sirtet.ParseDeal(deal, grid.Size))}))
}

func hand(p sirtet.Position) string {
	var pieces []string
	for _, piece := range p.View().Hand {
		pieces = append(pieces, strings.Join(piece.Rows(), "/"))
	}
	return strings.Join(pieces, " ")
}

func TestALimitOfPiecesEndsTheGame(t *testing.T) {
	board := rulestest.Must(sirtet.NewBoard(rules.Size{Width: 9, Height: 9}))
	p := rulestest.Must(sirtet.New(sirtet.Config{Board: board, Hand: 3, Limit: 2}))
	for range 2 {
		p = rulestest.Must(p.Play(p.Moves()[0]))
	}
	if !p.Over() || len(p.Moves()) > 0 {
		t.Errorf("after two pieces, %d moves are left", len(p.Moves()))
	}
}

func TestRowsAndColumnsClearAtOnce(t *testing.T) {
	p := rulestest.After(start(".++/+../+.+", "+\n\n++", 2), "0 0 0")
	if got := strings.Join(p.Rows(), "/"); got != ".../.../..+" {
		t.Errorf("the board is %s", got)
	}
	if want := (sirtet.Stats{Score: 41, Pieces: 1, Rows: 1, Columns: 1, BestClear: 2}); p.Stats() != want {
		t.Errorf("got %+v, want %+v", p.Stats(), want)
	}
}

func TestAPieceKeepsItsNumberUntilTheHandIsEmpty(t *testing.T) {
	p := rulestest.After(start("..../..../....", "+\n\n++\n\n  +\n ++\n\n+.+\n", 2), "0 0 0")
	if hand(p) != " ++" {
		t.Errorf("the hand is %q", hand(p))
	}
	if p = rulestest.After(p, "1 2 2"); hand(p) != ".+/++ +.+" {
		t.Errorf("the new hand is %q", hand(p))
	}
}

func TestRefusals(t *testing.T) {
	p := rulestest.After(start("..../..../....", "+\n\n++\n++\n\n.+\n++", 3), "0 0 0")
	rulestest.Refusals(t, p, map[string]rules.Code{
		"1 0": rules.Syntax, "9 3 0": rules.OutOfBounds, "0 0 -1": rules.OutOfBounds,
		"3 0 0": sirtet.NoSuchPiece, "-1 0 0": sirtet.NoSuchPiece, "0 2 3": sirtet.PieceUsed,
		"1 2 0": sirtet.Overhang, "1 0 3": sirtet.Overhang, "1 0 0": sirtet.Overlap,
		"2 0 0": "", // only its empty corner lies on the block
	})
	rulestest.Refusals(t, start(".../.+./...", "++\n++", 1), map[string]rules.Code{"0 9 9": rules.GameOver})
}

func TestTheShapesHave53Orientations(t *testing.T) {
	// 1 dot, 8 bars, 2 squares, 2 oblongs, 4 + 8 + 8 + 4 corners, 4 tees, 4 skews, 4 cups, 4 diagonals.
	const want = 1 + 8 + 2 + 2 + 4 + 8 + 8 + 4 + 4 + 4 + 4 + 4
	distinct := map[string]bool{}
	for _, piece := range sirtet.Pieces() {
		distinct[strings.Join(piece.Rows(), "/")] = true
	}
	if len(distinct) != want || len(sirtet.Pieces()) != 17*8 {
		t.Errorf("got %d distinct among %d, want %d", len(distinct), len(sirtet.Pieces()), want)
	}
}

func TestBadStarts(t *testing.T) {
	parse := func(text string) ([]sirtet.Piece, error) {
		return sirtet.ParseDeal(text, rules.Size{Width: 3, Height: 3})
	}
	rulestest.Rejects(t, parse, map[string]string{
		"\n": "no piece", "+\n\n++++": "line 3: this 4x1 piece cannot fit", "+\n\n..": "line 3: this piece has no blocks",
		"+\n+x": "line 2: \"x\"", strings.Repeat("+", 2000): "larger than any board",
	})
	if _, err := sirtet.NewBoard(rules.Size{Width: 33, Height: 3}); err == nil {
		t.Error("33x3 was accepted")
	}
	if _, err := sirtet.New(sirtet.Config{Board: start(".../.../...", "+", 1).View().Board, Hand: 10}); err == nil {
		t.Error("a hand of 10 was accepted")
	}
}

func TestContract(t *testing.T) {
	rulestest.Contract(t,
		func(t *rapid.T) sirtet.Position {
			board := rulestest.Must(sirtet.NewBoard(rulestest.Size(t, 3, 6)))
			return rulestest.Must(sirtet.New(sirtet.Config{Board: board, Hand: rapid.IntRange(1, 4).Draw(t, "hand"), Seed: rulestest.Seed(t)}))
		},
		func(t *rapid.T, p sirtet.Position) sirtet.Move {
			return sirtet.Move{Piece: rapid.IntRange(-1, 4).Draw(t, "piece"), At: rulestest.Near(t, p.View().Board.Size)}
		},
		func(t *rapid.T, before sirtet.Position, move sirtet.Move, after sirtet.Position) {
			board, blocks := before.View().Board, len(before.View().Hand[move.Piece].Blocks())
			rows, columns := after.Stats().Rows-before.Stats().Rows, after.Stats().Columns-before.Stats().Columns
			cleared := rows*board.Width + columns*board.Height - rows*columns
			if after.View().Board.Count(true) != board.Count(true)+blocks-cleared ||
				after.Stats().Score != before.Stats().Score+blocks+10*(rows+columns)*(rows+columns) {
				t.Fatalf("the blocks or the score do not add up after %v", move)
			}
			if slices.ContainsFunc(after.View().Hand, func(p sirtet.Piece) bool { return p.Size().Width > board.Width || p.Size().Height > board.Height }) {
				t.Fatalf("a piece in %s cannot fit the empty board", hand(after))
			}
		})
}

func FuzzMoves(f *testing.F) {
	rulestest.FuzzMoves(f, start("..../..../....", "+", 3), "[0] [1] [2]\n0 -1 2")
}

func FuzzParseBoard(f *testing.F) {
	rulestest.FuzzFile(f, sirtet.ParseBoard, func(t *testing.T, board rules.Grid[bool]) {
		if _, err := sirtet.New(sirtet.Config{Board: board, Hand: 3}); err != nil {
			t.Error(err)
		}
	}, "...\n.+.\n...\n")
}

func FuzzParseDeal(f *testing.F) {
	size := rules.Size{Width: 8, Height: 8}
	rulestest.FuzzFile(f, func(text string) ([]sirtet.Piece, error) { return sirtet.ParseDeal(text, size) }, func(t *testing.T, pieces []sirtet.Piece) {
		for _, piece := range pieces {
			again := rulestest.Must(sirtet.ParseDeal(strings.Join(piece.Rows(), "\n"), size))
			if len(again) != 1 || !slices.Equal(again[0].Blocks(), piece.Blocks()) {
				t.Errorf("%q does not read back", piece.Rows())
			}
		}
	}, " +\n++\n\n+.+\n")
}
