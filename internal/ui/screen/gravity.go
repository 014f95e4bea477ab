package screen

import (
	"cmp"
	"time"

	"parlor/rules"
)

// gravity is the clock of a real-time game. A pause keeps what is left of a tick, and
// no key touches it but for a soft drop that lands.
type gravity struct {
	due  time.Time     // of the next tick; zero while time stands still
	left time.Duration // of the tick, while it does

	spent int // pieces or lives, when a key was last pressed
	ticks int // since then
}

// The game pauses itself when this much passes with no key pressed, as on a
// stalled link.
const (
	idlePieces = 2
	idleTicks  = 200
)

// running reports whether this is a real-time game that has started, and is neither paused nor over.
func (a *app) running() bool {
	return a.console() != nil && a.console().Phase() == rules.Running && !a.waiting() // a program keeps its own time
}

// hold stops time without making a move, so that redo and typed buttons still work.
func (a *app) hold() { a.held = a.held || a.running() }

// pause presses the console's own Pause, unless that would lose undone moves.
func (a *app) pause() {
	history := a.round().Game()
	if a.running() && history.At() == history.Len() {
		a.send(rules.Pause.String())
	}
}

// tickIfDue starts or stops the clock as the game demands, and ticks the game when it is time.
func (a *app) tickIfDue() {
	clock := &a.gravity
	now := time.Now()
	if !a.running() || a.frozen() {
		a.hold()
		clock.stop(now)
		return
	}
	if clock.due.IsZero() {
		clock.due = now.Add(cmp.Or(clock.left, a.console().Display().Speed))
		clock.spent = a.console().Spent()
	}
	if !now.Before(clock.due) {
		a.tick(now)
	}
}

func (a *app) tick(now time.Time) {
	clock := &a.gravity
	spent := a.console().Spent()
	reply := a.session.Handle(a.ctx, rules.Tick.String())
	a.show(reply)
	a.noteLosses(spent)
	a.held = reply.Refusal != nil
	clock.advance(now, a.console().Display().Speed)

	unattended := a.console().Spent()-clock.spent >= idlePieces || clock.ticks >= idleTicks
	if unattended && a.running() {
		a.pause()
		a.say("Paused, because no key was pressed for a while.")
	}
	if !a.running() {
		clock.due = time.Time{}
		clock.left = 0
	}
}

func (g *gravity) stop(now time.Time) {
	if !g.due.IsZero() {
		g.left = g.due.Sub(now)
		g.due = time.Time{}
	}
}

// advance sets the next tick. After a stall, the missed ticks are dropped rather than rushed.
func (g *gravity) advance(now time.Time, interval time.Duration) {
	g.ticks++
	g.due = g.due.Add(interval)
	if !g.due.After(now) {
		g.due = now.Add(interval)
	}
}
