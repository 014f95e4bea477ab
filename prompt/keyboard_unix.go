//go:build unix

package prompt

import (
	"context"
	"io"
	"os"
	"time"
)

// A keyboard reads stdin a byte at a time and only when asked, so that nothing is
// left reading once a line is entered.
type keyboard struct {
	reading chan byte // nil unless a read is under way; closed if that fails
}

// relay passes keys to an editor until one ends the line. To get back a line that
// was not entered, it presses Enter itself.
func (k *keyboard) relay(
	ctx context.Context, editor io.Writer, signals <-chan os.Signal, disturbs func(os.Signal) bool,
) ending {
	began := time.Now()
	var filter keyFilter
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
		case <-filter.timeout():
			io.WriteString(editor, filter.expire())
		case key, ok := <-k.next():
			k.reading = nil
			switch {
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
			io.WriteString(editor, filter.add(key))
			if key == '\r' || key == '\n' {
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
