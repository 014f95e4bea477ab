package grade

import (
	"io"
	"sync"
)

// An orderedWriter writes numbered texts in order, though they come in any.
type orderedWriter struct {
	mutex   sync.Mutex
	out     io.Writer
	next    int
	waiting map[int]string
}

func newOrderedWriter(out io.Writer) *orderedWriter {
	return &orderedWriter{out: out, waiting: map[int]string{}}
}

func (w *orderedWriter) write(number int, text string) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.waiting[number] = text
	for {
		text, ready := w.waiting[w.next]
		if !ready {
			return nil
		}
		delete(w.waiting, w.next)
		w.next++
		if _, err := io.WriteString(w.out, text); err != nil {
			return err
		}
	}
}
