//go:build !unix

package prompt

import (
	"context"

	"github.com/peterh/liner"
)

// A keyboard only waits for liner, which here reads the console itself.
type keyboard struct{ pending pendingRead[string] }

// edit cannot see a line that Ctrl-C strikes, so it counts as empty.
func (t *Terminal) edit(ctx context.Context, prompt string, _ draft, complete func(string) []string) (draft, ending, error) {
	editor := t.editor.Load()
	if editor == nil {
		editor = t.openEditor(complete)
	} else { // it is still reading, since ctx cut the last wait short
		t.out.write(prompt)
		t.out.Flush()
	}
	text, err := t.keyboard.pending.await(ctx, func() (string, error) { return editor.Prompt(prompt) })
	if t.keyboard.pending.done == nil {
		t.Close()
	}
	switch err {
	case nil:
		return draft{text, atEnd}, entered, nil
	case liner.ErrPromptAborted:
		return draft{}, interrupted, nil
	}
	return draft{}, closed, nil
}

// suspend does nothing where there is no job control.
func suspend(context.Context) {}
