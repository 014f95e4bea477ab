package assign_test

import (
	"bufio"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"

	"parlor/internal/cli"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
)

var (
	firstSeed = flag.Int("first-seed", 1, "the first seed to try the mistakes on")
	seeds     = flag.Int("seeds", longtest.Size(1, 10), "how many seeds to try them on")
)

var orders = map[string][]string{
	"sirtet": sirtetOrders, "hexapawn": hexapawnOrders, "mines": minesOrders, "penguins": penguinsOrders,
	"tetris": tetrisOrders,
}

func parlor(args ...string) (status int, output string) {
	var out strings.Builder
	status = cli.Run(args, strings.NewReader(""), &out, &out)
	return status, out.String()
}

// assign writes an assignment, and returns its folder.
func assign(t testing.TB, game string, seed int) string {
	dir := t.TempDir()
	if status, output := parlor("assign", game, dir, "--seed", strconv.Itoa(seed)); status != 0 {
		t.Fatalf("seed %d: status %d: %s", seed, status, output)
	}
	return dir
}

func readAll(dir string) map[string]string {
	files := map[string]string{}
	for _, pattern := range []string{"*.md", "*/*/*"} {
		for _, name := range rulestest.Must(fs.Glob(os.DirFS(dir), pattern)) {
			files[name] = string(rulestest.Must(os.ReadFile(filepath.Join(dir, name))))
		}
	}
	return files
}

// A test is one folder of an assignment.
type test struct {
	dir            string
	points         int
	script, output string
}

var (
	head  = regexp.MustCompile(`^# .+\n# points: (\d+)\n(# hidden\n)?\$ parlor \w+ --bare --codes .*\n`)
	typed = regexp.MustCompile(`(?m)^Input [^:]+: (.+\n)`)
)

func readTests(t *testing.T, files map[string]string) (tests []test) {
	for name, content := range files {
		if path.Base(name) != "test.txt" {
			continue
		}
		match := head.FindStringSubmatch(content)
		if match == nil || (match[2] != "") != strings.HasPrefix(name, "hidden/") {
			t.Fatalf("%s begins wrongly:\n%s", name, content)
		}
		one := test{dir: path.Dir(name), points: rulestest.Must(strconv.Atoi(match[1])), output: trim(content[len(match[0]):])}
		for _, line := range typed.FindAllStringSubmatch(content, -1) {
			one.script += line[1]
		}
		tests = append(tests, one)
	}
	return tests
}

func trim(output string) string {
	var trimmed strings.Builder
	for line := range strings.Lines(output) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}

// passes runs a solution in this process, where a panic is its crash.
func (one test) passes(game, mistake string, files map[string]string) bool {
	defer func() { recover() }()
	var out strings.Builder
	read := func(name string) string { return files[one.dir+"/"+name] }
	solutions[game](&student{mistake, read, bufio.NewScanner(strings.NewReader(one.script)), &out, true})
	return trim(out.String()) == one.output
}

func forEachGame(t *testing.T, run func(t *testing.T, game string)) {
	for game := range solutions {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			run(t, game)
		})
	}
}

func TestEveryMistakeLosesSomePointsOnEverySeed(t *testing.T) {
	forEachGame(t, func(t *testing.T, game string) {
		var marks []int
		wrong := slices.Concat(mistakes(game), orders[game])
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			files := readAll(assign(t, game, seed))
			tests := readTests(t, files)
			checkLimits(t, game, tests, files)
			mark := func(mistake string) (points int) {
				for _, one := range tests {
					if one.passes(game, mistake, files) {
						points += one.points
					}
				}
				return points
			}
			if right := mark(""); right != 100 {
				t.Fatalf("seed %d: the right solution scores %d", seed, right)
			}
			for _, mistake := range wrong {
				got := mark(mistake)
				if marks = append(marks, got); got == 100 || got <= 50 {
					t.Errorf("seed %d: %q scores %d", seed, mistake, got)
				}
			}
		}
		slices.Sort(marks)
		t.Logf("%d mistakes score %d to %d, with a median of %d", len(wrong), marks[0], marks[len(marks)-1], marks[len(marks)/2])
	})
}

