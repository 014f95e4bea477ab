package screen

import "time"

// A respite is the moment after a lost life in which the keys are ignored. They were meant for the last life.
type respite struct {
	until time.Time
}

// noteLosses starts a respite if a life has just been lost.
func (a *app) noteLosses(spentBefore int) {
	if a.console().Spent() > spentBefore {
		a.respite.until = time.Now().Add(a.console().Respite())
	}
}

// ignores reports whether a key falls in the respite. A key that is held draws it out until it is let go.
func (r *respite) ignores(now time.Time, repeated bool) bool {
	if !now.Before(r.until) {
		return false
	}
	if end := now.Add(lateRepeat); repeated && end.After(r.until) {
		r.until = end
	}
	return true
}
