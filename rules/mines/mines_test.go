package mines_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/mines"
)

const field = "*...\n....\n....\n..*.\n"

func given(moves ...string) mines.Position {
	return rulestest.After(rulestest.Must(mines.Parse(field, false)), moves...)
}

func shown(p mines.Position) string {
	return strings.Join(p.Size().Rows(func(c rules.Cell) byte { return p.At(c).Symbol() }), "/")
}

func TestMoves(t *testing.T) {
	for want, p := range map[string]mines.Position{
		"#1##/####/####/####": given("b1 uncover"),
		"#100/#100/#111/####": given("m c1", "s d2", "u d1"),
		"F?##/####/####/####": given("flag a1 b1", "s b1 c1", "clear c1"),
		"F100/1100/0111/01##": given("u b2", "f a1", "s a2", "chord b2"),
	} {
		if shown(p) != want {
			t.Errorf("got %s, want %s", shown(p), want)
		}
	}
	if p := given("m c1", "u d1"); p.MinesLeft() != 2 {
		t.Errorf("the opening did not give back the mark: %d left", p.MinesLeft())
	}
}

func TestWinningNeedsEveryMark(t *testing.T) {
	p := given("u d1 c1 a4 d4")
	if p.Over() || p.SafeLeft() != 0 || !rulestest.After(p, "m a1 c4").Won() {
		t.Errorf("%s should be won by marking, and not before", shown(p))
	}
	if p := rulestest.After(rulestest.Must(mines.Parse(field, true)), "u d1 a4 d4"); !p.Won() {
		t.Errorf("auto-mark left %s", shown(p))
	}
}

func TestLosing(t *testing.T) {
	for _, p := range []mines.Position{given("u a1 d1"), given("u b2", "m a2", "chord b2")} {
		if blast, lost := p.Blast(); !lost || p.Won() || !p.Over() || blast.String() != "a1" || p.At(rules.Cell{Col: 3}).Uncovered() {
			t.Errorf("%s should have ended at a1", shown(p))
		}
	}
}

func TestRefusals(t *testing.T) {
	rulestest.Refusals(t, given("u d1", "m a1"), map[string]rules.Code{
		"c4": rules.Syntax, "u m c4": rules.Syntax, "u 4c": rules.Syntax,
		"u a1 e1": rules.OutOfBounds, "m a0": rules.OutOfBounds, "u": mines.NoSelection,
		"u a1 d1": mines.AlreadyUncovered, "m d1": mines.AlreadyUncovered, "u a4 a1": mines.Marked,
		"m a3 a4": mines.NoMarksLeft, "m a1 a4 a4": "",
		"chord a4": mines.BadChord, "chord d3": mines.BadChord, "chord d1": mines.BadChord, "chord b1": "",
	})
	rulestest.Refusals(t, given("u a1"), map[string]rules.Code{"u z9": rules.GameOver})
}

func TestAGivenLayoutMustBePossible(t *testing.T) {
	p := rulestest.Must(mines.New(mines.Config{Size: rules.Size{Width: 4, Height: 4}, Mines: 2}))
	far, corner := rules.Cell{Row: 3}, rules.Cell{Row: 3, Col: 3}
	for name, layout := range map[string]mines.Layout{
		"near": {far, {Row: 1, Col: 1}}, "short": {far}, "repeated": {far, far}, "outside": {far, {Row: 4}}, "": {far, corner},
	} {
		next, err := p.Play(mines.Move{Cells: []rules.Cell{{}}, Layout: layout})
		if (err == nil) != (name == "") || err == nil && !next.Mined(corner) {
			t.Errorf("layout %q: %v", name, err)
		}
	}
}

func TestMinesAreLaidEvenly(t *testing.T) {
	size, counts, random := rules.Size{Width: 4, Height: 4}, map[rules.Cell]int{}, rules.NewRand(1)
	for range 4000 {
		for _, cell := range mines.Scatter(size, 3, rules.Cell{}, &random) {
			counts[cell]++
		}
	}
	for cell, count := range counts {
		if len(counts) != 12 || count < 900 || count > 1100 {
			t.Errorf("%v had %d of 12000 mines, among %d cells", cell, count, len(counts))
		}
	}
}

func TestBadStarts(t *testing.T) {
	four := rules.Size{Width: 4, Height: 4}
	for _, config := range []mines.Config{{Size: four, Mines: 8}, {Size: four}, {Size: rules.Size{Width: 101, Height: 4}, Mines: 1}} {
		if _, err := mines.New(config); err == nil {
			t.Errorf("%+v was accepted", config)
		}
	}
}

func TestContract(t *testing.T) {
	rulestest.Contract(t,
		func(t *rapid.T) mines.Position {
			config := mines.Config{Size: rulestest.Size(t, 4, 6), Mines: rapid.IntRange(1, 7).Draw(t, "mines"), Seed: rulestest.Seed(t)}
			return rulestest.Must(mines.New(config))
		},
		func(t *rapid.T, p mines.Position) mines.Move {
			return mines.Move{Action: mines.Action(rapid.IntRange(0, 4).Draw(t, "action")), Cells: []rules.Cell{rulestest.Near(t, p.Size())}}
		},
		func(t *rapid.T, before mines.Position, move mines.Move, after mines.Position) {
			if !before.Laid() && after.Laid() && after.At(move.Cells[0]) != 0 {
				t.Fatalf("the first uncovering opened no area")
			}
			view, laid := after.View(), 0
			for cell := range after.Size().Cells() {
				var around mines.Tile
				for near := range after.Size().Around(cell) {
					if after.Mined(near) {
						around++
					}
				}
				if after.Mined(cell) {
					laid++
				}
				if tile := after.At(cell); tile.Uncovered() && (tile != around || after.Mined(cell)) {
					t.Fatalf("%v shows %d beside %d mines", cell, tile, around)
				}
			}
			if view.Laid && laid != view.Mines || after.MinesLeft() != view.Mines-view.Tiles.Count(mines.Flagged) || after.MinesLeft() < 0 {
				t.Fatalf("the mines do not add up in %s", shown(after))
			}
		})
}

func FuzzMoves(f *testing.F) { rulestest.FuzzMoves(f, given(), "u d1\nm a1 c4\nchord b2") }

func FuzzParse(f *testing.F) {
	rulestest.FuzzFile(f, func(text string) (mines.Position, error) { return mines.Parse(text, true) }, func(t *testing.T, p mines.Position) {
		if next := rulestest.After(p, "u a1"); p.Mined(rules.Cell{}) == next.At(rules.Cell{}).Uncovered() {
			t.Error("a1 is not as the file has it")
		}
	}, field)
}
