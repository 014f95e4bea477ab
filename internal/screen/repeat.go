package screen

import (
	"time"

	"parlor/rules"
)

// A terminal does not say that a key is held down, but its repeats come at this
// pace: faster than a finger, and slower than keys that arrive in a burst.
const (
	fastestRepeat = 15 * time.Millisecond
	slowestRepeat = 45 * time.Millisecond
)

// repeats tells a key that is held down from one that is tapped.
type repeats struct {
	last      rules.Button
	pressedAt time.Time
}

// note records a press, and reports whether it is the repeat of a held key.
func (r *repeats) note(button rules.Button, now time.Time) bool {
	gap := now.Sub(r.pressedAt)
	repeated := button == r.last && gap >= fastestRepeat && gap <= slowestRepeat
	r.last = button
	r.pressedAt = now
	return repeated
}