// limits has the forms of the boards and lines that a student can be asked to read.
var limits = map[string]struct{ board, line *regexp.Regexp }{
	"sirtet":   {whole(`([+.]{3,26}\n){3,26}`), whole(`[a-z]{5,}\n|-?\d+( -?\d+){2,3}\n`)},
	"hexapawn": {whole(`([WB.]{2,8}\n){3,8}`), whole(`[a-z]{5,}\n|-?\d+( -?\d+){1,2}\n`)},
	"mines":    {whole(`([*.]{4,26}\n){4,26}`), whole(`[a-z]{5,}\n|[umsc]\n|([umsc] )?[a-z]\d+\n`)},
	"penguins": {whole(`\d+ \d+\n([0-3]0( [0-3]0){1,25}\n){2,26}`), whole(`[a-z]{5,}\n|[a-z]\d+( [a-z]\d+){0,2}\n`)},
	"tetris":   {whole(`([+.]{10}\n){1,19}`), whole(`([a-z]+|-?\d+)( [a-z]+| -?\d+)*\n`)},
}

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(` + pattern + `)$`) }

func checkLimits(t *testing.T, game string, tests []test, files map[string]string) {
	if len(tests) > 40 {
		t.Errorf("there are %d tests", len(tests))
	}
	for _, one := range tests {
		lines := slices.Collect(strings.Lines(one.script))
		if board := files[one.dir+"/board.txt"]; !limits[game].board.MatchString(board) || len(lines) == 0 || len(lines) > 24 ||
			slices.ContainsFunc(lines, func(line string) bool { return !limits[game].line.MatchString(line) }) {
			t.Errorf("%s is beyond the limits:\n%s%s", one.dir, board, one.script)
		}
		for _, code := range regexp.MustCompile(`Error: (.*)`).FindAllStringSubmatch(one.output, -1) {
			if !strings.Contains(files["README.md"], "`"+code[1]+"`") {
				t.Errorf("the handout does not explain %s", code[1])
			}
		}
	}
}

func TestCheckReplaysAnAssignmentAndGradesAProgram(t *testing.T) {
	longtest.Only(t)
	forEachGame(t, func(t *testing.T, game string) {
		dir := assign(t, game, 11)
		program := func(mistake string) string {
			return "--program=" + shellquote.Join(rulestest.Must(os.Executable()), "student", game, mistake)
		}
		for _, args := range [][]string{{"check", dir}, {"check", dir, program("none")}} {
			if status, output := parlor(args...); status != 0 || strings.Contains(output, "Warning") {
				t.Errorf("%v: status %d:\n%s", args, status, output)
			}
		}
		if status, output := parlor("check", dir, program(orders[game][0])); status != 1 {
			t.Errorf("a mistake gave status %d:\n%s", status, output)
		}
	})
}

func TestAWrongFloodCostsMoreThanASlip(t *testing.T) {
	longtest.Only(t)
	dir := assign(t, "mines", 3)
	for mistake, points := range map[string]int{"a flood goes one step": 67, "a flood has four directions": 81} {
		program := shellquote.Join(rulestest.Must(os.Executable()), "student", "mines", mistake)
		_, output := parlor("check", dir, "--slip-cost", "5", "--program", program)
		if !strings.Contains(output, fmt.Sprintf("\n%d of 100 points\n", points)) {
			t.Errorf("%s: want %d points:\n%s", mistake, points, output)
		}
	}
}

func TestTheHandoutSaysWhereToPractise(t *testing.T) {
	handout := readAll(assign(t, "hexapawn", 1))["README.md"]
	if !strings.Contains(handout, "parlor assign hexapawn practice") {
		t.Errorf("the handout is:\n%s", handout)
	}
}

func TestTheSeedFixesEveryByteAndIsKeptFromStudents(t *testing.T) {
	longtest.Only(t)
	dir := filepath.Join(t.TempDir(), "new", "folder")
	_, output := parlor("assign", "sirtet", dir)
	seed := output[strings.LastIndex(output, " ")+1 : len(output)-1]
	drawn, again := readAll(dir), t.TempDir()
	if parlor("assign", "sirtet", again, "--seed", seed); len(drawn) == 0 || !maps.Equal(drawn, readAll(again)) {
		t.Errorf("the printed seed %s wrote other files", seed)
	}
	if strings.Contains(fmt.Sprint(drawn), seed) {
		t.Errorf("the files give the seed %s away", seed)
	}
	other := readAll(assign(t, "sirtet", 1))
	if maps.Equal(drawn, other) || !slices.Equal(slices.Sorted(maps.Keys(drawn)), slices.Sorted(maps.Keys(other))) {
		t.Error("another seed must give other plays for the same topics")
	}
}

func TestBadRequestsWriteNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("notes", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		"frogger new":                 "choose sirtet, hexapawn, mines, penguins or tetris",
		"chess new":                   "choose sirtet, hexapawn, mines, penguins or tetris",
		"tetris new --size 4":         "Tetris has only one",
		"hexapawn new --size 9x3":     "takes 2x3 to 8x8",
		"mines new --size 5 --player": "--size cannot be used with --player",
		"mines .":                     "not empty",
		"mines notes":                 "notes: ",
		"mines ":                      "name is empty",
		"mines":                       "usage: parlor assign GAME DIR",
	} {
		status, output := parlor(strings.Split("assign "+args, " ")...)
		if status != 2 || !strings.Contains(output, want) || len(rulestest.Must(os.ReadDir("."))) != 1 {
			t.Errorf("%s: status %d: %s", args, status, output)
		}
	}
}

// BenchmarkAssign takes a new seed each time, and reports the slowest too.
func BenchmarkAssign(b *testing.B) {
	for _, game := range slices.Sorted(maps.Keys(solutions)) {
		b.Run(game, func(b *testing.B) {
			var slowest time.Duration
			for seed := 1000; b.Loop(); seed++ {
				began := time.Now()
				assign(b, game, seed)
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds(), "s/slowest")
		})
	}
}
