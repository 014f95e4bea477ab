package shared

// This file has what a player is told of the others.

import (
	"context"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
)

// lookEvery trades the delay of news against the cost of waiting for it.
const lookEvery = 500 * time.Millisecond

func (m *mode) Greet() []string {
	m.account.Store.GoTo(m.others.listing.Whereabouts())
	sentences := m.account.MakeRoom()
	if m.account.Terminal {
		sentences = append(sentences, m.others.greeting(m.seating)...)
	}
	if m.canClaim() {
		sentences = append(sentences, "Nobody has moved for a week, so you can end the game with claim.")
	}
	return sentences
}

func (m *mode) AwaitNews(ctx context.Context) bool {
	pause := lookEvery
	if m.Round.WaitsForPerson() {
		pause = store.PollEvery
	}
	var looked time.Time
	for {
		if !m.left && m.file.HasMore() {
			return true
		}
		if time.Since(looked) >= lookEvery {
			looked = time.Now()
			if !m.others.look(m.seating).equal(m.others.told) {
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

func (m *mode) TellNews(reply *session.Reply) {
	if !m.left {
		m.lost = m.file.ReadOn()
		m.readSeating()
	}
	reply.Note(m.others.news(m.seating)...)
}

func (m *mode) Wait() session.Wait {
	seat, _ := m.Round.Waiting()
	occupant := m.seating.Seats[seatInTurn(m.Round)]
	wait := session.Wait{
		Notice:  "Waiting for " + seat.Name + " to move.",
		Refusal: seat.Name + " is in turn; wait for that move.",
		Advice:  "While you wait you can type help, quit, or cancel to call the game off.",
	}
	if m.seating.Answered() {
		wait.Advice = "While you wait you can type help, resign or quit; the game is kept."
	}
	switch other, known := m.others.told.people[occupant.Name]; {
	case occupant.State == save.Open:
		wait.Notice = "Waiting for anyone to join and move."
		wait.Refusal = "it is not your turn; wait for somebody to join and move."
	case !known: // only a person at a terminal is told where the others are
	case !other.joined:
		wait.Notice += " " + seat.Name + " has not come yet."
	case other.presence != here:
		wait.Notice += " " + seat.Name + " is away."
	}
	return wait
}
