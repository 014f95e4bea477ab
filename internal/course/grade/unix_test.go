//go:build unix

package grade_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/internal/cli"
	"parlor/internal/course/child/childtest"
	"parlor/internal/course/grade"
)

func init() {
	grade.RunParlor = func(args []string) int { return cli.Run(args, os.Stdin, os.Stdout, os.Stderr) }
}

// shell runs a script in a new folder that holds parlor, a right program ada and
// its test.txt, and returns all that it printed. $DOCS is the example's folder.
func shell(t *testing.T, script string) string {
	t.Helper()
	docs, err := filepath.Abs("../../../docs/grading")
	t.Chdir(t.TempDir())
	childtest.NothingLeft(t)
	for name, command := range map[string]string{"parlor": childtest.Command("parlor"), "ada": childtest.Command("homework", "honest")} {
		err = errors.Join(err, os.WriteFile(name, []byte("#!/bin/sh\nexec "+command+` "$@"`+"\n"), 0o777))
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("DOCS", docs)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "sh", "-c", `cp "$DOCS/clear.txt" test.txt; cp "$DOCS/deal.txt" .;`+script)
	cmd.WaitDelay = time.Second // a stopped child would hold the output open
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v:\n%s", err, output)
	}
	return string(output)
}

func TestHostIsNotBlamedOnStudents(t *testing.T) {
	for name, test := range map[string]struct{ script, want string }{
		"suspended": {`mkfifo began; echo 'echo >"$2"; sleep 0.2; exec "$1"' >pause
			./parlor check --timeout 2s --program 'sh pause ./ada began' test.txt &
			read line <began; kill -STOP $!; sleep 2.2; kill -CONT $!; wait $!`, "1 passed, 0 failed\n"},
		"few files": {`for i in $(seq 30); do set -- "$@" --program ./ada; done
			ulimit -n 64; ./parlor check --jobs 30 "$@" test.txt`, "30 passed, 0 failed\n"},
		"too few files": {`ulimit -n 20; ! ./parlor check --program ./ada test.txt`, "raise ulimit -n to at least 64\n"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := shell(t, test.script); !strings.HasSuffix(got, test.want) {
				t.Errorf("got:\n%s", got)
			}
		})
	}
}

func TestLostReaderLeavesNothing(t *testing.T) {
	t.Setenv("HANG", childtest.Command("hang"))
	if got := shell(t, `{ ./parlor check --jobs 2 --program ./absent --program "$HANG" test.txt; echo $? >&2; } | true`); got != "141\n" {
		t.Errorf("got %q", got)
	}
}
