package session

import (
	"fmt"
	"time"

	"parlor/internal/text"
)

// Progress says how far long work has come. The zero Progress says that it has ended.
type Progress struct {
	Done  int
	Total int    // or 0, if the end cannot be foreseen
	Unit  string // what is counted, such as "move"
}

// Rounded gives the percent, or the first two digits of the count. It changes seldom, to spare a slow link.
func (p Progress) Rounded() string {
	if p.Total > 0 {
		return fmt.Sprintf("%d %%", 100*p.Done/p.Total)
	}
	step := 1
	for p.Done >= 100*step {
		step *= 10
	}
	return text.Count(p.Done/step*step, p.Unit)
}

// A Meter tells of one piece of work, but only once it has taken a while.
type Meter struct {
	show     func(Progress)
	unit     string
	began    time.Time
	hasShown bool
}

// NewMeter must be followed by End. With a nil show, it tells nobody.
func NewMeter(show func(Progress), unit string) *Meter {
	return &Meter{show: show, unit: unit, began: time.Now()}
}

// Tell takes a total of 0 if that is not known.
func (m *Meter) Tell(done, total int) {
	const quiet = 700 * time.Millisecond
	if m.show != nil && time.Since(m.began) > quiet {
		m.hasShown = true
		m.show(Progress{Done: done, Total: total, Unit: m.unit})
	}
}

// End takes away what was shown. The meter then serves for the next piece of work.
func (m *Meter) End() {
	if m.hasShown {
		m.show(Progress{})
	}
	m.began, m.hasShown = time.Now(), false
}
