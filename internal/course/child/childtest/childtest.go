// Package childtest lets a test binary stand in for the programs that it tests with.
package childtest

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/kballard/go-shellquote"
)

const (
	actWord      = "-act"
	lingerRole   = "linger"
	lockVariable = "CHILDTEST_LOCK"
	patience     = 10 * time.Second
)

// Main is the body of a TestMain. It runs the tests or, in a process that a
// Command started, calls act and exits with its status.
func Main(m *testing.M, act func(role string, args []string) int) {
	switch {
	case len(os.Args) < 3 || os.Args[1] != actWord:
		os.Setenv("GORACE", "atexit_sleep_ms=0") // or each child takes a second under -race
		os.Exit(m.Run())
	case os.Args[2] == lingerRole:
		lock := flock.New(os.Getenv(lockVariable))
		lock.RLock()
		os.WriteFile(lock.Path()+".taken", nil, 0o666)
		Hang()
		lock.Unlock()
	default:
		os.Exit(act(os.Args[2], os.Args[3:]))
	}
}

// Command returns the command line on which the test binary plays a role.
func Command(role string, args ...string) string {
	self, _ := os.Executable() // without it, the test fails to start the command
	return shellquote.Join(append([]string{filepath.ToSlash(self), actWord, role}, args...)...)
}

// Hang outlasts any test, but does not stay for ever if a test fails to end it.
func Hang() { time.Sleep(time.Minute) }

// Flood writes until the process is ended.
func Flood(out *os.File) {
	for chunk := make([]byte, 4096); ; {
		out.Write(chunk)
	}
}

// LeaveGrandchild starts a process that holds the caller's output open and
// hangs, and waits until NothingLeft can see it. The words, if any, are a
// command that runs it.
func LeaveGrandchild(wrapper ...string) {
	self, _ := os.Executable()
	words := append(wrapper, self, actWord, lingerRole)
	grandchild := exec.Command(words[0], words[1:]...)
	grandchild.Stdout, grandchild.Stderr = os.Stdout, os.Stderr
	if grandchild.Start() == nil {
		awaitGrandchild()
	}
}

// UntilGrandchild returns a context that ends when a grandchild has begun to hang.
func UntilGrandchild(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		awaitGrandchild()
		cancel()
	}()
	return ctx
}

func awaitGrandchild() {
	for began := time.Now(); time.Since(began) < patience; time.Sleep(time.Millisecond) {
		if _, err := os.Stat(os.Getenv(lockVariable) + ".taken"); err == nil {
			return
		}
	}
}

// NothingLeft makes the test fail if a grandchild or a temporary file outlives it.
func NothingLeft(t *testing.T) {
	lock, temp := flock.New(filepath.Join(t.TempDir(), "lock")), t.TempDir()
	t.Setenv(lockVariable, lock.Path())
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		if free, _ := lock.TryLockContext(ctx, time.Millisecond); !free {
			t.Error("a grandchild is still running")
		}
		lock.Close()
		if left, _ := os.ReadDir(temp); len(left) > 0 {
			t.Errorf("scratch files are left: %v", left)
		}
	})
}
