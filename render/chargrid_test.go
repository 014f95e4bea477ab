package render

import (
	"slices"
	"strings"
	"testing"

	"parlor/rules"
)

// A charGrid grows in steps, and keeps characters beyond ASCII apart. Neither may show.
func TestASheetHoldsWhatPlainRowsWould(t *testing.T) {
	texts := []string{"", " ", "ab", "Zoë", "日本", "a longer piece of text", "\x7f\u0080"}
	for seed := range rules.Seed(200) {
		random := rules.NewRand(seed)
		var canvas Canvas
		var rows [][]Char
		for range 12 {
			at := Point{X: random.IntN(30), Y: random.IntN(8)}
			text := rules.Pick(&random, texts)
			style := rules.Pick(&random, []Style{Plain, Red, Bold})
			canvas.put(at, text, style)
			rows = putInRows(rows, at, text, style)
		}
		if got := canvas.Rows(); !slices.EqualFunc(got, rows, slices.Equal) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, rows)
		}
		if got, want := canvas.String(), textOf(rows); got != want {
			t.Fatalf("seed %d: got %q, want %q", seed, got, want)
		}
	}
}

func putInRows(rows [][]Char, at Point, text string, style Style) [][]Char {
	for len(rows) <= at.Y {
		rows = append(rows, nil)
	}
	runes := []rune(text)
	for len(rows[at.Y]) < at.X+len(runes) {
		rows[at.Y] = append(rows[at.Y], Char{Rune: ' '})
	}
	for i, r := range runes {
		rows[at.Y][at.X+i] = Char{Rune: r, Style: style}
	}
	return rows
}

func textOf(rows [][]Char) string {
	text := ""
	for _, row := range rows {
		for _, char := range row {
			text += string(char.Rune)
		}
		text = strings.TrimRight(text, " ") + "\n"
	}
	return text
}
