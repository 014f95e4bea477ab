package session

import (
	"cmp"

	"parlor/internal/game"
	"parlor/internal/store/save"
	"parlor/rules"
)

// checkTurn refuses a line that would act for a player who is not at this keyboard.
func (r *round) checkTurn() error {
	if seat, waiting := r.Waiting(); waiting {
		return NotYourTurn.Refuse("%s is in turn; wait for that move.", seat.Name)
	}
	return nil
}

// interpret carries out a typed move or selection.
func (r *round) interpret(line string, reply *Reply) error {
	move, err := line, cmp.Or(r.checkTurn(), r.checkSize())
	if err == nil && r.features.Interpret != nil {
		if move, err = r.features.Interpret(line); move == "" {
			reply.Redraw = r.features.Bare == nil // the bare form shows no selection
			return err
		}
	}
	if err != nil {
		return err
	}
	return r.play(move, reply)
}

func (r *round) play(move string, reply *Reply) error {
	if move == save.Resignation {
		return r.step(reply, r.game.Resign)
	}
	return r.step(reply, func() error {
		err := r.game.Play(move)
		if err == nil {
			reply.Notes = append(reply.Notes, r.game.Remarks()...)
		}
		return err
	})
}

// step makes a move or a resignation, and does all that follows from it.
func (r *round) step(reply *Reply, move func() error) error {
	endings := r.endings
	if err := r.track(move); err != nil {
		return err
	}
	if r.shared != nil {
		if err := r.publish(); err != nil {
			r.endings = endings
			return err
		}
	}
	at := r.game.At()
	r.deselect()
	r.lookedBack = false
	if r.features.Console != nil && !r.realTime && r.game.Move(at) != save.Resignation {
		r.rankApart()
	}
	reply.Played, reply.Redraw = append(reply.Played, r.game.Move(at)), true
	// A computer's opening move alone is nothing to come back to.
	r.begun = r.begun || r.byPerson[0] || at > 1
	r.autosave.add(save.Entry{Move: r.game.Stored(at)}.String())
	if r.game.Over() && r.counts() && r.features.Learn != nil {
		reply.Notes = append(reply.Notes, r.features.Learn()...)
	}
	return nil
}

// track makes a move, and notes whose it was and whether it ended the game.
func (r *round) track(move func() error) error {
	byPerson := r.game.Over() || isPerson(r.features.Seats[r.features.Turn()])
	if err := move(); err != nil {
		return err
	}
	r.byPerson = append(r.byPerson[:r.game.At()-1], byPerson)
	r.shelved = false
	if r.game.Over() {
		r.endings++
	}
	return nil
}

// counts reports whether the present ending is one to tally and to learn from.
func (r *round) counts() bool { return r.endings == 1 && r.ranking.unranked != secondTry }

func isPerson(seat game.Seat) bool { return seat.Player == nil || seat.Remote }

// seek goes to the position after move n.
func (r *round) seek(n int) error {
	if err := r.checkSize(); err != nil {
		return err
	}
	r.game.Seek(n)
	r.lookedBack = false
	r.deselect()
	r.autosave.add(save.Entry{At: n}.String())
	return nil
}

// refused follows a refused line.
func (r *round) refused(code rules.Code) {
	if s := r.features.Selection; s != nil && s.DropOnSlip && (code == rules.Syntax || code == rules.OutOfBounds) {
		s.Cell = nil
	}
}

func (r *round) deselect() {
	if r.features.Selection != nil {
		r.features.Selection.Cell = nil
	}
}
