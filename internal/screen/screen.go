// Package screen is the full-screen front end. Keys and clicks become lines for
// the session, and it shows the same drawings as the prompt.
package screen

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/session"
	"parlor/render"
	"parlor/rules"
)

// Options say how the screen looks, and what time it is.
type Options struct {
	Color bool
	Now   func() time.Time
	After func(time.Duration) <-chan time.Time
}

// An app is the state of the front end. Only the goroutine of Run touches it.
type app struct {
	ctx     context.Context
	screen  tcell.Screen
	session *session.Session
	options Options

	cursor  rules.Cell
	message render.Line
	typing  *[]rune // the line after ':', while it is being typed
	page    *page   // text that covers the game
	viewing *int    // the move whose position is shown, if it is not the last
	held    bool    // time stands still until the player goes on
	quit    bool

	frame    rules.Grid[render.Char]
	layout   layout
	gravity  gravity
	thinking thinking
	mouse    mouse
}

// Run plays a session on a screen until the player leaves or ctx is cancelled.
// The caller initialises and finalises the screen.
func Run(ctx context.Context, screen tcell.Screen, s *session.Session, opening session.Reply, options Options) {
	commands, interrupt := context.WithCancel(ctx)
	defer interrupt()
	a := newApp(commands, screen, s, opening, options)
	defer a.pause()
	events := make(chan tcell.Event, 64)
	go listen(commands, screen, events, interrupt)
	for !a.quit {
		a.update()
		if len(events) == 0 {
			a.draw() // a burst of keys over a slow link costs one frame
		}
		var alarm <-chan time.Time
		if wait, ok := a.nextAlarm(); ok {
			alarm = options.After(wait)
		}
		select {
		case event := <-events:
			a.handle(event)
		case thought := <-a.thinking.done:
			a.takeThought(thought)
		case <-alarm:
		case <-commands.Done():
			return
		}
	}
}

// listen passes events on until the screen is finalised. Ctrl-C does not wait in
// line, so that it also ends a long command such as auto 100000.
func listen(ctx context.Context, screen tcell.Screen, events chan<- tcell.Event, interrupt func()) {
	defer close(events)
	for event := screen.PollEvent(); event != nil; event = screen.PollEvent() {
		if key, ok := event.(*tcell.EventKey); ok && key.Key() == tcell.KeyCtrlC {
			interrupt()
		}
		select {
		case events <- event:
		case <-ctx.Done():
		}
	}
}

func newApp(ctx context.Context, screen tcell.Screen, s *session.Session, opening session.Reply, options Options) *app {
	screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	a := &app{ctx: ctx, screen: screen, session: s, options: options}
	a.show(opening)
	a.draw()
	return a
}

func (a *app) handle(event tcell.Event) {
	switch event := event.(type) {
	case nil, *tcell.EventError:
		a.quit = true // the terminal is gone
	case *tcell.EventKey:
		a.key(event)
	case *tcell.EventMouse:
		a.click(event)
	case *tcell.EventResize:
		a.screen.Sync()
	}
}

// update does what is due without the player.
func (a *app) update() {
	a.fall()
	a.think()
}

// nextAlarm says how long the loop may sleep. With nothing to wait for, it
// sleeps until a key is pressed, and so costs nothing.
func (a *app) nextAlarm() (time.Duration, bool) {
	now := a.options.Now()
	switch {
	case !a.gravity.due.IsZero():
		return a.gravity.due.Sub(now), true
	case a.thinking.move != "" && !a.frozen():
		return a.thinking.due.Sub(now), true
	case a.session.ClockRuns() && a.page == nil && a.layout.fits:
		return time.Second - a.session.Elapsed()%time.Second, true
	}
	return 0, false
}

// frozen reports whether the game must not go on by itself.
func (a *app) frozen() bool { return a.held || a.typing != nil || a.page != nil || !a.layout.fits }

// send gives a line to the session, and shows the reply.
func (a *app) send(line string) session.Reply {
	reply := a.session.Handle(a.ctx, line)
	a.message = render.Line{}
	a.show(reply)
	return reply
}

// show keeps the last message unless the reply has a new one.
func (a *app) show(reply session.Reply) {
	if reply.Heading != "" {
		a.begin()
	}
	if reply.Redraw && len(reply.Played) == 0 {
		a.viewing = nil
	}
	a.quit = a.quit || reply.Quit
	notes, lines := a.notes(reply), reply.Lines()
	switch {
	case reply.Refusal != nil:
		a.message = render.Line{Text: strings.Join(append(notes, "Error: "+reply.Refusal.Message), " "), Style: render.Red}
		return
	case reply.Hint != nil:
		notes = append([]string{lines[0] + "."}, append(lines[1:], notes...)...)
	case reply.Picture != nil || len(lines) > 1:
		a.page = &page{lines: lines, picture: reply.Picture}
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
	for _, warning := range a.session.Warnings() {
		notes = append(notes, "Warning: "+warning+".")
	}
	room := 2
	if a.session.Game().Over() {
		summary := a.session.Outcome().Summary
		reply.Notes, room = slices.DeleteFunc(reply.Notes, func(note string) bool { return slices.Contains(summary, note) }), 1
	}
	return append(notes, reply.Notes[max(len(reply.Notes)-room, 0):]...)
}

// begin sets up for a game that has just been started, loaded or resumed.
func (a *app) begin() {
	a.gravity, a.mouse.dragFrom, a.held = gravity{}, nil, false
	// More keys may be handled before the next frame lays the new board out.
	a.layout = layout{fits: a.layout.fits, board: a.session.Draw(nil).Board}
	if game, ok := a.session.Game().(session.Pointed); ok {
		a.cursor = game.Home()
	}
	a.hold()
}

func (a *app) say(text string) { a.message = render.Line{Text: text} }
