//go:build linux && (amd64 || arm64)

// Package kills stops the built program dead at each of its writes. It then does what the
// player would do next, and compares the database with a model.
package kills

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	_ "parlor/internal/cli" // so that a change to the program makes go test run these again
	"parlor/internal/testkit/longtest"
)

// parlor is the path of the built program.
var parlor string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "parlor-kills-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	parlor = filepath.Join(dir, "parlor")
	build := exec.Command("go", "build", "-tags=tcell_minimal", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", parlor, "../../..")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if printed, err := build.CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, printed)
	}
	m.Run()
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// A folder is a data folder, and the test that uses it.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T) folder { return folder{t, t.TempDir()} }

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) glob(pattern string) []string { return must(filepath.Glob(f.path(pattern))) }

// command takes the player's name, and then the program's arguments.
func (f folder) command(line string) *exec.Cmd {
	words := strings.Fields(line)
	cmd := exec.Command(parlor, append(words[1:], "--name", words[0], "--data", f.dir)...)
	cmd.Dir = f.dir
	return cmd
}

// run returns all that the program printed. It may refuse, since a kill may have left it nothing to do.
func (f folder) run(line string, script ...string) string {
	f.Helper()
	cmd := f.command(line)
	cmd.Stdin = strings.NewReader(strings.Join(script, "\n"))
	out := &reader{cmd: cmd}
	cmd.Stdout, cmd.Stderr = out, out
	check(cmd.Start())
	defer limit(cmd.Process).Stop()
	err := cmd.Wait()
	status := cmd.ProcessState.ExitCode()
	if (status < 0 || status > 2) && !waits(out.text) || strings.Contains(out.text, "not being kept") {
		f.Errorf("%s: %v\n%s", line, err, out.text)
	}
	return out.text
}

// limit bounds a run. It is no measure of speed.
func limit(process *os.Process) *time.Timer {
	return time.AfterFunc(2*time.Minute, func() { process.Kill() })
}

// A reader keeps what a program prints, and stops it once that waits for another person.
type reader struct {
	cmd  *exec.Cmd
	text string
}

func (r *reader) Write(p []byte) (int, error) {
	r.text += string(p)
	if waits(string(p)) {
		r.cmd.Process.Signal(syscall.SIGTERM)
	}
	return len(p), nil
}

func waits(printed string) bool { return strings.Contains(printed, "Waiting for") }

func (f folder) wantIn(printed, want string) {
	f.Helper()
	if !strings.Contains(printed, want) {
		f.Errorf("want %q in:\n%s", want, printed)
	}
}

// age makes some files seem to have been left for so long.
func (f folder) age(pattern string, age time.Duration) {
	for _, path := range f.glob(pattern) {
		check(os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}
}

// copy keeps the times of the games, which the program goes by.
func (f folder) copy(t *testing.T) folder {
	copied := newFolder(t)
	check(os.CopyFS(copied.dir, os.DirFS(f.dir)))
	for _, path := range append(f.glob("shared/*"), f.glob("unfinished/*/*")...) {
		check(os.Chtimes(copied.path(strings.TrimPrefix(path, f.dir)), time.Time{}, must(os.Stat(path)).ModTime()))
	}
	return copied
}

// A victim is the run that is killed.
type victim struct {
	line, script string
	atTerminal   bool
	meanwhile    func(folder) // if set, it is called as the program first waits for input
}

// atEachKill calls next with what a whole run leaves of the folder, and with what a kill
// before each of its writes leaves. A quick run draws two of those, and names them.
func (f folder) atEachKill(v victim, next func(f folder, shown string)) {
	f.Parallel()
	try := func(name string, killAt int) (writes int) {
		f.Run(name, func(t *testing.T) {
			left := f.copy(t)
			var shown string
			shown, writes = left.trace(v, killAt)
			next(left, shown)
		})
		return writes
	}
	writes := try("whole", 0)
	if writes < 2 {
		f.Fatalf("the run made %d writes", writes)
	}
	for _, n := range rand.Perm(writes)[:longtest.Size(2, writes)] {
		if f.Failed() {
			return
		}
		try(fmt.Sprint("kill at ", n+1), n+1)
	}
}
