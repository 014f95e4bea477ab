package child

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/creack/pty"
)

// Attend runs the user's own program, unconfined, while they type to it, and returns what
// they typed. How it ends is no error.
//
// The program reads a terminal of its own, since on a pipe many keep their prompts in a buffer.
func Attend(ctx context.Context, c Command, dir string, keyboard io.Reader, stdout, stderr io.Writer) ([]byte, error) {
	ours, theirs, err := pty.Open()
	if errors.Is(err, pty.ErrUnsupported) {
		theirs, ours, err = os.Pipe()
	}
	if err != nil {
		return nil, hostError(err)
	}
	defer closeAll(ours, theirs)
	running, stop := context.WithCancel(ctx)
	defer stop()
	cmd := exec.CommandContext(running, c[0], c[1:]...)
	cmd.Dir = dir
	cmd.Stdin = theirs
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	if err := cmd.Start(); err != nil {
		return nil, c.startError(err)
	}
	go io.Copy(io.Discard, ours) // the echo, which the user's terminal has shown already
	var typed typing
	go func() {
		const endOfInput = "\x04"
		io.Copy(io.MultiWriter(&typed, ours), keyboard)
		ours.WriteString(endOfInput)
		time.AfterFunc(time.Second, stop) // it may never notice
	}()
	cmd.Wait()
	return typed.sofar(), ctx.Err()
}

// typing keeps what is typed. A read of the keyboard cannot be stopped, so it may grow after the program has ended.
type typing struct {
	mutex sync.Mutex
	text  []byte
}

func (t *typing) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.text = append(t.text, p...)
	return len(p), nil
}

func (t *typing) sofar() []byte {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text
}
