package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"parlor/internal/play/session"
	"parlor/internal/text"
)

// A bar shows progress on stderr, but only if that is a terminal. Any goroutine may use it.
type bar struct {
	out io.Writer

	mutex sync.Mutex
	shown string // the figure that is on the screen, if any
}

const (
	barWidth  = 40
	lineWidth = 79 // the whole line, with its figures
)

func (e *env) newBar() *bar {
	if !isTerminal(e.stderr) {
		return &bar{out: io.Discard}
	}
	return &bar{out: e.stderr}
}

// show draws over the last line, if its figure has changed.
func (b *bar) show(p session.Progress) {
	if p == (session.Progress{}) {
		b.erase()
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	figure := p.Rounded()
	if figure == b.shown {
		return
	}
	b.shown = figure
	line := "Working: " + figure + ". Ctrl-C stops it."
	if p.Total > 0 {
		filled := strings.Repeat("#", barWidth*p.Done/p.Total)
		line = fmt.Sprintf("[%-*s] %5s  %d of %s", barWidth, filled, figure, p.Done, text.Count(p.Total, p.Unit))
	}
	fmt.Fprintf(b.out, "\r%-*s", lineWidth, line)
}

// count is show for the tools of a course.
func (b *bar) count(done, total int, unit string) {
	b.show(session.Progress{Done: done, Total: total, Unit: unit})
}

// erase clears the bar's line, so that other output can take it.
func (b *bar) erase() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.clear()
}

func (b *bar) clear() {
	if b.shown != "" {
		b.shown = ""
		fmt.Fprintf(b.out, "\r%s\r", strings.Repeat(" ", lineWidth))
	}
}

// A barWriter erases a bar before each write.
type barWriter struct {
	bar *bar
	out io.Writer
}

func (w barWriter) Write(p []byte) (int, error) {
	w.bar.mutex.Lock()
	defer w.bar.mutex.Unlock()
	w.bar.clear()
	return w.out.Write(p)
}
