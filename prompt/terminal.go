package prompt

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/peterh/liner"
	"golang.org/x/term"
)

// A Terminal reads lines from the process's own terminal, with editing, history
// and completion. It must be closed, or echo stays off.
type Terminal struct {
	editor *liner.State
	keys   *os.File // what the editor reads; nil if it reads the console itself
	out    *Output
	number int
}

// CanEdit reports whether stdin and stdout are a terminal that lines can be edited on.
func CanEdit() bool {
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	return err == nil && width > 0 && term.IsTerminal(int(os.Stdin.Fd())) && liner.TerminalSupported()
}

// NewTerminal takes over the terminal, of which CanEdit must be true.
//
// liner does not say whether Ctrl-C struck an empty line, and always reads
// os.Stdin. So it is given a pipe, and Ctrl-C reaches it as text: see relay.
func NewTerminal(out *Output) (*Terminal, error) {
	t := &Terminal{out: out}
	if runtime.GOOS != "windows" {
		relayed, keys, err := os.Pipe()
		if err != nil {
			return nil, err
		}
		stdin := os.Stdin
		defer func() { os.Stdin = stdin }()
		os.Stdin, t.keys = relayed, keys
	}
	t.editor = liner.NewLiner()
	t.editor.SetCtrlCAborts(true)
	t.editor.SetTabCompletionStyle(liner.TabPrints)
	return t, nil
}

const cancelled = "^C"

// relay passes keys to the editor until it has a line. Ctrl-C becomes the keys
// that add "^C" to the end of the line and enter it.
func (t *Terminal) relay(entered <-chan struct{}) {
	const ctrlC, ctrlE = "\x03", "\x05"
	for key := make([]byte, 1); ; {
		if _, err := os.Stdin.Read(key); err != nil {
			t.keys.Close()
			return
		}
		keys := strings.Replace(string(key), ctrlC, ctrlE+cancelled+"\n", 1)
		t.keys.WriteString(keys)
		if !strings.ContainsAny(keys, "\r\n") {
			continue
		}
		// Later keys may be for another front end. But Enter does not end
		// the line when it answers a question of the editor's own.
		select {
		case <-entered:
			return
		case <-time.After(time.Second):
		}
	}
}

// Read implements Source. Ctrl-C drops a half-typed line, and leaves on an empty one.
func (t *Terminal) Read(ctx context.Context, prompt string, complete func(string) []string) (Line, error) {
	if err := t.out.Flush(); err != nil {
		return Line{}, err
	}
	t.editor.SetCompleter(complete)
	line, err := await(ctx, func() (Line, error) { return t.edit(prompt) })
	switch {
	case err == errInterrupted:
	case err != nil:
		t.out.write("\n")
	default:
		return line, nil
	}
	return Line{}, io.EOF // any failure means that the terminal is gone
}

var errInterrupted = errors.New("interrupted on an empty line")

func (t *Terminal) edit(prompt string) (Line, error) {
	for {
		entered := make(chan struct{})
		if t.keys != nil {
			go t.relay(entered)
		}
		typed, err := t.editor.Prompt(prompt)
		close(entered)
		switch {
		case typed == cancelled || err == liner.ErrPromptAborted:
			return Line{}, errInterrupted
		case err != nil:
			return Line{}, err
		case strings.HasSuffix(typed, cancelled):
			continue
		}
		t.number++
		line := ParseLine(typed)
		line.Number = t.number
		if line.Text != "" {
			t.editor.AppendHistory(line.echo)
		}
		return line, nil
	}
}

// Close implements Source.
func (t *Terminal) Close() error { return t.editor.Close() }
