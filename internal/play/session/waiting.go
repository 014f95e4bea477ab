package session

// This file has what a player is told while a person at another terminal is to move.

import (
	"strings"

	"parlor/internal/game"
)

// WaitsForPerson reports whether a person at another terminal has yet to make the next move.
func (r *Round) WaitsForPerson() bool {
	seat, _ := r.Waiting()
	return seat.Remote && r.keeper.pendingPlayer() == nil
}

// WaitingFor says whom a shared game is waiting for.
func WaitingFor(seat game.Seat) string {
	if strings.EqualFold(seat.Name, anyone) {
		return "Waiting for anyone to join and move."
	}
	return "Waiting for " + seat.Name + " to move."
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
	case other.presence != here:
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
