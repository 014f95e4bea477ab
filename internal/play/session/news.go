package session

// This file is how a front end at a terminal learns what the others in a shared game do.

import (
	"context"
	"time"

	"parlor/internal/play/store"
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
	keeper := round.sharedKeeper()
	pause := lookEvery
	if round.WaitsForPerson() {
		pause = store.PollEvery
	}
	var looked time.Time
	for {
		if keeper != nil && keeper.shared.HasMore() {
			return true
		}
		if time.Since(looked) >= lookEvery {
			looked = time.Now()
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

// whereabouts returns where the player of this round is to be found.
func (r *Round) whereabouts() store.Whereabouts {
	if keeper := r.sharedKeeper(); keeper != nil {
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
	if keeper := r.sharedKeeper(); keeper != nil {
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
