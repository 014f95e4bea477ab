package prompt

import (
	"context"
	"io"
	"os"
	"strings"
	"sync/atomic"

	"github.com/mattn/go-runewidth"
	"github.com/peterh/liner"
	"golang.org/x/term"

	"parlor/render"
)

// A Terminal reads lines from the process's own terminal, with editing, history
// and completion. It must be closed, or echo may stay off.
//
// Each line gets an editor of its own, because liner sets the terminal's mode and
// trusts its width only once. Between lines the terminal is as the shell left it,
// so Ctrl-Z needs no help there.
type Terminal struct {
	editor      atomic.Pointer[liner.State] // nil between lines
	keyboard    keyboard
	out         *Output
	history     *[]string // a pointer, because a Terminal is promised to be comparable
	number      int
	unentered   draft // what had been typed when the last Read was cancelled
	leftByCtrlC bool
}

// A draft is a line being typed.
type draft struct {
	text   string
	cursor int // in runes, or atEnd
}

const atEnd = -1

// An ending is why an editor stopped.
type ending uint8

const (
	entered     ending = iota
	interrupted        // by Ctrl-C
	suspended          // by Ctrl-Z
	disturbed          // the window or its mode changed under the editor
	cancelled          // by the context
	closed             // by Ctrl-D or the loss of the terminal
)

// CanEdit reports whether stdin and stdout are a terminal that lines can be edited on.
func CanEdit() bool {
	return windowWidth() > 0 && term.IsTerminal(int(os.Stdin.Fd())) && liner.TerminalSupported()
}

// windowWidth returns 0 if the width is not known.
func windowWidth() int {
	width, _, _ := term.GetSize(int(os.Stdout.Fd()))
	return width
}

// leavesRoom reports whether liner would edit a line after this prompt.
func leavesRoom(prompt string) bool {
	const room = 10
	return runewidth.StringWidth(prompt)+room <= windowWidth()
}

// NewTerminal takes over the terminal, of which CanEdit must be true.
func NewTerminal(out *Output) (*Terminal, error) {
	return &Terminal{out: out, history: new([]string)}, nil
}

// Read implements Source. Ctrl-C drops a half-typed line, and leaves on an empty one.
// If ctx is cancelled, the next Read goes on with the half-typed line.
func (t *Terminal) Read(ctx context.Context, prompt string, complete func(string) []string) (Line, error) {
	typed := t.unentered
	t.unentered = draft{}
	t.leftByCtrlC = false
	for end := disturbed; ; {
		switch {
		case end == entered:
			return t.accept(typed.text), nil
		case end == interrupted && typed.text == "":
			t.leftByCtrlC = true
			return Line{}, io.EOF
		case end == interrupted:
			typed = draft{}
		case end == cancelled:
			t.unentered = typed
			return Line{}, io.EOF
		case end == suspended:
			suspend(ctx)
		}
		if end == closed || ctx.Err() != nil {
			t.unentered = typed
			t.out.write("\n")
			return Line{}, io.EOF
		}
		beside := t.makeRoom(render.Escape(prompt))
		err := t.out.Flush()
		if err == nil {
			typed, end, err = t.edit(ctx, beside, typed, complete)
		}
		if err != nil {
			return Line{}, err
		}
	}
}

// Interrupted reports whether it was Ctrl-C that made the last Read return io.EOF.
func (t *Terminal) Interrupted() bool { return t.leftByCtrlC }

// makeRoom prints a prompt that is too wide for the window on lines of its own.
// It returns what is to stand beside the typing.
func (t *Terminal) makeRoom(prompt string) string {
	if prompt == "" || leavesRoom(prompt) {
		return prompt
	}
	t.out.show(render.Line{Text: strings.TrimSpace(prompt)})
	return "> "
}

func (t *Terminal) accept(typed string) Line {
	t.number++
	line := ParseLine(typed)
	line.Number = t.number
	if line.Text != "" {
		history := *t.history
		*t.history = append(history[max(0, len(history)-liner.HistoryLimit):], line.echo)
	}
	return line
}

// openEditor takes the terminal until Close.
func (t *Terminal) openEditor(complete func(string) []string) *liner.State {
	editor := liner.NewLiner()
	t.editor.Store(editor)
	editor.SetCtrlCAborts(true)
	editor.SetTabCompletionStyle(liner.TabPrints)
	if complete != nil {
		editor.SetWordCompleter(wordCompleter(complete))
	}
	for _, line := range *t.history {
		editor.AppendHistory(line)
	}
	return editor
}

// Close implements Source.
func (t *Terminal) Close() error {
	if editor := t.editor.Swap(nil); editor != nil {
		return editor.Close()
	}
	return nil
}
