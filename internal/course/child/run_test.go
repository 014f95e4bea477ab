package child

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"parlor/internal/course/child/childtest"
)

func TestMain(m *testing.M) { childtest.Main(m, act) }

// tries are roles that make one call, on the target that follows an = sign.
var tries = map[string]func(target string) error{}

const statusRefused = 9

func act(role string, args []string) int {
	if try, ok := tries[role]; ok {
		if err := try(strings.TrimPrefix(args[0], "=")); err != nil {
			fmt.Fprint(os.Stderr, err)
			return statusRefused
		}
	}
	switch role {
	case "copy":
		io.Copy(os.Stdout, os.Stdin)
		fmt.Fprint(os.Stderr, "first\r\nlast \x1b[2J\r\n\r\n")
		return 7
	case "deaf":
		fmt.Print(strings.Repeat("x", 100_000))
	case "flood":
		childtest.Flood(os.Stdout)
	case "leave":
		childtest.LeaveGrandchild(args...)
	case "hang":
		childtest.LeaveGrandchild(args...)
		childtest.Hang()
	}
	return 0
}

func command(t *testing.T, line string) Command {
	t.Helper()
	c, err := Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// runAlone runs a command in a sandbox of its own that hides nothing.
func runAlone(ctx context.Context, c Command, setup Setup) (Result, error) {
	sandbox, err := NewSandbox(Policy{Trust: true})
	if err != nil {
		return Result{}, err
	}
	defer sandbox.Close()
	return sandbox.Run(ctx, c, setup)
}

func TestRun(t *testing.T) {
	const long, short = time.Minute, 200 * time.Millisecond
	large := strings.Repeat("y", 1<<20)
	for name, test := range map[string]struct {
		role           string
		setup          Setup
		outcome        Outcome
		status, stdout int
	}{
		"no stdin":            {"copy", Setup{Timeout: long, MaxOutput: 10}, Exited, 7, 0},
		"more than a pipeful": {"copy", Setup{Stdin: large, Timeout: long, MaxOutput: len(large), StopFlood: true}, Exited, 7, len(large)},
		"stdin is not read":   {"deaf", Setup{Stdin: large, Timeout: long, MaxOutput: 10}, Exited, 0, 10},
		"flood is stopped":    {"flood", Setup{Timeout: long, MaxOutput: 10, StopFlood: true}, Flooded, -1, 10},
		"flood is dropped":    {"flood", Setup{Timeout: short}, TimedOut, -1, 0},
		"hang":                {"hang", Setup{Timeout: short}, TimedOut, -1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			childtest.NothingLeft(t)
			got, err := runAlone(t.Context(), command(t, childtest.Command(test.role)), test.setup)
			wrongStatus := got.Outcome == Exited && got.Status != test.status
			if err != nil || got.Outcome != test.outcome || wrongStatus || len(got.Stdout) != test.stdout {
				t.Errorf("outcome %d, status %d, %d bytes, error %v; want %d, %d, %d",
					got.Outcome, got.Status, len(got.Stdout), err, test.outcome, test.status, test.stdout)
			}
		})
	}
}

func TestLastWords(t *testing.T) {
	got, err := runAlone(t.Context(), command(t, childtest.Command("copy")), Setup{Timeout: time.Minute, MaxOutput: 100})
	if err != nil || got.LastWords() != `last \x1b[2J` || got.Ending != "ended with exit status 7" {
		t.Errorf("last words %q, ending %q, error %v", got.LastWords(), got.Ending, err)
	}
	const shown = 200*len(`\x00`) + len("...")
	if words := (Result{Stderr: make([]byte, 9999)}).LastWords(); len(words) > shown {
		t.Errorf("%d bytes of a long line are shown", len(words))
	}
}

// wrappers lists ways to start a grandchild: plainly and, where it can still be
// found, outside the process group.
func wrappers() [][]string {
	if _, err := exec.LookPath("setsid"); err != nil || runtime.GOOS != "linux" {
		return [][]string{nil}
	}
	return [][]string{nil, {"setsid"}, {"timeout", "60"}}
}

func TestCancel(t *testing.T) {
	for _, wrapper := range wrappers() {
		t.Run(fmt.Sprint(wrapper), func(t *testing.T) {
			childtest.NothingLeft(t)
			_, err := runAlone(childtest.UntilGrandchild(t), command(t, childtest.Command("hang", wrapper...)), Setup{Timeout: time.Minute})
			if !errors.Is(err, context.Canceled) {
				t.Errorf("the error is %v", err)
			}
		})
	}
}

func TestGrandchildOfAProgramThatExited(t *testing.T) {
	for _, wrapper := range wrappers() {
		t.Run(fmt.Sprint(wrapper), func(t *testing.T) {
			childtest.NothingLeft(t)
			got, err := runAlone(t.Context(), command(t, childtest.Command("leave", wrapper...)), Setup{Timeout: time.Minute})
			if err != nil || got.Outcome != Exited || got.Status != 0 {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}

func TestNotStarted(t *testing.T) {
	got, err := runAlone(t.Context(), Command{"./no-such-program"}, Setup{Timeout: time.Minute})
	if err != nil || got.Outcome != NotStarted || !strings.HasPrefix(got.Ending, "cannot be started: ") {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestLongOutputKeepsBothEnds(t *testing.T) {
	setup := Setup{Stdin: "first\n" + strings.Repeat("middle\n", 50_000) + "last\n", Timeout: time.Minute, MaxOutput: 100}
	got, err := runAlone(t.Context(), command(t, childtest.Command("copy")), setup)
	if err != nil || !strings.HasPrefix(string(got.Stdout), "first\n") || got.LastOutput() != "last" {
		t.Errorf("got %q, %v", got.Stdout, err)
	}
}

func TestSilentGrandchild(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux lists the processes that left a group")
	}
	for _, wrapper := range wrappers() {
		t.Run(fmt.Sprint(wrapper), func(t *testing.T) {
			childtest.NothingLeft(t)
			silenced := append([]string{"sh", "-c", `exec "$@" >/dev/null 2>&1`, "sh"}, wrapper...)
			got, err := runAlone(t.Context(), command(t, childtest.Command("leave", silenced...)), Setup{Timeout: time.Minute})
			if err != nil || got.Status != 0 {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}
