package screen

import (
	"context"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/game"
	"parlor/internal/session"
	"parlor/render"
)

// watchingPace is the least time that a position is shown before another player
// moves, so that a person can follow the game.
const watchingPace = 250 * time.Millisecond

// work runs a job of the session's. Events that arrive meanwhile are queued, and
// the first for which stops is true cancels the job.
func (a *app) work(stops func(tcell.Event) bool, job func(context.Context)) {
	ctx, cancel := context.WithCancel(a.ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for ctx.Err() == nil {
			select {
			case event := <-a.events:
				if a.queue = append(a.queue, event); event == nil || stops(event) {
					cancel()
				}
			case <-ctx.Done():
			}
		}
	})
	defer listening.Wait()
	defer cancel()
	job(ctx)
}

func anyEvent(tcell.Event) bool { return true }

func isEscape(event tcell.Event) bool {
	key, ok := event.(*tcell.EventKey)
	return ok && key.Key() == tcell.KeyEscape
}

// send gives a line to the session, and shows the reply. Esc stops a long command.
func (a *app) send(line string) (reply session.Reply) {
	a.work(isEscape, func(ctx context.Context) { reply = a.session.Handle(ctx, line) })
	a.message = render.Line{}
	if a.show(reply); reply.Stopped {
		a.queue, a.held = nil, a.running() || a.waiting()
	}
	return reply
}

func (a *app) waiting() bool {
	_, waiting := a.round().Waiting()
	return waiting
}

func (a *app) botInTurn() bool {
	seat, waiting := a.round().Waiting()
	return waiting && !seat.Remote
}

// watch shows each change of another's game, until that ends or the watcher leaves.
func (a *app) watch() {
	for a.exit == session.Stay && a.ctx.Err() == nil && !a.round().Game().Over() {
		a.work(anyEvent, func(ctx context.Context) { a.show(a.watcher.Follow(ctx)) })
		for _, event := range a.queue {
			a.handle(event)
		}
		a.queue = nil
		a.draw()
	}
}

// letOthersMove shows each move of the other players. Any event stops it, so that
// keys are answered at once; the loop then calls it again.
func (a *app) letOthersMove() {
	var reply session.Reply
	a.work(anyEvent, func(ctx context.Context) {
		a.session.Continue(ctx, &reply, func(seat game.Seat) {
			a.show(reply)
			reply = session.Reply{}
			if a.draw(); seat.Remote {
				return
			}
			select {
			case <-time.After(time.Until(a.changedAt.Add(watchingPace))):
			case <-ctx.Done():
			}
		})
	})
	a.show(reply)
	a.held = reply.Stopped && len(a.queue) == 0
}
