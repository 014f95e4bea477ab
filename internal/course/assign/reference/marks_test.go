package reference_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"parlor/internal/cli"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
)

var (
	firstSeed = flag.Int("first-seed", 1, "the first seed to mark the players on")
	seeds     = flag.Int("seeds", 1, "how many seeds to mark them on")
)

// A span is the least and the most that a player may earn.
type span struct{ least, most int }

var (
	starter = span{0, 10}
	evening = span{40, 62}
	good    = span{90, 100}
)

// worth has what the handouts promise for each of their ideas.
var worth = map[string][]span{
	"mines":    {evening, {84, 97}, good},
	"sirtet":   {{12, 30}, evening, good},
	"tetris":   {{12, 28}, evening, good},
	"hexapawn": {evening, {60, 80}, good},
	"penguins": {evening, good, good},
}

func parlor(args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = cli.Run(args, strings.NewReader(""), &out, &errs)
	return status, out.String(), errs.String()
}

func assign(t testing.TB, game string, seed int) string {
	dir := t.TempDir()
	if status, _, stderr := parlor("assign", game, dir, "--player", "--seed", strconv.Itoa(seed)); status != 0 {
		t.Fatalf("status %d: %s", status, stderr)
	}
	return dir
}

// mark returns the points of a program that must play every game with no foul.
func mark(t testing.TB, trials string, command ...string) int {
	_, stdout, stderr := parlor("check", trials, "--json", "--program", shellquote.Join(command...))
	var report struct {
		Programs []struct {
			Points  int
			Results []struct {
				Transcript, Message string
				Trial               struct {
					Value                float64
					Games, Played, Fouls int
				}
			}
		}
	}
	if err := json.Unmarshal([]byte(stdout), &report); err != nil {
		t.Fatal(err, stderr)
	}
	figures := ""
	for _, r := range report.Programs[0].Results {
		figures += fmt.Sprintf(" %.3g", r.Trial.Value)
		if r.Trial.Fouls > 0 || r.Trial.Played < r.Trial.Games {
			t.Errorf("%s: %+v: %s", r.Transcript, r.Trial, r.Message)
		}
	}
	name := filepath.Base(command[len(command)-1])
	t.Logf("%s earns %d, with the figures%s", name, report.Programs[0].Points, figures)
	return report.Programs[0].Points
}

func needTool(t testing.TB, name string) {
	if _, err := exec.LookPath(name); err != nil {
		t.Skip(err)
	}
}

func buildStarter(t *testing.T, dir string) string {
	needTool(t, "gcc")
	built := filepath.Join(t.TempDir(), "starter")
	source := filepath.Join(dir, "starter", "player.c")
	output, err := exec.Command("gcc", "-std=c99", "-Wall", "-Wextra", "-Werror", "-o", built, source).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return built
}

func TestIdeasEarnWhatTheHandoutsSay(t *testing.T) {
	longtest.Only(t)
	for game, spans := range worth {
		t.Run(game, func(t *testing.T) {
			var dirs []string
			for i := range *seeds {
				dirs = append(dirs, assign(t, game, *firstSeed+i))
			}
			wantMarks(t, dirs, starter, buildStarter(t, dirs[0]))
			for i, want := range spans {
				wantMarks(t, dirs, want, rulestest.Must(os.Executable()), "play", game, strconv.Itoa(i+1))
			}
		})
	}
}

func wantMarks(t *testing.T, dirs []string, want span, command ...string) {
	var marks []int
	for _, dir := range dirs {
		marks = append(marks, mark(t, dir, command...))
	}
	least, most := slices.Min(marks), slices.Max(marks)
	if least < want.least || most > want.most || most-least >= 8 {
		t.Errorf("%q earns %v; want from %d to %d, and less than 8 apart", command, marks, want.least, want.most)
	}
}

func TestPythonStarterPlaysEveryGame(t *testing.T) {
	longtest.Only(t)
	needTool(t, "python3")
	for game := range worth {
		command := shellquote.Join("python3", filepath.Join(assign(t, game, 1), "starter", "player.py"))
		_, stdout, stderr := parlor("bench", game, "--games", "2", "--seed", "1", "--json", "--program", command)
		if !strings.Contains(stdout, `"games":2,`) || !strings.Contains(stdout, `"fouls":[]`) {
			t.Errorf("%s: %s%s", game, stdout, stderr)
		}
	}
}
