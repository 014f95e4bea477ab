package cli

import (
	"fmt"
	"io"
	"strings"
)

// A progress is a bar on stderr. It shows nothing unless that is a terminal.
type progress struct {
	out     io.Writer
	unit    string // what it counts, such as "games"
	shown   bool   // the bar is on the screen
	percent int    // what the bar on the screen says
}

func (e *env) newProgress(unit string) *progress {
	if !isTerminal(e.stderr) {
		return &progress{out: io.Discard}
	}
	return &progress{out: e.stderr, unit: unit}
}

const (
	barWidth      = 40
	progressWidth = 79 // the whole line, with its figures
)

// show draws the bar over the last one, but only once for each percent, to spare a slow link.
func (p *progress) show(done, total int) {
	percent := 100 * done / max(total, 1)
	if p.shown && percent == p.percent {
		return
	}
	p.shown = true
	p.percent = percent
	bar := strings.Repeat("#", barWidth*percent/100)
	fmt.Fprintf(p.out, "\r[%-*s] %3d %%  %d of %d %s", barWidth, bar, percent, done, total, p.unit)
}

// showUntilDone is show for a caller that does not erase the bar itself.
func (p *progress) showUntilDone(done, total int) {
	if done < total {
		p.show(done, total)
	} else {
		p.erase()
	}
}

// erase clears the bar's line, so that other output can take it.
func (p *progress) erase() {
	if !p.shown {
		return
	}
	p.shown = false
	fmt.Fprintf(p.out, "\r%s\r", strings.Repeat(" ", progressWidth))
}
