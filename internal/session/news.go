package session

// This file is how a front end at a terminal learns what the others in a shared game do.

import (
	"context"
	"time"

	"parlor/internal/store"
)

const (
	// lookEvery trades the delay of news against the cost of waiting for it.
	lookEvery = 500 * time.Millisecond
	// longWait is when a person may have turned to something else, so that the bell must ring.
	longWait = 10 * time.Second
)

// HasCompany reports whether AwaitNews can have any.
func (r *Round) HasCompany() bool { return r.company != nil }

// AwaitNews waits until Continue has something to tell: a move, or what the other people
// have done. It reports false if ctx is cancelled first. It leaves the round as it
// is, so another goroutine may look at that meanwhile.
func (s *Session) AwaitNews(ctx context.Context) bool {
	round := s.round
	keeper, playing := round.keeper.(*sharedKeeper)
	pause := lookEvery
	if round.WaitsForPerson() {
		pause = store.PollEvery
	}
	var looked time.Time
	for {
		if playing && keeper.shared.HasMore() {
			return true
		}
		if time.Since(looked) >= lookEvery {
			looked = time.Now()
			if round.seating.Resigner > 0 {
				s.config.Store.PassOnResignation(round.company.listing)
			}
			if !round.company.look(round.seating).equal(round.company.told) {
				return true
			}
		}
		select {
		case <-ctx.Done():
			return false
		case <-time.After(pause):
		}
	}
}

// WaitingNotice is WaitingFor the seat in turn, and says so if its person is not there.
func (r *Round) WaitingNotice() string {
	seat, _ := r.Waiting()
	notice := WaitingFor(seat)
	name := r.seating.Seats[r.seatInTurn()].Name
	if r.company == nil || name == "" {
		return notice
	}
	switch other := r.company.told.people[name]; {
	case !other.joined:
		return notice + " " + seat.Name + " has not come yet."
	case other.presence != here && r.seating.ShowsPresence[name]:
		return notice + " " + seat.Name + " is away."
	}
	return notice
}

// Answered reports whether two people have moved in a shared game, so that it cannot be called off.
func (r *Round) Answered() bool { return r.seating.Answered() }

// WaitingAdvice says what the player can do while another person is to move.
func (r *Round) WaitingAdvice() string {
	if r.Answered() {
		return "While you wait you can type help, resign or quit; the game is kept."
	}
	return "While you wait you can type help, quit, or cancel to call the game off."
}

// whereabouts returns where the player of this round is to be found.
func (r *Round) whereabouts() store.Whereabouts {
	if keeper, shared := r.keeper.(*sharedKeeper); shared {
		return keeper.shared.Listing().Whereabouts()
	}
	if r.puzzle != nil {
		return store.AtPuzzle
	}
	return store.InGame
}

// greeting returns what a player who sits down at a shared game is told of the others.
func (r *Round) greeting() []string {
	if r.company == nil {
		return nil
	}
	sentences := r.company.greeting(r.seating)
	if r.company.store.CheckClaim(r.company.listing) == nil {
		sentences = append(sentences, "Nobody has moved for a week, so you can end the game with claim.")
	}
	return sentences
}

// tellNews reads on in a shared game, and adds what the other people have done to the reply.
func (r *Round) tellNews(reply *Reply) {
	if keeper, playing := r.keeper.(*sharedKeeper); playing {
		keeper.lost = keeper.shared.ReadOn()
		keeper.readSeating()
	}
	reply.note(r.company.news(r.seating)...)
}

// ringAfterLongWait rings if the others have handed the game back, long after the player's
// last move. before is the number of moves that the player had seen.
func (r *Round) ringAfterLongWait(reply *Reply, before int) {
	_, waiting := r.Waiting()
	handedBack := !waiting && r.game.At() > before
	reply.Bell = handedBack && time.Since(r.company.movedAt) >= longWait
}
