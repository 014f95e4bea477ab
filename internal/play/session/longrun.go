package session

import (
	"fmt"
	"slices"

	"parlor/internal/game"
)

// A longRun tells in one line of the moves that computers make while another
// player is passed over, as when one side can no longer move.
type longRun struct {
	round *Round
	brief bool // if it is false, there is never a run
	meter *Meter

	asked   []int    // the seats that have moved since a person did, the latest last
	going   bool     // the move being made is part of the run
	moves   int      // in the run so far
	player  string   // who made them
	remarks []string // on those moves, held back from the reply
}

// beforeTurn sees whether the turn goes on a run, and tells one that has ended.
func (r *longRun) beforeTurn(reply *Reply) {
	if !r.brief || r.round.Mode.Role() == Looking {
		return
	}
	turn := r.round.game.Turn()
	seat := r.round.game.Seats()[turn]
	r.going = r.passesOver(turn)
	r.asked = slices.DeleteFunc(r.asked, func(asked int) bool { return asked == turn })
	r.asked = append(r.asked, turn)
	if seat.Remote {
		r.asked = nil
	}
	switch {
	case !r.going:
		r.tell(reply)
	case r.moves == 0:
		r.player = seat.Name
	case r.player != seat.Name:
		r.player = "The computer"
	}
}

// passesOver reports whether the turn has come back to a seat by passing over another.
func (r *longRun) passesOver(turn int) bool {
	if !slices.Contains(r.asked, turn) {
		return false
	}
	movedLast := r.asked[len(r.asked)-1] == turn
	return movedLast || slices.ContainsFunc(r.round.game.Seats(), game.Seat.IsPerson)
}

// afterMove takes the remarks on a move of the run out of the reply.
func (r *longRun) afterMove(reply *Reply) {
	if !r.going {
		return
	}
	r.moves++
	r.meter.Tell(r.moves, 0)
	remarks := r.round.game.Remarks()
	first := len(reply.Notes) - len(remarks)
	if first >= 0 && slices.Equal(reply.Notes[first:], remarks) {
		reply.Notes = reply.Notes[:first]
		r.remarks = append(r.remarks, remarks...)
	}
}

// tell adds the run so far to the reply.
func (r *longRun) tell(reply *Reply) {
	r.meter.End()
	if r.moves > 1 {
		reply.Note(fmt.Sprintf("%s plays %d more moves in a row; history lists them.", r.player, r.moves))
	} else {
		reply.Note(r.remarks...)
	}
	r.moves = 0
	r.remarks = nil
}
