package session

import "time"

// A Clock measures how long a game has been played. The zero Clock is stopped at 0.
type Clock struct {
	elapsed time.Duration // up to since
	since   time.Time     // when it was started; zero while it is stopped
}

// Running reports whether the time is growing.
func (c *Clock) Running() bool { return !c.since.IsZero() }

// Read returns the time so far.
func (c *Clock) Read() time.Duration {
	if c.Running() {
		return c.elapsed + time.Since(c.since)
	}
	return c.elapsed
}

// Set stops the clock at a time.
func (c *Clock) Set(elapsed time.Duration) { *c = Clock{elapsed: elapsed} }

// run starts or stops the clock.
func (c *Clock) run(on bool) {
	c.Set(c.Read())
	if on {
		c.since = time.Now()
	}
}
