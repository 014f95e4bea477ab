package session

import (
	"context"
	"errors"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/save"
)

// A Program is somebody's program in one seat of one game. It starts when it is first
// asked for a move, and again if it is asked after Close.
type Program interface {
	game.Player
	Close() error
}

// A ProgramSeater returns a program in a seat, from 0, of the game with this name.
type ProgramSeater func(gameName string, seat, seats int) Program

// A seatedProgram is a round's program.
type seatedProgram struct {
	Program
	opening string // the move that starts the game, if it needs one
}

// Move starts the game for the program, as parlor bench does.
func (p *seatedProgram) Move(ctx context.Context, view game.View) (string, error) {
	if p.opening != "" && view.At() == 0 {
		return p.opening, nil
	}
	return p.Program.Move(ctx, view)
}

// seatProgram gives a program the only seat, or else the one that is named for it, if there is one.
func (r *Round) seatProgram(seater ProgramSeater) error {
	seats := r.game.Seats()
	if game.IsSolo(r.game) {
		seats[0].Name = game.ProgramName
	}
	isPrograms := func(seat game.Seat) bool { return seat.Name == game.ProgramName }
	i := slices.IndexFunc(seats, isPrograms)
	if i < 0 {
		return nil
	}
	if slices.ContainsFunc(seats[i+1:], isPrograms) {
		return errors.New("the program can take only one seat")
	}
	r.program = &seatedProgram{Program: seater(r.kind.Name, i, len(seats))}
	if r.features.Bench != nil {
		r.program.opening = r.features.Bench(game.Terms{}).Opening
	}
	seats[i].Player = r.program
	return nil
}

// HasProgram reports whether somebody's program has a seat.
func (r *Round) HasProgram() bool { return r.program != nil }

// IsProgramOnShow reports whether a program plays and no person does, so that there is only the game to watch.
func (r *Round) IsProgramOnShow() bool {
	return r.HasProgram() && !slices.ContainsFunc(r.game.Seats(), game.Seat.IsPerson)
}

// closeProgram ends the round's program, if it has one that is running.
func (r *Round) closeProgram() {
	if r.HasProgram() {
		r.program.Close() // it has made its last move, so any trouble comes too late to matter
	}
}

// programNotes returns what is said at the start of a round that a program plays.
func (r *Round) programNotes() []string {
	if !r.HasProgram() {
		return nil
	}
	return []string{"A program plays, so this game is not ranked or kept; save FILE writes it out."}
}

// mostProgramMoves is how long a program plays before it waits to be told to go on. Some games never end.
const mostProgramMoves = 10_000

// forfeit ends the game for a foul of the program's.
func (r *Round) forfeit(foul *game.Foul, reply *Reply) error {
	// It is one note, since the full screen shows only the last.
	note := "Foul (" + foul.Code + "): " + foul.Message + "."
	if foul.Hint != "" {
		note += " Hint: " + foul.Hint + "."
	}
	reply.note(note)
	return r.play(save.Resignation, reply)
}
