package screen

import (
	"context"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/game"
	"parlor/internal/play/session"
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
				a.queue = append(a.queue, event)
				if event == nil || stops(event) {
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

// waiting reports whether the player in turn is not at this keyboard.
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
	for !a.leaving() && !a.round().Game().Over() {
		a.work(anyEvent, func(ctx context.Context) { a.show(a.session.Follow(ctx)) })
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
			a.draw()
			if !seat.Remote {
				a.linger(ctx)
			}
		})
	})
	a.show(reply)
	a.held = reply.Stopped && len(a.queue) == 0
}

// linger waits until the position has been shown for long enough.
func (a *app) linger(ctx context.Context) {
	select {
	case <-time.After(time.Until(a.changedAt.Add(watchingPace))):
	case <-ctx.Done():
	}
}
