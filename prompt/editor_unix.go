//go:build unix

package prompt

import (
	"context"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"
	"unicode/utf8"

	"github.com/peterh/liner"
)

const (
	ctrlC = '\x03'
	ctrlD = '\x04'
	ctrlE = "\x05" // to the end of the line
	ctrlZ = '\x1a'
	esc   = "\x1b" // ends a search or a completion, and does nothing else
)

// moment is long for a computer, and too short for a person to notice.
const moment = 100 * time.Millisecond

// edit runs one editor on a draft.
//
// Left to itself, liner ignores Ctrl-Z, hides the line that Ctrl-C struck, and
// reads ahead into keys that are meant for the next front end. So it reads a pipe
// in place of os.Stdin, and relay chooses what goes in.
func (t *Terminal) edit(ctx context.Context, prompt string, typed draft, complete func(string) []string) (draft, ending, error) {
	// These are caught before anything is shown, so that no change of the window is missed.
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, syscall.SIGWINCH, syscall.SIGCONT)
	defer signal.Stop(signals)
	editing := leavesRoom(prompt)
	disturbs := func(caught os.Signal) bool { return caught == syscall.SIGCONT || leavesRoom(prompt) != editing }

	relayed, keys, err := os.Pipe()
	if err != nil {
		return typed, closed, err
	}
	defer relayed.Close()
	stdin := os.Stdin
	os.Stdin = relayed
	editor := t.openEditor(complete)
	os.Stdin = stdin
	defer t.Close()

	ctx, stop := context.WithCancel(ctx)
	endings := make(chan ending)
	go func() {
		end := t.keyboard.relay(ctx, keys, signals, disturbs)
		keys.Close()
		endings <- end
	}()
	text, err := editor.PromptWithSuggestion(prompt, typed.text, typed.cursor)
	stop()
	switch end := <-endings; {
	case err == liner.ErrInternal: // as when half an escape sequence swallows Enter
		t.out.write("\n")
		return draft{}, disturbed, nil
	case err != nil:
		return draft{}, closed, nil
	case end == cancelled && !editing: // liner has only read, so the line is not ended
		t.out.write("\n")
		return draft{}, end, nil
	case end == interrupted:
		return draft{text: strings.TrimSuffix(text, "^C")}, end, nil
	case end == suspended:
		before, after, _ := strings.Cut(text, "^Z")
		return draft{before + after, utf8.RuneCountInString(before)}, end, nil
	default:
		return draft{text, atEnd}, end, nil
	}
}

// A keyboard reads stdin a byte at a time and only when asked, so that nothing is
// left reading once a line is entered.
type keyboard struct {
	reading chan byte // nil unless a read is under way; closed if that fails
}

// relay passes keys to an editor until one ends the line. To get back a line that
// was not entered, it presses Enter itself.
func (k *keyboard) relay(ctx context.Context, editor io.Writer, signals <-chan os.Signal, disturbs func(os.Signal) bool) ending {
	began := time.Now()
	for {
		select {
		case <-ctx.Done():
			io.WriteString(editor, "\n")
			return cancelled
		case caught := <-signals:
			if disturbs(caught) {
				io.WriteString(editor, "\n")
				return disturbed
			}
		case key, ok := <-k.next():
			switch k.reading = nil; {
			case !ok:
				return closed
			case key == ctrlC:
				io.WriteString(editor, ctrlE+"^C\n")
				return interrupted
			case key == ctrlZ:
				io.WriteString(editor, esc+"^Z\n") // the mark shows where the cursor was
				return suspended
			case key == 0 && time.Since(began) < moment:
				key = ctrlD // Linux keeps one that was typed between lines as a zero
			}
			if editor.Write([]byte{key}); key == '\r' || key == '\n' {
				return entered
			}
		}
	}
}

// next returns where the next key will arrive.
func (k *keyboard) next() <-chan byte {
	if k.reading == nil {
		k.reading = make(chan byte, 1)
		go func(stdin io.Reader, reading chan<- byte) {
			defer close(reading)
			var key [1]byte
			if _, err := io.ReadFull(stdin, key[:]); err == nil {
				reading <- key[0]
			}
		}(os.Stdin, k.reading)
	}
	return k.reading
}

// suspend stops the job as Ctrl-Z would, and returns when it goes on.
func suspend(ctx context.Context) {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-continued:
	case <-time.After(moment): // with no shell to return to, the signal is ignored
	}
	// A shell also wakes a job to kill it. Touching the terminal would stop it again.
	select {
	case <-ctx.Done():
	case <-time.After(moment):
	}
}
