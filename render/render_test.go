package render

import (
	"strings"
	"testing"

	"parlor/rules"
)

func TestColourIsAddedOnlyByAPalette(t *testing.T) {
	var c Canvas
	c.put(c.put(Point{1, 1}, "ab", Red|Bold), "c  ", Plain)
	if got := c.String(); got != "\n abc\n" {
		t.Errorf("plain: %q", got)
	}
	if got := string(c.Append(nil, &Palette{})); !strings.HasPrefix(got, "\n \x1b[31;1mab\x1b[0") || !strings.HasSuffix(got, "mc\n") {
		t.Errorf("coloured: %q", got)
	}
}

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{"Zoë": "Zoë", "a\x1b[0m\n": `a\x1b[0m\n`, "\xff\u009b\u202e": `\xff\u009b\u202e`} {
		if got := Escape(text); got != want || Escape(got) != got {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestNamesAreFittedByTheirWidth(t *testing.T) {
	for name, want := range map[string]string{"ab": "ab   ", "abcdefg": "abcd~", "日本": "日本 "} {
		if got := fit(name, 5); got != want {
			t.Errorf("fit(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestLongColumnNamesReadDownwards(t *testing.T) {
	c := frame{size: rules.Size{Width: 28, Height: 1}, cellWidth: 2, firstRow: 1, column: rules.ColumnName}.canvas()
	last := rules.Cell{Col: 27}
	at := c.Board.Point(last)
	if name := string([]rune{c.Rows()[0][at.X+1].Rune, c.Rows()[1][at.X+1].Rune}); name != "ab" {
		t.Errorf("the last column is named %q", name)
	}
	if cell, ok := c.Board.Cell(Point{at.X + 1, at.Y}); !ok || cell != last {
		t.Errorf("its point maps back to %v", cell)
	}
}
