package screen

import "time"

// A respite is the moment after a lost life in which the keys are ignored. They were meant for the last life.
type respite struct {
	until     time.Time
	ignoredAt time.Time // when a key last fell in it
}

// noteLosses starts a respite if a life has just been lost.
func (a *app) noteLosses(spentBefore int) {
	if a.console().Spent() > spentBefore {
		a.respite.until = time.Now().Add(a.console().Respite())
	}
}

// swallow reports whether a key falls in the respite, and notes it if so.
// A key that is held down draws the respite out until it is let go.
func (r *respite) swallow(now time.Time) bool {
	stillHeld := now.Sub(r.ignoredAt) <= slowRepeat
	if !now.Before(r.until) && !stillHeld {
		return false
	}
	r.ignoredAt = now
	return true
}
