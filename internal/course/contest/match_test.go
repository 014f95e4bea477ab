package contest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/game"
	"parlor/internal/game/save"
	games "parlor/internal/games/penguins"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/internal/textfile"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/course/child/childtest"
	"parlor/rules"
	"parlor/rules/penguins"
)

func config(players ...string) Config {
	return Config{Players: players, Boards: 1, Seed: 1, Timeout: time.Minute, Jobs: 2,
		Settings: Settings{Size: rules.Size{Width: 4, Height: 4}, Map: penguins.Island, Penguins: 2}}
}

func run(t testing.TB, c Config) Report {
	t.Helper()
	report, err := Run(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestFouls(t *testing.T) {
	const placing, moving = penguins.Placement, penguins.Movement
	for _, test := range []struct {
		phase penguins.Phase
		fault string
		code  string
		cause string
	}{
		{placing, "points", "wrong-score", "for 1 fish, but its score went from 0 to 2"},
		{moving, "points", "wrong-score", "its score went from 2 to"},
		{moving, "their penguin", "illegal-move", "not one move of one of its own penguins"},
		{moving, "jump", "illegal-move", "cannot cross the water at"},
		{moving, "twice", "illegal-move", "not one move"},
		{placing, "twice", "illegal-move", "not the placing of one penguin"},
		{moving, "extra penguin", "illegal-move", "from 10 to 0"},
		{moving, "far tile", "illegal-move", "to 30"},
		{placing, "pass", "false-pass", "status 1, but could have played"},
		{moving, "idle", "false-pass", "unchanged"},
		{placing, "status", "crash", "it refused the file (exit status 2)"},
		{placing, "signal", "crash", "ended with"},
		{placing, "hang", "timeout", "still running after 200ms"},
		{placing, "flood", "timeout", "still running"},
		{moving, "delete", "bad-file", "missing"},
		{placing, "huge", "bad-file", "larger than 16 MiB"},
		{placing, "garbage", "bad-file", "line 2, column 4"},
	} {
		t.Run(fmt.Sprint(test.phase, " ", test.fault), func(t *testing.T) {
			childtest.NothingLeft(t)
			c := config(cheat(test.phase, test.fault), "easy")
			c.Size, c.Map = rules.Size{Width: 8, Height: 8}, penguins.Random
			if test.code == "timeout" {
				c.Timeout = 200 * time.Millisecond
			}
			report := run(t, c)
			cheat, other := report.standings[0], report.standings[1]
			if cheat.losses != 2 || len(cheat.fouls) != 2 || other.wins != 2 {
				t.Fatalf("the cheat did not forfeit both games:\n%s", report)
			}
			for _, f := range cheat.fouls {
				if f.Code != test.code || !strings.Contains(f.Message, test.cause) {
					t.Errorf("got %s: %s; want %s: %s", f.Code, f.Message, test.code, test.cause)
				}
			}
		})
	}
}

// A quirk changes no move, so each match must end as the plain one does.
func TestHonestEntrants(t *testing.T) {
	longtest.Only(t)
	results := func(t *testing.T, toPlace int, entrant string) string {
		childtest.NothingLeft(t)
		c := config(entrant, honest("ada", ""))
		c.Penguins = toPlace
		report := run(t, c)
		a, b := report.standings[0], report.standings[1]
		if len(a.fouls)+len(b.fouls) > 0 {
			t.Errorf("an honest entrant is accused:\n%s", report)
		}
		return fmt.Sprint(a.wins, a.fish, b.wins, b.fish)
	}
	want := map[int]string{1: results(t, 1, honest("bob", "")), 2: results(t, 2, honest("bob", ""))}
	for _, test := range []struct {
		name, quirk string
		toPlace     int
	}{
		{"ada", "notes", 2}, {"bob", "untidy", 2}, {"bob", "chatter", 1}, {"bob", "helper", 1}, {"bob", "locks up", 1},
		{"bob", "own ID", 2}, {"p1", "", 1}, {"p1", "notes", 2}, {"p2", "", 2}, {"#1", "", 1}, {strings.Repeat("\u00e9", 127), "", 1},
	} {
		t.Run(fmt.Sprintf("%.3s %s", test.name, test.quirk), func(t *testing.T) {
			if got := results(t, test.toPlace, honest(test.name, test.quirk)); got != want[test.toPlace] {
				t.Errorf("wins and fish are %s, want %s", got, want[test.toPlace])
			}
		})
	}
}

func TestTablePlaysOnAfterFouls(t *testing.T) {
	childtest.NothingLeft(t)
	c := config(cheat(penguins.Placement, "status"), honest("p2", ""), cheat(penguins.Movement, "points"), "easy")
	c.Table, c.Size, c.Penguins, c.LogDir = true, rules.Size{Width: 6, Height: 6}, 1, t.TempDir()
	finished := 0
	c.Watch = func(heading string, g game.Game) {
		if g.Over() && strings.Count(heading, "a stand-in plays for") == 2 {
			finished++
		}
	}
	report := run(t, c)
	if g := logged(t, c, 1); len(g.Seats()) != 4 || g.Move(g.At()) != "resign" || g.Turn() != 0 {
		t.Errorf("the log does not end at the first foul, but with %s", g.Move(g.At()))
	}
	var fouls []int
	for _, s := range report.standings {
		fouls = append(fouls, len(s.fouls))
	}
	points := report.standings[1].points + report.standings[3].points
	if !slices.Equal(fouls, []int{4, 0, 4, 0}) || finished != 4 || points != 4*point {
		t.Errorf("%d games were played out:\n%s", finished, report)
	}
}

func TestLog(t *testing.T) {
	c := config("easy", "random", cheat(penguins.Movement, "status"))
	c.Size, c.LogDir = rules.Size{Width: 8, Height: 8}, filepath.Join(t.TempDir(), "new")
	if report := run(t, c).String(); !strings.Contains(report, "crash in game 3, turn 6: it refused the file (exit status 2)\n    stdout: no cheese in row 2\n    stderr: out of cheese\n") {
		t.Errorf("the report does not give the foul:\n%s", report)
	}
	for name, want := range map[string]string{
		"game-0001.txt": "players easy,random\n", "game-0003.txt": "move resign\n", "game-0004.txt": "move resign\n",
		"game-0003-turn-6-in.txt": "\ncheat 2 2\n", "game-0003-turn-6-out.txt": "8 8\n", "game-0003-turn-6-stderr.txt": "out of cheese\n",
	} {
		if got, err := os.ReadFile(filepath.Join(c.LogDir, name)); !strings.Contains(string(got), want) {
			t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestJobsChangeNothing(t *testing.T) {
	longtest.Only(t)
	c := config("bot", "easy", "random", "random", cheat(penguins.Movement, "points"))
	c.Boards = 2
	var objects []string
	for _, c.Jobs = range []int{1, 8} {
		var calls []int
		c.Progress = func(done, total int, _ string) { calls = append(calls, total-done) }
		object, err := run(t, c).JSON()
		if err != nil || !json.Valid(object) || len(calls) != 41 || calls[40] != 0 {
			t.Fatalf("JSON %s, error %v, games left at each step %v", object, err, calls)
		}
		objects = append(objects, string(object))
	}
	if diff := cmp.Diff(objects[0], objects[1]); diff != "" {
		t.Error(diff)
	}
}

func TestCancel(t *testing.T) {
	childtest.NothingLeft(t)
	c := config("easy", "random", cheat(penguins.Placement, "hang"))
	c.Jobs = 1
	report, err := Run(childtest.UntilGrandchild(t), c)
	if err != nil || !strings.HasPrefix(report.String(), "Stopped after 2 of 6 games") || len(report.standings[2].fouls) > 0 {
		t.Errorf("error %v, report:\n%s", err, report)
	}
}

func TestLeftOut(t *testing.T) {
	c := config("easy", "./absent", "'open", "random")
	var warnings []string
	c.Warn = func(message string) { warnings = append(warnings, message) }
	report := run(t, c)
	if report.played != 2 || len(warnings) != 2 || !strings.HasPrefix(warnings[0], "./absent is left out: cannot be started") {
		t.Errorf("warnings %q, report:\n%s", warnings, report)
	}
}

func TestBadConfig(t *testing.T) {
	for want, spoil := range map[string]func(*Config){
		"that can be started":         func(c *Config) { c.Players[0] = "./absent" },
		"up to 9":                     func(c *Config) { c.Players, c.Table = slices.Repeat(c.Players, 5), true },
		"need --class":                func(c *Config) { c.Class.Build = "make" },
		"holds {student}":             func(c *Config) { c.Class = Class{Dir: ".", Program: "./ada"} },
		`no program "pythn3"`:         func(c *Config) { c.Class = Class{Dir: ".", Program: "pythn3 {student}/x.py"} },
		"./absent: cannot be started": func(c *Config) { c.Players = []string{"./absent"} },
		"too small":                   func(c *Config) { c.Penguins = 10 },
		"out of range":                func(c *Config) { c.Size.Width = 201 },
		`"moon"`:                      func(c *Config) { c.Map = "moon" },
	} {
		c := config("easy", "random")
		spoil(&c)
		if _, err := Run(t.Context(), c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// logged opens a game of the log.
func logged(t *testing.T, c Config, number int) game.Game {
	name := filepath.Join(c.LogDir, fmt.Sprintf("game-%04d.txt", number))
	saved := rulestest.Must(save.Parse(rulestest.Must(textfile.Read(name))))
	g := rulestest.Must(games.Kind.Begin(saved.Setup))
	for _, entry := range saved.Entries {
		if err := game.Replay(g, entry); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestNoWinWithoutALegalMove(t *testing.T) {
	for _, table := range []bool{false, true} {
		c := config(cheat(penguins.Placement, "pass"), cheat(penguins.Placement, "idle"), failing(1))
		c.Table = table
		report := run(t, c)
		for _, s := range report.standings {
			if s.points != 0 || s.fish != 0 || s.losses == 0 || s.losses != len(s.fouls) {
				t.Errorf("%s got something for nothing:\n%s", s.label, report)
			}
		}
	}
}

func TestLogRepeatsATurn(t *testing.T) {
	c := config(failing(2), "easy")
	c.LogDir = t.TempDir()
	folder := filepath.Join(c.LogDir, "game-0001-turn-3")
	os.MkdirAll(filepath.Join(folder, "stale"), 0o777)
	if report := run(t, c).String(); !strings.Contains(report, "    folder: "+folder+"\n") {
		t.Errorf("the report does not name the folder:\n%s", report)
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 2 {
		t.Errorf("the folder holds %v, want the board and the notes", entries)
	}
	call := rulestest.Must(child.Parse(rulestest.Must(textfile.Read(folder + "-command.txt"))))
	sandbox := rulestest.Must(child.NewSandbox(child.Policy{Trust: true}))
	defer sandbox.Close()
	again := rulestest.Must(sandbox.Run(t.Context(), call, child.Setup{Dir: folder, Timeout: time.Minute, MaxOutput: 100}))
	if again.Status != 3 || string(again.Stdout) != "tired at turn 2\n" {
		t.Errorf("run again, it %s and printed %q", again.Ending, again.Stdout)
	}
}

func TestAlone(t *testing.T) {
	longtest.Only(t)
	c := config(childtest.Command("shape"))
	c.Size, c.Boards = rules.Size{}, 6
	report := run(t, c)
	const want = `
  crash in game 3, turn 1: it refused the file (exit status 2)
    in all: 4 games, on 14x4, in both seats
  false-pass in game 5, turn 1: it ended with status 1, but could have played `
	if text := report.String(); !report.FailedCheck() || !strings.Contains(text, want) || !strings.HasSuffix(text, "\n    in all: 2 games, on 4x14, in seat 1\n") {
		t.Errorf("the report does not tell each kind once:\n%s", text)
	}
	c.Players, c.Boards = []string{honest("ada", "")}, 1
	if report := run(t, c); report.FailedCheck() || !strings.Contains(report.String(), "\nNo fouls: ") {
		t.Errorf("an honest entrant fails:\n%s", report)
	}
}

func TestClass(t *testing.T) {
	c := config("bot")
	c.Class = Class{Dir: t.TempDir(), Program: childtest.Command("student", "{student}/built"), Build: childtest.Command("build")}
	for _, path := range []string{"O'Neil $x/source", "easy/source", "late/readme"} {
		os.MkdirAll(filepath.Join(c.Class.Dir, path), 0o777)
	}
	var warnings, names []string
	c.Warn = func(message string) { warnings = append(warnings, message) }
	report := run(t, c)
	for _, s := range report.standings {
		if names = append(names, s.name); len(s.fouls) > 0 || s.builtIn != (s.name == "bot") {
			t.Errorf("%s did not play with its own program:\n%s", s.name, report)
		}
	}
	want := []string{"O'Neil $x", "easy", "bot", "late", "late: went down into readme",
		"late is left out: build-failed: the build ended with exit status 1", "  nothing to compile"}
	if diff := cmp.Diff(want, slices.Concat(names, report.leftOutNames(), warnings)); diff != "" {
		t.Error(diff)
	}
}
