package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

func TestWordsTakesEveryWayOfTyping(t *testing.T) {
	for want, lines := range map[string][]string{
		"8 5":    {"8 5", " 8\t5 ", "8,5", "(8, 5)", "8-5", "8 - 5", "8- 5", "[8] [5]", "[8]-5", "8;5", "8\u00a05", "8\u20135", "8 5\r"},
		"0 -1 2": {"0 -1 2", "0,-1,2", "[0] [-1] [2]", "0 \u22121 2", "0--1-2"},
		"c4 c7":  {"C4-C7", "c4 -c7", "{c4}<c7>"},
		"":       {"", " , ", "-"},
	} {
		for _, line := range lines {
			if got := strings.Join(rules.Words(line), " "); got != want {
				t.Errorf("Words(%q) = %q, want %q", line, got, want)
			}
		}
	}
}

func TestParseNumber(t *testing.T) {
	for word, want := range map[string]int{
		"007": 7, "010": 10, "-3": -3, "+3": 3, "-0": 0,
		"1000000000": 999_999_999, "99999999999999999999999": 999_999_999, "-99999999999": -999_999_999,
	} {
		if got, ok := rules.ParseNumber(word); !ok || got != want {
			t.Errorf("ParseNumber(%q) = %d, %v, want %d", word, got, ok, want)
		}
	}
	for _, word := range []string{"", "-", "+", "-+1", "+-1", "1-", " 1", "1.5", "0x10", "1_0", "99999999999999999999999x"} {
		if _, ok := rules.ParseNumber(word); ok {
			t.Errorf("ParseNumber(%q) succeeded", word)
		}
	}
}

func TestCellNames(t *testing.T) {
	for name, want := range map[string]rules.Cell{"a1": {}, "c4": {Row: 3, Col: 2}, "z9": {Row: 8, Col: 25}, "aa10": {Row: 9, Col: 26}, "gr200": {Row: 199, Col: 199}} {
		if got, ok := rules.ParseCell(name); !ok || got != want || got.String() != name {
			t.Errorf("ParseCell(%q) = %v, %v", name, got, ok)
		}
	}
	for _, word := range []string{"", "a", "4", "4c", "a-1", "é1", "abcdefgh1"} {
		if _, ok := rules.ParseCell(word); ok {
			t.Errorf("ParseCell(%q) succeeded", word)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]rules.Size{"8": {Width: 8, Height: 8}, "30X16": {Width: 30, Height: 16}, "04 x 3": {Width: 4, Height: 3}} {
		if got, err := rules.ParseSize(text); got != want {
			t.Errorf("ParseSize(%q) = %v, %v", text, got, err)
		}
	}
	rulestest.Rejects(t, rules.ParseSize, map[string]string{"": "not a size", "3x": "not a size", "3x3x3": "not a size"})
}

func parseGrid(text string) (rules.Grid[int], error) {
	return rules.ParseGrid(text, ".X", []int{0, 1}, rules.Size{Width: 2, Height: 2}, rules.Size{Width: 3, Height: 3})
}

func TestParseGrid(t *testing.T) {
	grid := rulestest.Must(parseGrid("\n# a note\r\n x . \r\n..\n\n"))
	if got := grid.Rows(func(c rules.Cell) byte { return ".X"[grid.At(c)] }); !slices.Equal(got, []string{"X.", ".."}) {
		t.Errorf("got %q", got)
	}
	rulestest.Rejects(t, parseGrid, map[string]string{
		"":               "no board",
		"..\n.\x1b":      `line 2: "\x1b" is not a cell`,
		"..\n\n...":      "line 3: this row has 3 cells",
		"....":           "line 1: the board is larger",
		"..\n..\n..\n..": "line 4: the board is larger",
		".\n.":           "at least 2 cells",
		"..":             "at least 2 rows",
	})
}

func TestQuoteIsShortAndASCII(t *testing.T) {
	if got, want := rules.Quote("é"+strings.Repeat("x", 99)), `"\u00e9`+strings.Repeat("x", 23)+`..."`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// Everything that a seed deals rests on these numbers.
func TestRandNeverChanges(t *testing.T) {
	random := rules.NewRand(1)
	got := []int{random.IntN(1000), random.IntN(1000), random.IntN(1000), int(rules.Seed(1).Derive(0) % 1000)}
	if diff := cmp.Diff([]int{376, 253, 250, 188}, got); diff != "" {
		t.Error(diff)
	}
}

func TestNeighbouringSeedsShuffleEvenly(t *testing.T) {
	counts := map[string]int{}
	for seed := range rules.Seed(6000) {
		items, random := []byte("abc"), rules.NewRand(seed)
		rules.Shuffle(&random, items)
		counts[string(items)]++
	}
	for order, count := range counts {
		if len(counts) != 6 || count < 900 || count > 1100 {
			t.Errorf("%s came %d times in 6000, among %d orders", order, count, len(counts))
		}
	}
}

func TestPresses(t *testing.T) {
	line := rulestest.Must(rules.ParsePresses("Rotate, left 03 drop"))
	if got := line.Add(rules.Down, 1).Add(rules.Up, 0).Add(rules.Tick, 2).String(); got != "action left 3 down 2 tick 2" {
		t.Errorf("got %q", got)
	}
	rulestest.Rejects(t, rules.ParsePresses, map[string]string{"": "no button", "3 left": "not a button", "left 2 2": "not a button", "jump": "not a button"})
}

func TestAroundIsSymmetric(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		size := rulestest.Size(t, 1, 5)
		for cell := range size.Cells() {
			for near := range size.Around(cell) {
				if near == cell || !size.Contains(near) || !slices.Contains(slices.Collect(size.Around(near)), cell) {
					t.Fatalf("%v is wrongly around %v", near, cell)
				}
			}
		}
	})
}

func FuzzWords(f *testing.F) {
	f.Add("[0] -1-C4,\u00a08x8")
	f.Fuzz(func(t *testing.T, line string) {
		words := rules.Words(line)
		if again := rules.Words(strings.Join(words, " ")); !slices.Equal(again, words) {
			t.Errorf("%q, then %q", words, again)
		}
		for _, word := range words {
			if cell, ok := rules.ParseCell(word); ok {
				if again, _ := rules.ParseCell(cell.String()); again != cell {
					t.Errorf("the cell %q does not read back", word)
				}
			}
			if size, err := rules.ParseSize(word); err == nil && rulestest.Must(rules.ParseSize(size.String())) != size {
				t.Errorf("the size %q does not read back", word)
			}
		}
	})
}
