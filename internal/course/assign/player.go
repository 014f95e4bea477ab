package assign

import (
	_ "embed" // for the handout and the starters
	"fmt"
	"path/filepath"
	"strings"

	"parlor/internal/game"
	"parlor/rules"
)

// playerHandout is what all the games' handouts share. A game's own part goes into it.
//
//go:embed player.md
var playerHandout string

// The starters play any game, since every game lists its legal moves.
var (
	//go:embed starter/player.c
	cStarter string
	//go:embed starter/player.py
	pythonStarter string
)

// publicPart says that one in so many of a trial's games and points are public.
// It is small, since a program can learn the public deals by heart.
const publicPart = 5

// publicSeeds keeps a public seed short enough to type, and too short to give the secret one away.
const publicSeeds = 10_000

// PlayerFiles returns the text of the files of an assignment to write a player, by their paths in its folder.
func PlayerFiles(c Config) map[string]string {
	kind, seed := c.Kind, c.Seed
	a := kind.PlayerAssignment
	files := map[string]string{
		filepath.Join("starter", "player.c"):  cStarter,
		filepath.Join("starter", "player.py"): pythonStarter,
	}
	for i, whole := range a.Trials {
		public, hidden := whole, whole
		public.Games /= publicPart
		public.Points /= publicPart
		hidden.Games -= public.Games
		hidden.Points -= public.Points
		name := whole.Name + ".txt"
		files[filepath.Join("public", name)] = trialFile(kind, public, seed.Derive(2*i)%publicSeeds, false)
		files[filepath.Join("hidden", name)] = trialFile(kind, hidden, seed.Derive(2*i+1), true)
	}
	fill := strings.NewReplacer(
		"{title}", kind.Title,
		"{game}", kind.Name,
		"{own}", strings.TrimSpace(a.Handout),
		"{trials}", trialTable(a.Trials),
		"{flags}", a.Trials[0].Flags,
		"{scale}", c.scale(),
	)
	files["README.md"] = fill.Replace(playerHandout + "\n" + handingIn)
	return files
}

func trialFile(kind *game.Kind, t game.Trial, seed rules.Seed, hidden bool) string {
	var file strings.Builder
	fmt.Fprintf(&file, "# %s\n# points: %d\n", t.Title, t.Points)
	if hidden {
		file.WriteString("# hidden\n")
	}
	fmt.Fprintf(&file, "$ parlor bench %s %s --games %d --seed %d\n", kind.Name, t.Flags, t.Games, seed)
	fmt.Fprintf(&file, "figure: %s\nearns nothing: %s\nearns all: %s\n", t.Figure, t.Nothing, t.All)
	return file.String()
}

func trialTable(trials []game.Trial) string {
	rows := []string{
		"| Trial | Played with | Points | Figure | Earns nothing | Earns all |",
		"|---|---|---|---|---|---|",
	}
	for _, t := range trials {
		row := fmt.Sprintf("| %s | `%s` | %d | %s | %s | %s |", t.Name, t.Flags, t.Points, t.Figure, t.Nothing, t.All)
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n")
}
