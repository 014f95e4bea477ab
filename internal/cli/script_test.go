package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"

	"parlor/internal/course/child"
)

// TestMain makes the test binary double as the parlor that scripts run.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"parlor": parlorMain})
}

// TestScripts runs each file of testdata/script. The README there says how to write one.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                "testdata/script",
		RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("USER", "player")
			env.Setenv("RELEASE", release)
			env.Setenv(inputVariable, filepath.Join(env.Getenv("TMPDIR"), "input"))
			return nil
		},
		Condition: scriptCondition,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"holds":  holdsCommand,
			"input":  inputCommand,
			"status": statusCommand,
			"write":  writeCommand,
		},
	})
}

// scriptCondition answers [confines], which holds if this machine can hide files from a program.
func scriptCondition(name string) (bool, error) {
	if name != "confines" {
		return false, errors.New("there is no condition " + name)
	}
	confines := true
	sandbox, err := child.NewSandbox(child.Policy{Warn: func(string) { confines = false }})
	if err != nil {
		return false, err
	}
	return confines, sandbox.Close()
}

// inputVariable names the file in which the input command leaves lines for the next parlor.
const inputVariable = "PARLOR_TEST_INPUT"

func parlorMain() {
	name := os.Getenv(inputVariable)
	typed, err := os.ReadFile(name)
	if err != nil {
		os.Exit(Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Remove(name) // the lines are for this run alone
	os.Exit(Run(os.Args[1:], strings.NewReader(string(typed)), os.Stdout, os.Stderr))
}

// input LINE... gives the next parlor its standard input, one argument to a line.
func inputCommand(ts *testscript.TestScript, negated bool, lines []string) {
	if negated || len(lines) == 0 {
		ts.Fatalf("usage: input LINE...")
	}
	typed := strings.Join(lines, "\n") + "\n"
	ts.Check(os.WriteFile(ts.Getenv(inputVariable), []byte(typed), 0o666))
}

// status N PROGRAM ARG... runs a program, which must exit with status N.
func statusCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N PROGRAM ARG...")
	}
	want, err := strconv.Atoi(args[0])
	ts.Check(err)

	got := 0
	err = ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if got != want {
		ts.Fatalf("the status is %d, want %d", got, want)
	}
}

// holds DIR NAME... checks that a folder holds these names and no others. They must be sorted.
func holdsCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) == 0 {
		ts.Fatalf("usage: holds DIR NAME...")
	}
	entries, err := os.ReadDir(ts.MkAbs(args[0]))
	ts.Check(err)
	var names []string
	for _, entry := range entries {
		if entry.Name() != ".tmp" { // testscript's own
			names = append(names, entry.Name())
		}
	}
	if !slices.Equal(names, args[1:]) {
		ts.Fatalf("%s holds %q", args[0], names)
	}
}

// write [-utf16] FILE TEXT writes a file whose bytes would not show in a script.
// TEXT has the escapes of a Go string, such as \r and \u00a0.
func writeCommand(ts *testscript.TestScript, negated bool, args []string) {
	inUTF16 := len(args) > 0 && args[0] == "-utf16"
	if inUTF16 {
		args = args[1:]
	}
	if negated || len(args) != 2 {
		ts.Fatalf("usage: write [-utf16] FILE TEXT")
	}
	content, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	if inUTF16 {
		encoder := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
		content, err = encoder.String(content)
		ts.Check(err)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o666))
}
