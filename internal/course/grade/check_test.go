package grade

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// shout is a game that answers each line in capitals, and a 0 with an error.
func shout(in io.Reader, out io.Writer, echo bool) {
	fmt.Fprintln(out, "Shout")
	for lines := bufio.NewScanner(in); ; {
		fmt.Fprint(out, "Input [word]: ")
		more := lines.Scan()
		if echo {
			fmt.Fprintln(out, lines.Text())
		}
		switch {
		case !more:
			return
		case lines.Text() == "0":
			fmt.Fprintln(out, "Error: no word.")
		default:
			fmt.Fprintln(out, strings.ToUpper(lines.Text()))
		}
	}
}

// shouter stands in for parlor. Its arguments after the first are files.
var shouter = Parlor{
	Run: func(r Replay) int {
		if slices.Contains(r.Args, "--json") {
			fmt.Fprintln(r.Stderr, "--json is refused")
			return 2
		}
		shout(r.Stdin, r.Stdout, true)
		if slices.Contains(r.Args, "--strict") {
			return statusStrict
		}
		return 0
	},
	Inspect: func(r Replay) (Facts, error) {
		if slices.Contains(r.Args, "--json") {
			return Facts{}, errors.New("--json is refused")
		}
		return Facts{GameArgs: r.Args[1:], Files: r.Args[1:], Random: slices.Contains(r.Args, "--random")}, nil
	},
}

const (
	dialogue = "Shout\nInput [word]: hi\nHI\nInput [word]: 0\nError: no word.\nInput [word]: \n"
	good     = "$ parlor shout\n" + dialogue
)

// inFolder runs the rest of a test in a new folder that holds these files.
func inFolder(t testing.TB, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

// check returns stdout and stderr together, with the same slashes on any system.
func check(t *testing.T, o Options, paths ...string) (passed bool, output string) {
	t.Helper()
	var out strings.Builder
	passed, err := Run(t.Context(), paths, o, shouter, &out, &out)
	if err != nil {
		t.Fatal(err)
	}
	return passed, filepath.ToSlash(out.String())
}

func TestReplay(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(good, ""), "\x00") + "\x00"
	inFolder(t, map[string]string{
		"t/a.txt":        "\n# Untidy.\r\n\r\n" + strings.ReplaceAll(good, "\n", " \r\n") + "\r\n",
		"t/b.txt":        "# Stale.\n" + strings.Replace(good, "HI", "HO", 1),
		"t/deal.txt":     "# A deal.\n++\n",
		"t/notes.md":     good,
		"t/sub/json.txt": "$ parlor shout --json\n",
		"t/sub/wide.txt": utf16,
		"strict":         "$ parlor shout --strict\n" + dialogue,
	})
	const want = `Warning: t/notes.md is passed over: it is a transcript, but its name does not end in .txt
PASS t/a.txt
FAIL t/b.txt: line 5 differs
  topic: Stale.
  after the input on line 4: hi
  expected:
      Shout
      Input [word]: hi
    > HO
      Input [word]: 0
      Error: no word.
  actual:
      Shout
      Input [word]: hi
    > HI
      Input [word]: 0
      Error: no word.
FAIL t/sub/json.txt: the replay ended with status 2: --json is refused
PASS t/sub/wide.txt
PASS strict
No program of yours was run, only parlor. To test yours, add --program CMD.
3 passed, 2 failed
`
	if passed, got := check(t, Options{Jobs: 4}, "t/", "strict", "./t/a.txt"); passed || got != want {
		t.Errorf("passed %v:\n%s", passed, cmp.Diff(want, got))
	}
}

func TestUpdate(t *testing.T) {
	files := map[string]string{
		"fresh.txt":   strings.ReplaceAll(good, "\n", "\r\n"),
		"refused.txt": "$ parlor shout --json\nold\n",
		"sketch.txt":  "# Kept.\n$ parlor  shout\nInput : hi\nInput : 0",
	}
	inFolder(t, files)
	if passed, got := check(t, Options{Update: true}, "."); passed || !strings.HasSuffix(got, "UPDATED sketch.txt\n1 passed, 1 failed, 1 updated\n") {
		t.Errorf("passed %v:\n%s", passed, got)
	}
	files["sketch.txt"] = "# Kept.\n$ parlor  shout\n" + dialogue
	for name, want := range files {
		if got, _ := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	inFolder(t, map[string]string{"good.txt": good, "points.txt": "# A.\n# points: 2.5\n" + good, "deals/deal.txt": "#\n++\n", "open.txt": "$ parlor 'x\n", "json.txt": "$ parlor shout --json\n"})
	for _, test := range []struct {
		paths string
		o     Options
		want  string
	}{
		{"deals", Options{}, "no transcript was found in deals"},
		{"good.txt deals/deal.txt", Options{}, "deals/deal.txt: line 2: this is no transcript"},
		{"absent", Options{}, "absent: "},
		{".", Options{}, "open.txt: line 1: the command line ends inside a quotation"},
		{"good.txt", Options{Update: true, Programs: []string{"x", "y"}}, "--update takes one"},
		{"good.txt", Options{Programs: []string{" "}}, "--program: a command is empty"},
		{"json.txt", Options{Programs: []string{"x"}}, "json.txt: --json is refused"},
		{"points.txt", Options{}, `points.txt: line 2: the points are "2.5"`},
		{"good.txt", Options{Class: "deals", Programs: []string{"x"}}, "--class needs one --program"},
		{"good.txt", Options{Class: "deals", Programs: []string{"{student}/x"}}, "deals: a class needs a folder for each student"},
		{"good.txt", Options{Programs: []string{"{student}/x"}}, "{student} needs --class"},
		{"good.txt", Options{Class: ".", Programs: []string{"pythn3 {student}/x.py"}}, `--program: there is no program "pythn3"`},
		{"good.txt", Options{Build: "make"}, "--build needs --program"},
		{"good.txt", Options{Build: "no-such-compiler", Programs: []string{"x"}}, `--build: there is no program "no-such-compiler"`},
		{"good.txt", Options{Gradescope: "r.json", Programs: []string{"x", "y"}}, "one student's results"},
		{"good.txt", Options{JUnit: "absent/r.xml"}, "absent/r.xml: "},
	} {
		passed, err := Run(t.Context(), strings.Fields(test.paths), test.o, shouter, io.Discard, io.Discard)
		if passed || err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.paths, err, test.want)
		}
	}
}
