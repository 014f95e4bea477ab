// Package screen is the full-screen front end. It turns keys and clicks into lines
// for the session, and shows the session's replies.
package screen

import (
	"context"
	"time"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/play/session"
	"parlor/internal/ui/screen/draw"
	"parlor/render"
	"parlor/rules"
)

// An app is the state of the front end. Only the goroutine of Run touches it.
type app struct {
	Options
	ctx     context.Context
	screen  tcell.Screen
	session *session.Session
	unicode bool
	events  chan tcell.Event
	queue   []tcell.Event // events that came while the session was at work
	exit    session.Exit

	cursor    rules.Cell
	message   render.Line
	nonLatin  bool      // the last key was of a layout that the games do not know
	held      bool      // time stands still until the player goes on
	cardAside bool      // the player has put the card of the game's end aside, to see the board
	changedAt time.Time // when the position last changed

	// Each of these takes the keys from the game while it is not nil.
	typing   *string // the line after ':'
	page     *page   // text that covers the game
	viewing  *int    // the earlier move whose position is shown
	review   *review
	question *question

	fits      bool // the window is large enough
	boardSize rules.Size
	layout    draw.Layout // of the last frame, which is what a click refers to

	gravity gravity
	repeats repeats
	respite respite
	mouse   mouse
}

// Options say how a game is shown.
type Options struct {
	Color bool
	// FromHome says that the game began at the home screen, so that q goes back there.
	FromHome bool
}

// Run plays a session on a screen until the player leaves or ctx is cancelled.
// The caller initialises and finalises the screen.
func Run(ctx context.Context, screen tcell.Screen, s *session.Session, opening session.Reply, options Options) session.Exit {
	a := &app{Options: options, screen: screen, session: s, unicode: hasUnicode(screen)}
	a.run(ctx, opening)
	return a.exit
}

func (a *app) watching() bool { return a.round().Mode.Role() == session.Watching }

// round returns the game that is shown.
func (a *app) round() *session.Round { return a.session.Round() }

func (a *app) run(ctx context.Context, opening session.Reply) {
	stopListening := a.startListening(ctx)
	defer stopListening()
	a.session.Progress = a.showProgress
	a.session.NeverWaits = true
	a.session.SetRealTime(true)
	a.show(opening)
	a.draw()
	if a.watching() {
		a.watch()
		return
	}
	for !a.leaving() && !a.round().Evicted() {
		a.step()
	}
	a.pause()
	a.session.SetRealTime(false)
}

// leave is what q does.
func (a *app) leave() {
	a.exit = session.Quit
	if a.FromHome {
		a.exit = session.Back
	}
}

func (a *app) leaveHint() string {
	if a.FromHome {
		return "q home"
	}
	return "q quit"
}

func (a *app) leaving() bool { return a.exit != session.Stay || a.ctx.Err() != nil }

// step does the most pressing thing, or else waits for one.
func (a *app) step() {
	a.tickIfDue()
	switch {
	case a.round().Evicted():
		// The tick found that the game has been resumed elsewhere.
	case len(a.queue) > 0:
		event := a.queue[0]
		a.queue = a.queue[1:]
		a.handle(event)
	case a.othersCanMove() && !a.frozen():
		a.letOthersMove()
	case a.session.HasNews() && !a.frozen():
		a.awaitNews()
	default:
		a.sleep()
	}
}

// sleep draws the screen, and waits for an event or an alarm.
func (a *app) sleep() {
	if len(a.events) == 0 {
		a.draw() // a burst of keys over a slow link costs one frame
	}
	var alarm <-chan time.Time
	if wait, ok := a.nextAlarm(); ok {
		alarm = time.After(wait)
	}
	select {
	case event := <-a.events:
		a.handle(event)
	case <-alarm:
	case <-a.ctx.Done():
	}
}

// nextAlarm says how long the loop may sleep. With nothing to wait for, it
// sleeps until a key is pressed, and so costs nothing.
func (a *app) nextAlarm() (time.Duration, bool) {
	if !a.gravity.due.IsZero() {
		return time.Until(a.gravity.due), true
	}
	if clock := &a.round().Clock; clock.Running() && a.page == nil && a.fits {
		return time.Second - clock.Read()%time.Second, true
	}
	return 0, false
}

// frozen reports whether the game must not go on by itself.
func (a *app) frozen() bool {
	return a.held || a.typing != nil || a.page != nil || a.review != nil || a.question != nil || !a.fits
}
