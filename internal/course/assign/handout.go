package assign

import (
	_ "embed" // for the handout
	"fmt"
	"maps"
	"slices"
	"strings"

	"parlor/internal/game"
)

var (
	// commonHandout follows each game's own part.
	//go:embed handout.md
	commonHandout string
	// handingIn ends every handout.
	//go:embed handin.md
	handingIn string
)

func (c Config) handout(a game.Assignment, example, firstTest string) string {
	var sizes, settings string
	tried := "every edge, every size of board that is allowed,"
	if a.Sizing != nil {
		sizes = "A board is " + a.Sizing.Otherwise
	}
	if c.isSized() {
		sizes = fmt.Sprintf("Every board is %d cells wide and %d high", c.Size.Width, c.Size.Height)
		tried = "every edge,"
		settings = " --size " + c.Size.String()
	}
	fill := strings.NewReplacer(
		"{game}", c.Kind.Name,
		"{example}", example,
		"{test}", firstTest,
		"{sizes}", sizes,
		"{tried}", tried,
		"{settings}", settings,
		"{scale}", c.scale(),
	)
	return fill.Replace(a.Handout + "\n" + commonHandout + "\n" + handingIn)
}

// scale returns what the handout says after the total of the points.
func (c Config) scale() string {
	if c.OutOf == 0 || c.OutOf == Points {
		return ""
	}
	return fmt.Sprintf(" Your points are then scaled to a mark out of %d.", c.OutOf)
}

func workedExample(example game.Play, transcript string) string {
	var worked strings.Builder
	for _, name := range slices.Sorted(maps.Keys(example.Files)) {
		fmt.Fprintf(&worked, "With this `%s`:\n\n```\n%s```\n\n", name, example.Files[name])
	}
	_, dialogue, _ := strings.Cut(transcript, "\n")
	fmt.Fprintf(&worked, "a game at the keyboard looks like this:\n\n```\n%s```", dialogue)
	return worked.String()
}
