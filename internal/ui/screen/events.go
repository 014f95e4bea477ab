package screen

import (
	"context"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/play/session"
	"parlor/internal/ui/screen/input"
)

// startListening passes the screen's events to a.events, until stop is called.
func (a *app) startListening(ctx context.Context) (stop func()) {
	a.ctx, stop = context.WithCancel(ctx)
	a.events = make(chan tcell.Event, 64)
	go a.listen(stop)
	return stop
}

// listen passes events on until the screen is finalised. Ctrl-C does not wait in
// line, so that it leaves even during a long command.
func (a *app) listen(leave func()) {
	defer close(a.events)
	for {
		event := a.screen.PollEvent()
		if event == nil {
			return
		}
		if isKey(event, tcell.KeyCtrlC) {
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

func isKey(event tcell.Event, key tcell.Key) bool {
	pressed, ok := event.(*tcell.EventKey)
	return ok && pressed.Key() == key
}

func isEscape(event tcell.Event) bool { return isKey(event, tcell.KeyEscape) }

func anyEvent(tcell.Event) bool { return true }
