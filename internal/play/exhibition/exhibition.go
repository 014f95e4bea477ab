// Package exhibition is the mode of a game in which somebody's program has a seat.
// Nothing of it is kept, so that nothing a program does can count as the player's.
package exhibition

import (
	"context"
	"errors"
	"slices"

	"parlor/internal/game"
	"parlor/internal/play/account"
	"parlor/internal/play/session"
)

// A Program is somebody's program in one seat of one game. It starts when it is first
// asked for a move, and again if it is asked after Close.
type Program interface {
	game.Player
	Close() error
}

// A Starter returns a program for a seat, from 0, of the game with this name.
type Starter func(gameName string, seat, seats int) Program

type mode struct {
	session.Plain
	account account.Account
	start   Starter
	program Program // nil if a later game has no seat for it
	opening string  // the move that starts the game, if it needs one
}

// Start opens a new game. The account must have no store.
func Start(a account.Account, start Starter, deal session.Deal) (session.Opening, error) {
	round, err := a.Deal(deal)
	if err != nil {
		return session.Opening{}, err
	}
	return session.Opening{Round: round}, Seat(a, start, round)
}

// Seat gives the program the only seat of a round, or else any that is named for it.
func Seat(a account.Account, start Starter, round *session.Round) error {
	m := &mode{Plain: session.Plain{Round: round}, account: a, start: start}
	round.Mode = m
	seats := round.Game().Seats()
	if game.IsSolo(round.Game()) {
		seats[0].Name = game.ProgramName
	}
	i := slices.IndexFunc(seats, IsProgram)
	if i < 0 {
		return nil
	}
	if slices.ContainsFunc(seats[i+1:], IsProgram) {
		return errors.New("the program can take only one seat")
	}
	m.program = start(round.Kind().Name, i, len(seats))
	if bench := round.Features().Bench; bench != nil {
		m.opening = bench(game.Terms{}).Opening
	}
	seats[i].Player = m
	return nil
}

// IsProgram reports whether a seat is the one for the program.
func IsProgram(seat game.Seat) bool { return seat.Name == game.ProgramName }

// Move starts the game for the program, as parlor bench does.
func (m *mode) Move(ctx context.Context, view game.View) (string, error) {
	if m.opening != "" && view.At() == 0 {
		return m.opening, nil
	}
	return m.program.Move(ctx, view)
}

func (m *mode) Role() session.Role {
	if m.program == nil || slices.ContainsFunc(m.Round.Game().Seats(), game.Seat.IsPerson) {
		return session.Playing
	}
	return session.Looking
}

func (m *mode) Greet() []string {
	if m.program == nil {
		return nil
	}
	return []string{"A program plays, so this game is not ranked or kept; save FILE writes it out."}
}

func (m *mode) Again(deal session.Deal) (session.Opening, error) {
	return Start(m.account.After(m.Round), m.start, deal)
}

func (m *mode) End() { m.Close() }

func (m *mode) Close() string {
	if m.program != nil {
		m.program.Close() // it has made its last move, so any trouble comes too late to matter
	}
	return ""
}
