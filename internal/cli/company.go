package cli

// This file has the commands that take a seat in a shared game: join, resign, cancel and claim.

import (
	"strings"

	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/ui/repl"
)

// seatWords are the words that name a shared game, as help shows them.
const seatWords = "[NAME [GAME]]"

// defineJoin returns the definition of join or, given one, of a command that ends a shared game.
func defineJoin(command string) func(*flagSet) runner {
	return func(f *flagSet) runner {
		r := &request{action: session.Join, command: command}
		play := r.defineStored(f)
		const most = 3 // NAME GAME N
		return f.taking(0, most, func(e *env, args []string) error {
			return play(e, []string{strings.Join(args, " ")})
		})
	}
}

// askWhichSeat lets a person at a terminal choose, if a request to join fits several
// games. It reports false if the person leaves.
func (p *playRun) askWhichSeat(request *session.Request) (stays bool, err error) {
	isPerson := p.config.Terminal && p.request.format() == repl.Text
	if request.Action != session.Join || request.Command != "" || !isPerson {
		return true, nil
	}
	question := &repl.SeatQuestion{Seats: lobby.Named(lobby.Joinables(p.config.Store), request.Name)}
	if len(question.Seats) < 2 {
		return true, nil
	}
	p.config.Store.GoTo(store.AtMenu)
	if err := p.converse(question); err != nil || question.Chosen == nil {
		return false, err
	}
	request.Listing = &question.Chosen.Listing
	return true, nil
}
