package child

import "time"

// tick is the most that a pause of this process can take from a program's time.
const tick = 20 * time.Millisecond

// await waits for done to be closed, or for the limit to pass. It counts ticks,
// and a ticker drops those that come while parlor is suspended, so Ctrl-Z uses
// up nobody's time.
func await(done <-chan struct{}, limit time.Duration) (waited time.Duration, inTime bool) {
	step := min(max(limit, time.Nanosecond), tick)
	ticker := time.NewTicker(step)
	defer ticker.Stop()
	for began := time.Now(); waited < limit; waited += step {
		select {
		case <-done:
			return min(time.Since(began), waited+step), true
		case <-ticker.C:
		}
	}
	return waited, false
}

const (
	// longestGap is the most that a program is charged for between two looks, as
	// the whole machine may have been stopped.
	longestGap = 100 * time.Millisecond
	// mostStretch is how many times its timeout a program may take by the wall clock.
	mostStretch = 20
)

// A stopwatch times one wait for a program that goes on running. It is first read
// after a tick, so that a quick answer costs no reading at all.
type stopwatch struct {
	ticks   int
	reading time.Duration // the last
	charged time.Duration
}

// advance is called at each tick, with all the time that the program has been charged so far.
func (s *stopwatch) advance(reading time.Duration) {
	if s.ticks > 0 {
		s.charged += min(max(reading-s.reading, 0), longestGap)
	}
	s.ticks++
	s.reading = reading
}

func (s *stopwatch) passed(limit time.Duration) bool {
	wall := time.Duration(s.ticks) * tick
	return s.charged >= limit || wall/mostStretch >= limit
}
