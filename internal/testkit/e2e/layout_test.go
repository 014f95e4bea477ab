//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/games"
)

// mayUse gives each wing the others that it may import. docs/hack.md says why.
var mayUse = map[string][]string{
	"text":     {},
	"textfile": {},
	"rules":    {},
	"lists":    {},
	"signs":    {"rules", "text"},
	"render":   {"rules", "signs", "text"},
	"prompt":   {"render"},
	"game":     {"lists", "render", "rules", "signs", "text", "textfile"},
	"games":    {"game", "lists", "render", "rules", "signs", "text"},
	"play":     {"game", "lists", "render", "rules", "text", "textfile"},
	"ui":       {"game", "lists", "play", "prompt", "render", "rules", "text"},
	"course":   {"game", "lists", "prompt", "render", "rules", "text", "textfile"},
	"cli":      {"ui", "play", "course", "games", "game", "prompt", "render", "rules", "text", "textfile"},
	"parlor":   {"cli"},
	"dist":     {},
}

// contestGames are the only games that anything but cli may name.
var contestGames = []string{"parlor/internal/games/hexapawn", "parlor/internal/games/penguins"}

// wingOf returns the first part of a package's path, below internal.
func wingOf(path string) string {
	path = strings.TrimPrefix(strings.TrimPrefix(path, "parlor/"), "internal/")
	wing, _, _ := strings.Cut(path, "/")
	return wing
}

// list returns what go list says of each package, without its tests.
func list(t *testing.T, field string) map[string][]string {
	all := map[string][]string{}
	command := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "parlor/...")
	for line := range strings.Lines(output(t, command, "")) {
		words := strings.Fields(line)
		all[words[0]] = slices.DeleteFunc(words[1:], func(path string) bool { return !strings.HasPrefix(path, "parlor/") })
	}
	return all
}

func TestEachWingUsesOnlyThoseBeneathIt(t *testing.T) {
	for path, imports := range list(t, "Imports") {
		wing := wingOf(path)
		allowed, known := mayUse[wing]
		if wing == "testkit" || wing == "transcripts" {
			continue
		}
		if !known {
			t.Errorf("%s is in no wing", path)
		}
		for _, used := range imports {
			isContest := strings.HasPrefix(path, "parlor/internal/course/contest") && slices.Contains(contestGames, used)
			if wingOf(used) != wing && !slices.Contains(allowed, wingOf(used)) && !isContest {
				t.Errorf("%s imports %s", path, used)
			}
		}
	}
}

func TestTheMiddleAndTheSandboxStandAlone(t *testing.T) {
	deps := list(t, "Deps")
	for path, banned := range map[string]string{
		"parlor/internal/play/session": `internal/play/`,
		"parlor/internal/play/store":   `internal/play/`,
		"parlor/internal/course/child": `render|rules/|internal/game`,
		"parlor/internal/course/class": `render|rules/|internal/game`,
		"parlor":                       `internal/testkit|games/nim`,
	} {
		if len(deps[path]) == 0 {
			t.Errorf("%s is not listed", path)
		}
		if i := slices.IndexFunc(deps[path], regexp.MustCompile(banned).MatchString); i >= 0 {
			t.Errorf("%s depends on %s", path, deps[path][i])
		}
	}
}

func TestTheSessionHasNoWordForAModeOrAGame(t *testing.T) {
	words := append(games.All.Names(), "shared", "daily", "puzzle")
	banned := regexp.MustCompile(`(?i)` + strings.Join(words, "|"))
	files := must(filepath.Glob("../../play/session/*.go"))
	if len(files) == 0 {
		t.Fatal("the session has moved")
	}
	for _, file := range files {
		if word := banned.Find(must(os.ReadFile(file))); word != nil {
			t.Errorf("%s speaks of %s", file, word)
		}
	}
}
