package screen

import (
	"time"

	"parlor/rules"
)

// A terminal does not say that a key is held down: it only sends the key again. The first
// repeat comes late, and looks like a tap. The rest are known by their pace.
const (
	// burstGap is too short for a keyboard. Keys so close were held up together on a slow link.
	burstGap = 4 * time.Millisecond
	// fastRepeat is faster than any finger.
	fastRepeat = 45 * time.Millisecond
	// slowRepeat takes in the slowest usual rates: 83 ms on macOS, and 92 on a PC's console.
	// A quick double tap can be as fast, so it is only for keys that drop a piece.
	slowRepeat = 125 * time.Millisecond
	// lateRepeat allows for an uneven link, once a key is known to be held.
	lateRepeat = 200 * time.Millisecond
	// longestStall is how long after a repeat a burst of the same key is taken for more of them.
	longestStall = 2 * time.Second
)

// repeats tells a key that is held down from one that is tapped.
type repeats struct {
	last       rules.Button
	pressedAt  time.Time
	repeatedAt time.Time // when the last key was last seen to repeat
	piece      int       // how many had been spent when a soft drop began
}

// note records a press, and reports whether it is the repeat of a held key.
func (r *repeats) note(button rules.Button, now time.Time) bool {
	if button != r.last {
		*r = repeats{last: button}
	}
	repeated := r.isRepeat(now)
	r.pressedAt = now
	if repeated {
		r.repeatedAt = now
	}
	return repeated
}

func (r *repeats) isRepeat(now time.Time) bool {
	gap := now.Sub(r.pressedAt)
	switch {
	case gap < burstGap:
		return now.Sub(r.repeatedAt) <= longestStall
	case r.repeatedAt.Equal(r.pressedAt):
		return gap <= lateRepeat
	case r.last == rules.Down, r.last == rules.Tick:
		return gap <= slowRepeat
	}
	return gap <= fastRepeat
}
