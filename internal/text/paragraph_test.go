package text

import (
	"slices"
	"strings"
	"testing"
)

func TestEachKindOfParagraphInANarrowWindow(t *testing.T) {
	for _, test := range []struct {
		paragraph Paragraph
		want      []string
	}{
		{Line("It fits."), []string{"It fits."}},
		{Line("It gives away the last floe."), []string{"It gives away the last", "floe."}},
		{Line("Mines left: 9   Time: 0:07"), []string{"Mines left: 9", "Time: 0:07"}},
		{Prose("One\n\ttwo."), []string{"One two."}},
		{CommaList("u a1, u b1, u c10, u d1, u e1"), []string{"u a1, u b1, u c10, u d1,", "u e1"}},
		{Row("  3  mines  ", "Find the safe cells"), []string{"  3  mines  Find the", "            safe cells"}},
		{Row("  a very long lead  ", "leaves no room"), []string{"  a very long lead  leaves no room"}},
		{Fixed("cost | # # # # # # # # # # # # #")[0], []string{"cost | # # # # # # # # # # # # #"}},
	} {
		if got := test.paragraph.Wrap(24); !slices.Equal(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestAPipeGetsALineWholeAndProseIn80Columns(t *testing.T) {
	long := strings.Repeat("one two three ", 10) + "end."
	if got := Line(long).Wrap(NoWindow); !slices.Equal(got, []string{long}) {
		t.Errorf("a line became %q", got)
	}
	for _, width := range []int{NoWindow, 200} {
		if got := Prose(long).Wrap(width); !slices.Equal(got, Wrap(long, LineWidth)) {
			t.Errorf("at width %d, prose became %q", width, got)
		}
	}
}
