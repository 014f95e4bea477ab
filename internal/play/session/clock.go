package session

import "time"

// A clock measures how long a game has been played. The zero clock is stopped at 0.
type clock struct {
	elapsed time.Duration // up to since
	since   time.Time     // when it was started; zero while it is stopped
}

func (c *clock) running() bool { return !c.since.IsZero() }

func (c *clock) read() time.Duration {
	if c.running() {
		return c.elapsed + time.Since(c.since)
	}
	return c.elapsed
}

// run starts or stops the clock.
func (c *clock) run(on bool) {
	c.elapsed, c.since = c.read(), time.Time{}
	if on {
		c.since = time.Now()
	}
}
