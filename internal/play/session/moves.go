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
	if r.WaitsForPerson() {
		return NotYourTurn.Refuse("%s", r.Mode.Company().Wait().Refusal)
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
	if err := r.checkSize(); err != nil {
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

// PlayFor asks a player for its move, and makes it.
func (r *Round) PlayFor(ctx context.Context, player game.Player, reply *Reply) error {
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
	if seat := r.game.Seats()[0]; game.IsSolo(r.game) && !seat.AtKeyboard() {
		reply.Note("The " + seat.Name + " plays " + move + ".") // a game for several says so itself
	}
	return r.play(move, reply)
}

// forfeit ends the game for a player's foul.
func (r *Round) forfeit(foul *game.Foul, reply *Reply) error {
	// It is one note, since the full screen shows only the last.
	note := "Foul (" + foul.Code + "): " + foul.Message + "."
	if foul.Hint != "" {
		note += " Hint: " + foul.Hint + "."
	}
	reply.Note(note)
	return r.play(save.Resignation, reply)
}

// Resign is the command that gives the game up, in the player's turn.
func Resign(_ context.Context, s *Session, _ Args) (Reply, error) {
	if err := s.round.checkTurn(); err != nil {
		return Reply{}, err
	}
	var reply Reply
	err := s.round.play(save.Resignation, &reply)
	return reply, err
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
	if err := r.Mode.Add(entry); err != nil {
		r.game.Seek(at - 1)
		return err
	}
	r.size += entry.Size()
	r.countMove(by)
	r.leavePosition()
	computerOpened := !by.isPerson && at == 1
	if !computerOpened {
		r.Begun = true
	}
	// A console game is easier with the clock stopped, so it is then ranked apart.
	if r.isOutOfRealTime() && !resigns {
		r.Ranking.ClockStopped = true
	}

	reply.Redraw = true
	reply.Played = append(reply.Played, r.game.Move(at))
	if !resigns {
		reply.Note(r.game.Remarks()...)
	}
	if r.game.Over() {
		reply.Note(r.end()...)
	}
	return nil
}

// isResignation reports whether a move gives the game up. Only another process can
// do so for a seat that is not in turn.
func (r *Round) isResignation(move string) bool {
	if r.pending() == nil {
		return move == save.Resignation
	}
	_, resigns := save.ParseResignation(move)
	return resigns
}

// Seek goes to the position after move n, for undo and redo.
func (r *Round) Seek(n int) error {
	if err := r.checkSize(); err != nil {
		return err
	}
	// Seek cannot be refused, so here the mode is told first.
	entry := save.Entry{At: n}
	if err := r.Mode.Add(entry); err != nil {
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

// Replay carries out an entry that is stored already.
func (r *Round) Replay(entry save.Entry) error {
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

// Give makes the first move for the player, before the round is shown.
func (r *Round) Give(move string) error {
	if err := r.game.Play(move); err != nil {
		return err
	}
	r.countMove(mover{})
	return nil
}

// Disown marks the first move as one that was made for the player, so that undo stops after it.
func (r *Round) Disown() {
	if len(r.movers) > 0 {
		r.movers[0] = mover{}
		r.given = 1
	}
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
	r.pointed = game.Verdict{}
	r.Ranking.Place = 0 // the place in the scores is told only with the ending that earned it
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
