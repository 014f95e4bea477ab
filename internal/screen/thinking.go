package screen

import (
	"time"

	"parlor/internal/session"
)

// watchingPace is the least time that a computer player takes over a move, so
// that a person can follow it.
const watchingPace = 300 * time.Millisecond

// thinking is a computer player's move on its way. It is chosen on another
// goroutine, so that keys are answered meanwhile.
type thinking struct {
	done    chan thought // not nil while it is being chosen
	move    string       // once it is
	due     time.Time
	version int // of the session, when it was asked for
}

type thought struct {
	move     string
	panicked any
}

func (a *app) think() {
	t := &a.thinking
	if t.version != a.session.Version() {
		t.move = "" // it was for a position that is gone
	}
	if t.move != "" && !a.frozen() && !a.options.Now().Before(t.due) {
		var reply session.Reply
		a.session.PlayComputer(t.move, &reply)
		t.move = ""
		a.show(reply)
	}
	choose := a.session.Computer()
	if choose == nil || t.done != nil || t.move != "" {
		return
	}
	done := make(chan thought, 1)
	*t = thinking{done: done, due: a.options.Now().Add(watchingPace), version: a.session.Version()}
	go func() {
		var result thought
		defer func() {
			result.panicked = recover()
			done <- result
		}()
		result.move = choose()
	}()
}

func (a *app) takeThought(result thought) {
	if result.panicked != nil {
		panic(result.panicked) // here, the terminal is restored on the way out
	}
	a.thinking.done, a.thinking.move = nil, result.move
}
