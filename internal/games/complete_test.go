package games

import (
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/testkit/rulestest"
	"parlor/render"
)

func TestEveryGameIsComplete(t *testing.T) {
	for _, kind := range withNim {
		if lack := lack(kind); lack != "" {
			t.Errorf("%s: %s; see docs/reference/adding-a-game.md", kind.Name, lack)
		}
	}
}

// lack says what a game is missing that the compiler cannot see.
func lack(kind *game.Kind) string {
	switch {
	case !regexp.MustCompile(`^[a-z][a-z0-9-]*$`).MatchString(kind.Name):
		return "Kind.Name must be one word of a-z, 0-9 and hyphens"
	}
	for _, option := range kind.Options() {
		if option.File == nil && reflect.ValueOf(option.Value).IsZero() {
			return "--" + option.Name + " needs a Value or a File"
		}
	}
	transcripts := rulestest.Must(filepath.Glob("../../transcripts/" + kind.Name + "/*.txt"))
	if slices.Contains(All, kind) && transcripts == nil {
		return "it has no transcript in transcripts/" + kind.Name
	}
	g, err := kind.Begin(kind.NewSetup(1))
	if err != nil {
		return "it does not start on its defaults: " + err.Error()
	}
	features := g.Features()
	object := string(rulestest.Must(g.JSON(&game.CommonKeys{})))
	switch g.Resign(); {
	case features.Bench != nil && !game.IsSolo(g) && features.Bench(game.Terms{}).Rival == nil:
		return "Bench needs a Rival"
	case features.Review != nil && g.Draw(0, render.Overlay{}).Board.Size.Area() == 0:
		return "its drawing must set Canvas.Board, for a review to mark its cells"
	case !strings.Contains(object, `"board":`) || !strings.Contains(object, `"over":`):
		return "JSON must have the key board, and embed the shared keys"
	case g.Outcome().Result == "" || !game.IsSolo(g) && len(g.Outcome().Standings) != len(g.Seats()):
		return "Outcome needs a Result, and Standings for each seat"
	}
	return ""
}
