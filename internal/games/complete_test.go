package games

import (
	"fmt"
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
	for _, kind := range All {
		if lack := lack(kind); lack != "" {
			t.Errorf("%s: %s; see docs/adding-a-game.md", kind.Name, lack)
		}
	}
}

// lack says what a game is missing that the compiler cannot see.
func lack(kind *game.Kind) string {
	switch {
	case !regexp.MustCompile(`^[a-z][a-z0-9-]*$`).MatchString(kind.Name):
		return "Kind.Name must be one word of a-z, 0-9 and hyphens"
	case slices.Contains([]string{kind.Title, kind.Tagline, kind.Rules, kind.Usage, kind.Keys}, "") || kind.Settings == nil:
		return "Kind needs a Title, Tagline, Rules, Usage, Keys and Settings"
	}
	for _, option := range kind.Options() {
		if option.File == nil && reflect.ValueOf(option.Value).IsZero() || option.Asked && option.Default == "" {
			return "--" + option.Name + " needs a Value or a File and, if it is Asked, a Default"
		}
	}
	for _, pattern := range []string{samples + "/%s.sav", samples + "/%s.json", "../../transcripts/%s/*.txt"} {
		if pattern = fmt.Sprintf(pattern, kind.Name); rulestest.Must(filepath.Glob(pattern)) == nil {
			return pattern + " is missing"
		}
	}
	g, err := kind.Begin(kind.NewSetup(1))
	if err != nil {
		return "it does not start on its defaults: " + err.Error()
	}
	features, object := g.Features(), string(rulestest.Must(g.JSON(&game.SharedKeys{})))
	switch g.Resign(); {
	case len(features.Seats) == 0 || features.Turn == nil || features.Bot == nil:
		return "Features needs Seats, Turn and Bot"
	case features.Solo() && features.Points == nil && !features.Timed:
		return "it keeps no scores; give Features.Points or Timed"
	case kind.Variant == "" || features.Guide == nil:
		return "a newcomer needs Kind.Variant and Features.Guide"
	case !features.Solo() && g.Bench(game.Terms{}).Rival == nil:
		return "Bench needs a Rival"
	case (features.Cursor == nil) == (features.Console == nil):
		return "the full screen needs Features.Cursor or Console, and not both"
	case g.Draw(0, render.Overlay{}).Board.Size.Area() == 0:
		return "its drawing must set Canvas.Board, for a review to mark its cells"
	case !strings.Contains(object, `"board":`) || !strings.Contains(object, `"over":`):
		return "JSON must have the key board, and embed the shared keys"
	case g.Outcome().Result == "" || !features.Solo() && len(g.Outcome().Standings) != len(features.Seats):
		return "Outcome needs a Result, and Standings for each seat"
	}
	return ""
}
