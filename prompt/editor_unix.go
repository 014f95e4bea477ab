//go:build unix

package prompt

import (
	"context"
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
