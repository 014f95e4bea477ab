// Package assign makes assignments: it searches for a play for each of a game's
// topics, and writes those as tests beside a handout. It knows no game by name.
package assign

import (
	"context"
	"fmt"
	"path/filepath"

	"parlor/internal/course/parallel"
	"parlor/internal/game"
	"parlor/rules"
)

// Points is what an assignment's tests are worth together.
const Points = 100

// Config says which assignment is wanted.
type Config struct {
	Kind  *game.Kind
	Seed  rules.Seed
	Size  rules.Size // of every board; if zero, each topic has its own
	OutOf int        // what the points are scaled to; 0 if they are not

	Progress parallel.Progress
}

// An Assignment is ready to be written.
type Assignment struct {
	Files          map[string]string // by their paths in its folder
	Public, Hidden int               // how many tests there are of each sort
	LeftOut        []string          // the topics for which no play was found on the chosen size
}

// A Transcriber returns the transcript of a play, which is run with some flags.
type Transcriber func(play game.Play, flags []string) (string, error)

// New returns an assignment to write a game.
func New(ctx context.Context, c Config, transcribe Transcriber) (Assignment, error) {
	wanted := c.Kind.Assignment(c.Size)
	found, err := c.findTests(ctx, wanted)
	if err != nil {
		return Assignment{}, err
	}
	a := Assignment{Files: map[string]string{}, LeftOut: found.leftOut}
	for i, t := range found.tests {
		transcript, err := transcribe(t.play, wanted.Flags)
		if err != nil {
			return Assignment{}, fmt.Errorf("%s: %w", t.name, err)
		}
		dir := "public"
		comments := fmt.Sprintf("# %s\n# points: %d\n", t.title, share(i, len(found.tests)))
		if t.hidden {
			dir = "hidden"
			comments += "# hidden\n"
			a.Hidden++
		} else {
			a.Public++
		}
		a.Files[filepath.Join(dir, t.name, "test.txt")] = comments + transcript
		for name, content := range t.play.Files {
			a.Files[filepath.Join(dir, t.name, name)] = content
		}
	}
	example, err := transcribe(found.example, wanted.Flags)
	a.Files["README.md"] = c.handout(wanted, workedExample(found.example, example), found.tests[0].name)
	return a, err
}

// share returns the points of test i of n. The first tests take the remainder.
func share(i, n int) int { return (Points + n - 1 - i) / n }
