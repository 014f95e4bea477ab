package assign_test

import (
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	assigning "parlor/internal/course/assign"
	"parlor/internal/games"
	"parlor/internal/testkit/rulestest"
)

var trialHead = regexp.MustCompile(
	`^# .+\n# points: (\d+)\n(# hidden\n)?\$ parlor bench .* --games (\d+) --seed (\d+)\n`)

func TestPlayerAssignments(t *testing.T) {
	for _, kind := range games.All {
		if kind.PlayerAssignment == nil {
			continue
		}
		t.Run(kind.Name, func(t *testing.T) {
			files := assigning.PlayerFiles(assigning.Config{Kind: kind, Seed: 1})
			other := assigning.PlayerFiles(assigning.Config{Kind: kind, Seed: 2})
			if !maps.Equal(files, assigning.PlayerFiles(assigning.Config{Kind: kind, Seed: 1})) {
				t.Error("one seed wrote two assignments")
			}
			points := map[string]int{}
			for name, content := range files {
				switch folder := filepath.Dir(name); folder {
				case "starter":
					if lines := strings.Count(content, "\n"); lines >= 60 {
						t.Errorf("%s has %d lines", name, lines)
					}
				case "public", "hidden":
					points[folder] += pointsOfTrial(t, content, folder == "hidden")
					if content == other[name] {
						t.Errorf("two seeds wrote the same %s", name)
					}
				}
			}
			if points["public"] != 20 || points["hidden"] != 80 {
				t.Errorf("the points are %v, and the handout says 20 and 80", points)
			}

			dir := t.TempDir()
			if err := assigning.Write(dir, files); err != nil {
				t.Fatal(err)
			}
			if _, output := parlor("check", dir); !strings.Contains(output, "the trials are well formed") {
				t.Error(output)
			}
		})
	}
}

// pointsOfTrial wants a hidden trial's seed too long to guess, and each board of a game for two played from both seats.
func pointsOfTrial(t *testing.T, content string, hidden bool) int {
	match := trialHead.FindStringSubmatch(content)
	if match == nil {
		t.Fatalf("a trial begins wrongly:\n%s", content)
	}
	games := rulestest.Must(strconv.Atoi(match[3]))
	if (match[2] != "") != hidden || (len(match[4]) > 15) != hidden || games%2 != 0 {
		t.Errorf("hidden is %v, for:\n%s", hidden, content)
	}
	return rulestest.Must(strconv.Atoi(match[1]))
}
