package session

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/store/save"
	"parlor/rules"
)

// checkTurn refuses a line that would act for a player who is not at this keyboard.
func (r *Round) checkTurn() error {
	if seat, waiting := r.Waiting(); waiting {
		return NotYourTurn.Refuse("%s is in turn; wait for that move.", seat.Name)
	}
	return nil
}

// playTyped carries out a typed move or selection.
func (r *Round) playTyped(line string, reply *Reply) error {
	if err := r.checkTurn(); err != nil {
		return err
	}
	if err := r.limits.checkSize(r.size); err != nil {
		return err
	}
	if r.features.Interpret == nil {
		return r.play(line, reply)
	}
	move, err := r.features.Interpret(line)
	if err != nil {
		return err
	}
	if move == "" {
		reply.Redraw = r.features.Bare == nil // the bare form shows no selection
		return nil
	}
	return r.play(move, reply)
}

// playFor asks a player for its move, and makes it.
func (r *Round) playFor(ctx context.Context, player game.Player, reply *Reply) error {
	move, err := player.Move(ctx, r.game.View())
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return err
	}
	return r.play(move, reply)
}

// play makes a move or a resignation, and does all that follows from it.
func (r *Round) play(move string, reply *Reply) error {
	byPerson := r.isPersonsTurn()
	resigns := move == save.Resignation
	var err error
	if resigns {
		err = r.game.Resign()
	} else {
		err = r.game.Play(move)
	}
	if err != nil {
		return err
	}

	at := r.game.At()
	entry := save.Entry{Move: r.game.Stored(at)}
	if err := r.keeper.add(entry); err != nil {
		r.game.Seek(at - 1)
		return err
	}
	r.count(entry, byPerson)
	r.leavePosition()
	if byPerson || at > 1 {
		r.begun = true
	}
	if r.features.Console != nil && !r.realTime && !resigns {
		r.ranking.leaveRealTime()
	}

	reply.Redraw = true
	reply.Played = append(reply.Played, r.game.Move(at))
	if !resigns {
		reply.note(r.game.Remarks()...)
	}
	if r.game.Over() {
		reply.note(r.end()...)
	}
	return nil
}

// seek goes to the position after move n, for undo and redo.
func (r *Round) seek(n int) error {
	if err := r.limits.checkSize(r.size); err != nil {
		return err
	}
	entry := save.Entry{At: n}
	if err := r.keeper.add(entry); err != nil {
		return err
	}
	r.game.Seek(n)
	r.count(entry, false)
	r.leavePosition()
	if r.game.Over() {
		// The game is back at an ending that it has had, so there is nothing new to learn.
		r.flush()
		r.keeper.finish()
	}
	return nil
}

// replay carries out an entry that is stored already.
func (r *Round) replay(entry save.Entry) error {
	byPerson := r.isPersonsTurn()
	if err := game.Replay(r.game, entry); err != nil {
		return err
	}
	r.count(entry, byPerson)
	return nil
}

// count takes note of an entry that has just been carried out.
func (r *Round) count(entry save.Entry, byPerson bool) {
	r.size += entry.Size()
	if entry.Move == "" {
		return
	}
	earlier := r.byPerson[:r.game.At()-1] // without the moves that were undone
	r.byPerson = append(earlier, byPerson)
	if r.game.Over() {
		r.endings++
	}
}

// leavePosition drops all that held only for the position before.
func (r *Round) leavePosition() {
	r.lookedBack = false
	r.ranking.place = 0
	if r.features.Selection != nil {
		r.features.Selection.Cell = nil
	}
}

// dropSelectionAfter follows a refused line. In some games a slip lets go of the chosen cell.
func (r *Round) dropSelectionAfter(refusal *rules.Refusal) {
	selection := r.features.Selection
	isSlip := refusal.Code == rules.Syntax || refusal.Code == rules.OutOfBounds
	if selection != nil && selection.DropOnSlip && isSlip {
		selection.Cell = nil
	}
}

func (r *Round) isPersonsTurn() bool {
	return !r.game.Over() && isPerson(r.features.Seats[r.features.Turn()])
}

func isPerson(seat game.Seat) bool { return seat.Player == nil || seat.Remote }
