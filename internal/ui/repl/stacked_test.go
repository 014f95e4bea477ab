package repl

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/games"
	"parlor/internal/testkit/rulestest"
	"parlor/render"
)

func TestEveryDefaultDrawingFits50ColumnsAndLosesNothing(t *testing.T) {
	sortedWords := func(text string) []string { return slices.Sorted(slices.Values(strings.Fields(text))) }
	for _, kind := range games.All {
		drawing := rulestest.Must(kind.Begin(kind.NewSetup(1))).Draw(0, render.Overlay{})
		narrow := string(Fit(drawing, 50).Append(nil, nil))
		for line := range strings.Lines(narrow) {
			if len(line) > 50 {
				t.Errorf("%s has a line that wraps: %q", kind.Name, line)
			}
		}
		if !slices.Equal(sortedWords(narrow), sortedWords(drawing.String())) {
			t.Errorf("%s is changed from\n%s\nto\n%s", kind.Name, drawing, narrow)
		}
		if wide := string(Fit(drawing, 80).Append(nil, nil)); wide != drawing.String() {
			t.Errorf("%s is changed in a wide window:\n%s", kind.Name, wide)
		}
	}
}
