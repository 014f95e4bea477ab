package grade

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/internal/course/child/childtest"
)

// RunParlor is set by the external tests, which alone can import package cli.
var RunParlor func(args []string) int

func TestMain(m *testing.M) { childtest.Main(m, act) }

// act is the main function of every student in these tests. Most of the faulty
// ones first print all that is expected.
func act(role string, args []string) int {
	switch role {
	case "parlor":
		return RunParlor(args)
	case "homework":
		(&homework{fault: args[0]}).play()
		return 0
	case "sloppy":
		return sloppy(args)
	case "silent":
		return 0
	case "leak":
		typed, _ := io.ReadAll(os.Stdin)
		fmt.Printf("%s", typed)
		fmt.Fprintf(os.Stderr, "%s", typed)
		return 77
	case "as named":
		line, _ := os.ReadFile(args[0])
		role, faults, _ := strings.Cut(string(line), ": ")
		return act(role, strings.Fields(faults))
	case "compile":
		if os.Rename("source", "built") != nil {
			fmt.Fprint(os.Stderr, "error: no source\n"+strings.Repeat("more\n", 50))
			return 1
		}
		return 0
	case "meddle":
		board, _ := os.ReadFile("board")
		if names, _ := os.ReadDir("."); string(board) != "+" || len(names) != 1 {
			return 1
		}
		os.WriteFile(args[0], []byte("-"), 0o666)
	case "garbage":
		fmt.Print("<\x1b&\xff\"\n")
		return 0
	case "spy":
		fmt.Printf("%q", args)
		filepath.WalkDir("..", func(path string, entry fs.DirEntry, _ error) error {
			if !entry.IsDir() {
				fmt.Print(" ", filepath.ToSlash(path))
			}
			return nil
		})
		return 0
	}
	shout(os.Stdin, os.Stdout, role != "no-echo")
	switch role {
	case "helper":
		childtest.LeaveGrandchild()
	case "hang":
		childtest.LeaveGrandchild()
		childtest.Hang()
	case "flood":
		childtest.Flood(os.Stdout)
	case "blank flood":
		for {
			fmt.Print(strings.Repeat("\n", 4096))
		}
	case "status 1":
		fmt.Fprintln(os.Stderr, "EOFError")
		return 1
	}
	return 0
}

type jsonReport struct {
	Passed, Failed int
	Warnings       []string
	Programs       []struct {
		Results []struct {
			Passed                          bool
			Reason, Message, Actual, Stderr string
		}
	}
}

func grade(t *testing.T, o Options, paths ...string) (r jsonReport) {
	t.Helper()
	o.JSON = true
	var out strings.Builder
	passed, err := Run(t.Context(), paths, o, shouter, &out, io.Discard)
	if err := errors.Join(err, json.Unmarshal([]byte(out.String()), &r)); err != nil || passed != (r.Failed == 0) {
		t.Fatalf("passed %v, error %v, output %s", passed, err, &out)
	}
	return r
}

func TestGrade(t *testing.T) {
	inFolder(t, map[string]string{"good.txt": good, "strict.txt": "$ parlor shout --strict\n" + dialogue, "empty.txt": "$ parlor shout\n"})
	for _, test := range []struct {
		role, path string
		want       reason
	}{
		{"echo", "good.txt", ""},
		{"no-echo", "good.txt", ""},
		{"helper", "good.txt", ""},
		{"status 1", "strict.txt", ""},
		{"status 1", "good.txt", crash},
		{"garbage", "good.txt", wrongOutput},
		{"silent", "good.txt", noOutput},
		{"silent", "empty.txt", noOutput},
		{"hang", "good.txt", timeout},
		{"flood", "good.txt", endlessOutput},
		{"blank flood", "good.txt", endlessOutput},
	} {
		t.Run(test.role+" "+test.path, func(t *testing.T) {
			childtest.NothingLeft(t)
			o := Options{Programs: []string{childtest.Command(test.role)}, Timeout: time.Minute, Exact: true}
			if test.want == timeout {
				o.Timeout = 200 * time.Millisecond
			}
			got := grade(t, o, test.path).Programs[0].Results[0]
			if got.Passed != (test.want == "") || got.Reason != string(test.want) || test.want == crash && got.Stderr != "EOFError" {
				t.Errorf("got %+v, want %q", got, test.want)
			}
		})
	}
}

func TestStudentSeesOnlyNamedFiles(t *testing.T) {
	inFolder(t, map[string]string{
		"t/a.txt": "$ parlor shout 'd/my deal' ../up a.txt absent\n" + dialogue, "t/d/my deal": "+", "t/unnamed": "+", "up": "+",
	})
	childtest.NothingLeft(t)
	r := grade(t, Options{Programs: []string{childtest.Command("spy", "x", argsWord), childtest.Command("spy")}}, "t")
	const files = " ../up ../work/d/my deal"
	for i, want := range []string{`["x" "d/my deal" "../up" "a.txt" "absent"]` + files, "[]" + files} {
		if got := r.Programs[i].Results[0].Actual; got != want {
			t.Errorf("the student saw %s, want %s", got, want)
		}
	}
}

func TestClass(t *testing.T) {
	inFolder(t, map[string]string{"a&b.txt": good, "random.txt": "$ parlor shout --random\n" + dialogue})
	o := Options{Programs: []string{childtest.Command("echo"), childtest.Command("garbage"), "./absent"}, JUnit: "r.xml"}
	passed, got := check(t, o, ".")
	for _, want := range []string{
		"Warning: random.txt rests on parlor's own random deals", "== ./absent FAIL every test: the program cannot be started: there is no program \"absent\"",
		"echo 2/2 100% none", "garbage 0/2 0% 2 wrong-output", "./absent 0/2 0% 2 not-started", "2 passed, 4 failed",
	} {
		if passed || !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
			t.Errorf("passed %v; want %q in:\n%s", passed, want, got)
		}
	}
	var junit struct {
		Tests    int      `xml:"tests,attr"`
		Failures []string `xml:"testsuite>testcase>failure"`
	}
	content, _ := os.ReadFile("r.xml")
	if err := xml.Unmarshal(content, &junit); err != nil || junit.Tests != 6 || len(junit.Failures) != 4 || !strings.Contains(junit.Failures[0], `> <\x1b&\xff"`) {
		t.Errorf("%v in:\n%s", err, content)
	}
}

func TestCancel(t *testing.T) {
	inFolder(t, map[string]string{"a.txt": good, "b.txt": good})
	childtest.NothingLeft(t)
	o := Options{Programs: []string{childtest.Command("hang")}, Timeout: time.Minute}
	if passed, err := Run(childtest.UntilGrandchild(t), []string{"."}, o, shouter, io.Discard, io.Discard); passed || !errors.Is(err, context.Canceled) {
		t.Errorf("passed %v, error %v", passed, err)
	}
}
