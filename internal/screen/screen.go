// Package screen is the full-screen front end. Keys and clicks become lines for
// the session, and it shows the same drawings as the prompt.
package screen

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/screen/input"
	"parlor/internal/session"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// An app is the state of the front end. Only the goroutine of Run touches it.
type app struct {
	ctx     context.Context
	screen  tcell.Screen
	session *session.Session // nil while watching
	watcher *session.Watcher // nil while playing
	color   bool
	events  chan tcell.Event
	queue   []tcell.Event // events that came while the session was at work

	cursor   rules.Cell
	message  render.Line
	nonLatin bool    // the last key was of a layout that the games do not know
	typing   *[]rune // the line after ':', while it is being typed
	page     *page   // text that covers the game
	viewing  *int    // the move whose position is shown, if it is not the last
	review   *review
	question *question
	held     bool // time stands still until the player goes on
	exit     session.Exit

	changedAt time.Time // when the position last changed

	frame   rules.Grid[render.Char]
	layout  layout
	gravity gravity
	mouse   mouse
}

// Run plays a session on a screen until the player leaves or ctx is cancelled.
// The caller initialises and finalises the screen.
func Run(ctx context.Context, screen tcell.Screen, s *session.Session, opening session.Reply, color bool) session.Exit {
	a := &app{screen: screen, session: s, color: color}
	a.run(ctx, opening)
	return a.exit
}

// Watch shows another's game until that ends, the watcher leaves or ctx is cancelled.
func Watch(ctx context.Context, screen tcell.Screen, w *session.Watcher, opening session.Reply, color bool) {
	a := &app{screen: screen, watcher: w, color: color}
	stopListening := a.startListening(ctx)
	defer stopListening()
	a.show(opening)
	a.draw()
	a.watch()
}

func (a *app) watching() bool { return a.watcher != nil }

// round returns the game that is shown.
func (a *app) round() *session.Round {
	if a.watching() {
		return a.watcher.Round()
	}
	return a.session.Round()
}

func (a *app) startListening(ctx context.Context) (stop func()) {
	a.ctx, stop = context.WithCancel(ctx)
	a.events = make(chan tcell.Event, 64)
	a.screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	go a.listen(stop)
	return stop
}

func (a *app) run(ctx context.Context, opening session.Reply) {
	stopListening := a.startListening(ctx)
	defer stopListening()
	a.session.Progress = a.showProgress
	a.round().SetRealTime(true)
	defer func() { a.round().SetRealTime(false) }() // it may be another round by then
	a.show(opening)
	a.draw()
	defer a.pause()
	for a.exit == session.Stay && a.ctx.Err() == nil && !a.round().Evicted() {
		switch a.fall(); {
		case a.round().Evicted():
		case len(a.queue) > 0:
			event := a.queue[0]
			a.queue = a.queue[1:]
			a.handle(event)
		case a.waiting() && !a.frozen():
			a.letOthersMove()
		default:
			a.sleep()
		}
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

// listen passes events on until the screen is finalised. Ctrl-C does not wait in
// line, so that it leaves even during a long command.
func (a *app) listen(leave func()) {
	defer close(a.events)
	for event := a.screen.PollEvent(); event != nil; event = a.screen.PollEvent() {
		if key, ok := event.(*tcell.EventKey); ok && key.Key() == tcell.KeyCtrlC {
			leave()
		}
		select {
		case a.events <- event:
		case <-a.ctx.Done():
		}
	}
}

func (a *app) handle(event tcell.Event) {
	a.nonLatin = false
	switch event := event.(type) {
	case nil, *tcell.EventError:
		a.exit = session.Quit // the terminal is gone
	case *tcell.EventKey:
		a.key(event)
	case *input.Paste:
		a.paste(event.Text)
	case *tcell.EventMouse:
		a.click(event)
	case *tcell.EventResize:
		a.screen.Sync()
	}
}

// nextAlarm says how long the loop may sleep. With nothing to wait for, it
// sleeps until a key is pressed, and so costs nothing.
func (a *app) nextAlarm() (time.Duration, bool) {
	switch elapsed, running := a.round().Clock(); {
	case !a.gravity.due.IsZero():
		return time.Until(a.gravity.due), true
	case running && a.page == nil && a.layout.fits:
		return time.Second - elapsed%time.Second, true
	}
	return 0, false
}

// frozen reports whether the game must not go on by itself.
func (a *app) frozen() bool {
	return a.held || a.typing != nil || a.page != nil || a.review != nil || a.question != nil || !a.layout.fits
}

// show keeps the last message unless the reply has a new one.
func (a *app) show(reply session.Reply) {
	if reply.Heading != "" {
		a.begin()
	}
	if reply.Redraw {
		a.changedAt = time.Now()
	}
	if reply.Redraw && len(reply.Played) == 0 {
		a.viewing = nil
	}
	a.exit = cmp.Or(a.exit, reply.Exit)
	notes := a.notes(reply)
	paragraphs := reply.Paragraphs()
	lines := text.WrapAll(paragraphs, text.NoWindow)
	switch {
	case reply.Refusal != nil:
		a.message = render.Line{Text: strings.Join(append(notes, "Error: "+reply.Refusal.Message), " "), Style: render.Red}
		return
	case reply.Hint != nil:
		notes = append([]string{lines[0] + "."}, append(lines[1:], notes...)...)
	case reply.Mistakes != nil && reply.Picture == nil:
		a.openReview(reply)
	case reply.Picture != nil || len(lines) > 1:
		a.page = &page{paragraphs: paragraphs, picture: reply.Picture}
	default:
		notes = append(notes, lines...)
	}
	if len(notes) > 0 {
		a.message = render.Line{Text: strings.Join(notes, " ")}
	}
}

// notes returns any warnings and the last of a reply's remarks, which is all that
// the status line has room for.
func (a *app) notes(reply session.Reply) (notes []string) {
	if !a.watching() {
		for _, warning := range a.session.Warnings() {
			notes = append(notes, "Warning: "+warning+".")
		}
	}
	room := 2
	if a.round().Game().Over() {
		summary := a.round().Outcome().Summary
		reply.Notes, room = slices.DeleteFunc(reply.Notes, func(note string) bool { return slices.Contains(summary, note) }), 1
	}
	return append(notes, reply.Notes[max(len(reply.Notes)-room, 0):]...)
}

// begin sets up for a game that has just been started, loaded or resumed.
func (a *app) begin() {
	a.gravity, a.mouse.dragFrom, a.held = gravity{}, nil, false
	// More keys may be handled before the next frame lays the new board out.
	a.layout = layout{fits: a.layout.fits, board: a.round().Draw(a.round().Game().At(), nil).Board}
	if cursor := a.round().Features().Cursor; cursor != nil {
		a.cursor = cursor.Home()
	}
	a.hold()
}

func (a *app) showProgress(done, total int) {
	if progress := fmt.Sprintf("Working: %d %%. Esc stops it.", 100*done/total); progress != a.message.Text {
		a.say(progress)
		a.draw()
	}
}

func (a *app) say(message string) { a.message = render.Line{Text: message} }
