package session

import (
	"context"
	"errors"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/rules"
)

// checkTurn refuses a line that would act for a player who is not at this keyboard.
func (r *Round) checkTurn() error {
	seat, waiting := r.Waiting()
	if waiting && r.terminal && r.seating.Seats[r.seatInTurn()].State == save.Open {
		return NotYourTurn.Refuse("it is not your turn; wait for somebody to join and move.")
	}
	if waiting {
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
	if r.features.Interpret == nil { // in this game, every line is a move
		return r.play(line, reply)
	}
	move, err := r.features.Interpret(line)
	if err != nil {
		return err
	}
	if move == "" {
		// The line only selected a cell, which --bare does not show.
		reply.Redraw = !r.IsBare()
		return nil
	}
	return r.play(move, reply)
}

// playFor asks a player for its move, and makes it.
func (r *Round) playFor(ctx context.Context, player game.Player, reply *Reply) error {
	move, err := player.Move(ctx, r.game.View())
	if ctx.Err() != nil { // once cancelled, even a good move is dropped
		return ctx.Err()
	}
	if foul, ok := errors.AsType[*game.Foul](err); ok {
		return r.forfeit(foul, reply)
	}
	if err != nil {
		return err
	}
	if r.HasProgram() && game.IsSolo(r.game) { // a game for several remarks on its own players' moves
		reply.note("The program plays " + move + ".")
	}
	return r.play(move, reply)
}

// play makes a move or a resignation, and does all that follows from it.
func (r *Round) play(move string, reply *Reply) error {
	by := r.moverInTurn() // asked before the move passes the turn on
	resigns := r.isResignation(move)
	var err error
	if resigns {
		err = game.Replay(r.game, save.Entry{Move: move})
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
	r.size += entry.Size()
	r.countMove(by)
	r.leavePosition()
	computerOpened := !by.isPerson && at == 1
	if !computerOpened {
		r.begun = true
	}
	// A console game is easier with the clock stopped, so it is then ranked apart.
	clockStopped := r.features.Console() != nil && !r.realTime
	if clockStopped && !resigns {
		r.ranking.moveToStoppedClockTable()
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

// isResignation reports whether a move gives the game up. Only a shared game's file can
// do so for a seat that is not in turn.
func (r *Round) isResignation(move string) bool {
	if r.keeper.pendingPlayer() == nil {
		return move == save.Resignation
	}
	_, resigns := save.ParseResignation(move)
	return resigns
}

// seek goes to the position after move n, for undo and redo.
func (r *Round) seek(n int) error {
	if err := r.limits.checkSize(r.size); err != nil {
		return err
	}
	// Seek cannot be refused, so here the keeper is told first.
	entry := save.Entry{At: n}
	if err := r.keeper.add(entry); err != nil {
		return err
	}
	r.game.Seek(n)
	r.finishing = nil
	r.size += entry.Size()
	r.leavePosition()
	if r.game.Over() {
		r.endAgain()
	}
	return nil
}

// replay carries out an entry that is stored already.
func (r *Round) replay(entry save.Entry) error {
	by := r.moverInTurn()
	if err := game.Replay(r.game, entry); err != nil {
		return err
	}
	r.size += entry.Size()
	if !entry.IsSeek() {
		r.countMove(by)
	}
	return nil
}

// countMove notes who made the last move, and whether it ended the game.
func (r *Round) countMove(by mover) {
	earlier := r.movers[:r.game.At()-1] // without the moves that were undone
	r.movers = append(earlier, by)
	if r.game.Over() {
		r.endings++
	}
}

// leavePosition drops all that held only for the position before.
func (r *Round) leavePosition() {
	r.lookedBack = false
	r.dailyEnding = nil
	r.ranking.place = 0 // the place in the scores is told only with the ending that earned it
	if r.features.Selection != nil {
		r.features.Selection.Cell = nil
	}
}

// dropSelectionAfter clears the selection after a mistyped or off-board move, in a game that asks for that.
func (r *Round) dropSelectionAfter(refusal *rules.Refusal) {
	selection := r.features.Selection
	isMistyped := refusal.Code == rules.Syntax || refusal.Code == rules.OutOfBounds
	if selection != nil && selection.DropOnSlip && isMistyped {
		selection.Cell = nil
	}
}

// A mover is who made a move.
type mover struct {
	seat     uint8 // its index; small, since a script may make millions of moves
	isPerson bool
}

func (r *Round) moverInTurn() mover {
	if r.game.Over() {
		return mover{}
	}
	seat := r.game.Turn()
	return mover{seat: uint8(seat), isPerson: r.game.Seats()[seat].IsPerson()}
}
