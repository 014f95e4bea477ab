// Package assign makes assignments: it searches for a play for each of a game's
// topics, and writes those as tests beside a handout. It knows no game by name.
package assign

import (
	"context"
	_ "embed" // for the handout
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/rules"
)

// Points is what an assignment's tests are worth together.
const Points = 100

// commonHandout follows each game's own part.
//
//go:embed handout.md
var commonHandout string

// A Transcriber returns the transcript of a play.
type Transcriber func(game.Play) (string, error)

// Files returns the text of an assignment's files, by their paths in its folder.
func Files(ctx context.Context, kind *game.Kind, seed rules.Seed, transcribe Transcriber) (map[string]string, error) {
	a := kind.Assignment()
	files := map[string]string{}
	topics := slices.Concat(a.Public, a.Hidden)
	for i, topic := range append(topics, a.Example) {
		play, err := topic.Find(ctx, seed.Derive(i))
		if err != nil {
			return nil, err
		}
		transcript, err := transcribe(play)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", topic.Name, err)
		}
		if i == len(topics) {
			fill := strings.NewReplacer(
				"{game}", kind.Name,
				"{example}", workedExample(play, transcript),
				"{test}", a.Public[0].Name,
			)
			files["README.md"] = a.Handout + "\n" + fill.Replace(commonHandout)
			break
		}
		dir := "public"
		comments := fmt.Sprintf("# %s\n# points: %d\n", topic.Title, share(i, len(topics)))
		if i >= len(a.Public) {
			dir = "hidden"
			comments += "# hidden\n"
		}
		files[filepath.Join(dir, topic.Name, "test.txt")] = comments + transcript
		for name, content := range play.Files {
			files[filepath.Join(dir, topic.Name, name)] = content
		}
	}
	return files, nil
}

// share returns the points of test i of n. The first tests take the remainder.
func share(i, n int) int { return (Points + n - 1 - i) / n }

func workedExample(example game.Play, transcript string) string {
	var worked strings.Builder
	for _, name := range slices.Sorted(maps.Keys(example.Files)) {
		fmt.Fprintf(&worked, "With this `%s`:\n\n```\n%s```\n\n", name, example.Files[name])
	}
	_, dialogue, _ := strings.Cut(transcript, "\n")
	fmt.Fprintf(&worked, "a game at the keyboard looks like this:\n\n```\n%s```", dialogue)
	return worked.String()
}
