//go:build unix

package endings

import (
	"context"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
)

// deadline is when a process is killed. It is no measure of speed.
var deadline = time.Duration(longtest.Size(20, 60)) * time.Second

// A process is a running parlor.
type process struct {
	t     *testing.T
	cmd   *exec.Cmd
	input io.WriteCloser
	ended chan struct{} // closed once it has exited, and all its output is read

	mutex  sync.Mutex
	output strings.Builder
}

func (r room) start(name string, front frontEnd, args ...string) *process {
	r.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), deadline)
	cmd := exec.CommandContext(ctx, "parlor", slices.Concat(args, []string{front.flag, "--data", "data", "--name", name})...)
	cmd.Dir = r.dir
	cmd.Env = []string{"TERM=xterm", "NO_COLOR=1", "PATH=" + os.Getenv("PATH")}
	p := &process{t: r.T, cmd: cmd, ended: make(chan struct{})}

	var window *os.File
	if front.isTerminal {
		window = rulestest.Must(pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24}))
		p.input = window
	} else {
		p.input = rulestest.Must(cmd.StdinPipe())
		cmd.Stdout, cmd.Stderr = p, p
		if err := cmd.Start(); err != nil {
			r.Error(err)
		}
	}
	go func() {
		defer close(p.ended)
		if window != nil {
			io.Copy(p, window)
		}
		cmd.Wait()
	}()
	r.Cleanup(func() {
		cancel()
		<-p.ended
		p.input.Close()
	})
	return p
}

func (p *process) Write(b []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.output.Write(b)
}

func (p *process) shown() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.output.String()
}

func (p *process) typeLines(lines ...string) {
	for _, line := range lines {
		p.press(line + "\n")
	}
}

func (p *process) press(keys string) { io.WriteString(p.input, keys) }

// pasteLines enters lines in full screen. Unlike the key ':', a paste works while a page is open.
func (p *process) pasteLines(lines ...string) {
	for _, line := range lines {
		p.press("\x1b[200~" + line + "\x1b[201~\r")
	}
}

func (p *process) await(text string) {
	p.t.Helper()
	p.awaitAny(text)
}

func (p *process) awaitAny(texts ...string) {
	p.t.Helper()
	isShown := func(text string) bool { return strings.Contains(p.shown(), text) }
	p.until("show "+texts[0], func() bool { return slices.ContainsFunc(texts, isShown) })
}

// until waits for something that must come before the process ends.
func (p *process) until(what string, done func() bool) {
	p.t.Helper()
	for !done() {
		select {
		case <-time.After(2 * time.Millisecond):
		case <-p.ended:
			if !done() {
				p.t.Fatalf("%v did not %q (%v):\n%s", p.cmd.Args, what, p.cmd.ProcessState, tail(p.shown()))
			}
		}
	}
}

// wait returns all that the process showed. It must exit by itself, with status 0.
func (p *process) wait() string {
	p.t.Helper()
	<-p.ended
	if !p.cmd.ProcessState.Success() {
		p.t.Fatalf("%v: %v, with a deadline of %v:\n%s", p.cmd.Args, p.cmd.ProcessState, deadline, tail(p.shown()))
	}
	return p.shown()
}

// leave ends the input of a pipe, and waits.
func (p *process) leave() string {
	p.t.Helper()
	p.input.Close()
	return p.wait()
}

// tail returns the end of some output, with its escapes made harmless.
func tail(shown string) string {
	return strings.ReplaceAll(shown[max(len(shown)-1500, 0):], "\x1b", "^[")
}
