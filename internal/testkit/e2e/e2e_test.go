//go:build unix

// Package e2e tests the built program, as real processes on real terminals.
package e2e

import (
	"io"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	_ "parlor/internal/cli" // so that a change to the program makes go test run these again
)

// patience bounds every wait. It is no measure of speed.
const patience = 60 * time.Second

// parlor is the path of the built program.
var parlor string

func TestMain(m *testing.M) {
	catchIgnoredSignals()
	dir, err := os.MkdirTemp("", "parlor-e2e-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	parlor = filepath.Join(dir, "parlor")
	if err := build(parlor, "../../.."); err != nil {
		log.Panic(err)
	}
	m.Run()
}

// Under nohup or in a background job, a signal is ignored, and every child would inherit
// that. One that is caught is as harmless to the tests, but has its usual effect in a child.
func catchIgnoredSignals() {
	for _, ignorable := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(ignorable) {
			signal.Notify(make(chan os.Signal, 1), ignorable)
		}
	}
}

// awaitExit waits for a process, and kills it if our patience runs out.
func awaitExit(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	deadline := time.AfterFunc(patience, func() { cmd.Process.Kill() })
	cmd.Wait()
	if !deadline.Stop() {
		t.Errorf("%v had not ended after %v", cmd, patience)
	}
}

// build has the flags of the Makefile.
func build(binary, source string) error {
	cmd := exec.Command("go", "build", "-tags=tcell_minimal", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-o", binary, source)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	return cmd.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// output runs a command on a script, and returns all that it printed.
func output(t testing.TB, cmd *exec.Cmd, script string) string {
	t.Helper()
	cmd.Stdin = strings.NewReader(script)
	printed, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, printed)
	}
	return string(printed)
}

// wantStatus runs a command on a script, checks its exit status, and returns its stderr.
func wantStatus(t testing.TB, cmd *exec.Cmd, script string, status int) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(script), &stderr
	if cmd.Run(); cmd.ProcessState.ExitCode() != status {
		t.Errorf("%v: %v, want status %d\n%s", cmd, cmd.ProcessState, status, &stderr)
	}
	return stderr.String()
}

// eventually reports whether done became true within our patience.
func eventually(done func() bool) bool {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func wantAll(t testing.TB, got string, words ...string) {
	t.Helper()
	for _, want := range words {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

// A terminal is a pseudo-terminal with a program on it.
type terminal struct {
	t           testing.TB
	cmd         *exec.Cmd
	master, tty *os.File
	before      term.State

	mutex sync.Mutex
	shown strings.Builder
	last  time.Time // when it last showed something
	read  int       // how much of it expect has passed
}

// shell returns a command that runs a line of sh, in which $0 is the program.
func shell(line string) *exec.Cmd { return exec.Command("sh", "-c", line, parlor) }

func onTerminal(t testing.TB, cmd *exec.Cmd, width uint16, env ...string) *terminal {
	master, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	pty.Setsize(tty, &pty.Winsize{Cols: width, Rows: 24})
	s := &terminal{t: t, cmd: cmd, master: master, tty: tty, before: *must(term.GetState(int(tty.Fd())))}
	if cmd.Env == nil {
		cmd.Env = append([]string{"TERM=xterm-256color", "PATH=" + os.Getenv("PATH"), "PARLOR_DATA=" + t.TempDir()}, env...)
	}
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	cmd.SysProcAttr.Setsid, cmd.SysProcAttr.Setctty = true, true
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		cmd.Process.Kill()
		cmd.Wait()
		tty.Close()
		master.Close()
	})
	go io.Copy(s, master)
	return s
}

func (s *terminal) Write(p []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.last = time.Now()
	return s.shown.Write(p)
}

func (s *terminal) lastOutput() time.Time {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.last
}

func (s *terminal) text() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.shown.String()
}

// expect waits for words to be shown, each after the last.
func (s *terminal) expect(words ...string) {
	s.t.Helper()
	for _, want := range words {
		s.until("see "+want, func() bool {
			at := strings.Index(s.text()[s.read:], want)
			if at >= 0 {
				s.read += at + len(want)
			}
			return at >= 0
		})
	}
}

func (s *terminal) until(what string, done func() bool) {
	s.t.Helper()
	if !eventually(done) {
		s.t.Fatalf("waited in vain to %s after %q", what, s.text()[s.read:])
	}
}

func (s *terminal) send(keys string) { s.master.WriteString(keys) }

func (s *terminal) asItWas() bool { return *must(term.GetState(int(s.tty.Fd()))) == s.before }

// wantExit waits for the program, and checks its status and the terminal's modes.
func (s *terminal) wantExit(status int) {
	s.t.Helper()
	awaitExit(s.t, s.cmd)
	if s.cmd.ProcessState.ExitCode() != status {
		s.t.Errorf("%v, want status %d, after %q", s.cmd.ProcessState, status, s.text()[s.read:])
	}
	if !s.asItWas() {
		s.t.Error("the terminal is not as it was")
	}
}
