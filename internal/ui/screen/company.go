package screen

import "context"

// othersCanMove reports whether the session has a move of another player's to make.
func (a *app) othersCanMove() bool { return a.waiting() && !a.round().WaitsForPerson() }

// awaitNews is sleep for a shared game. It also wakes for whatever the other people do.
func (a *app) awaitNews() {
	if len(a.events) == 0 {
		a.draw()
	}
	hasNews := false
	a.work(anyEvent, func(ctx context.Context) { hasNews = a.session.AwaitNews(ctx) })
	if hasNews {
		a.say("")
		a.letOthersMove()
	}
}

// waitingHints returns the hints for while another person is to move.
func (a *app) waitingHints() string {
	if a.session.Offers("cancel") {
		return ":cancel  :resign  :who  , earlier moves"
	}
	return ":resign  :who  , earlier moves"
}
