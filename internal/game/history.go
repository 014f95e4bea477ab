package game

import (
	"fmt"

	"parlor/internal/game/save"
	"parlor/internal/lists"
	"parlor/rules"
)

// A Timeline is the moves of a game, as text, and the present place among them.
type Timeline interface {
	// Play makes a move here, in place of any that followed.
	Play(move string) error
	// Resign ends the game here, as a move does.
	Resign() error
	// ResignFor is Resign for a seat, from 1, that need not be in turn.
	ResignFor(seat int) error
	// Seek makes the position after move n the present one, for undo and redo.
	Seek(n int)
	// Replay makes a move that Stored returned.
	Replay(stored string) error
	// Forget makes the present position the start, to free the memory of a long game.
	Forget()

	// WellFormed reports whether text has the form of a move.
	WellFormed(text string) bool
	// Moves lists the legal moves.
	Moves() []string
	// Over reports whether the game has ended here.
	Over() bool
	// At returns the number of moves made.
	At() int
	// Len is At and the number of moves that redo could play.
	Len() int
	// Move returns move n, from 1, as it could be typed.
	Move(n int) string
	// Stored returns move n as a saved game holds it.
	Stored(n int) string
}

// A Moment is a position and how the game came to it.
type Moment[P rules.Position[P, M], M fmt.Stringer] struct {
	Position P
	Last     *M // the move that led here; nil at the start and after a resignation
	Before   P  // the position that Last was made in
	Resigned bool
	Resigner int // the seat that resigned, from 1; 0 for the one in turn
}

// Over reports whether the game has ended or been given up.
func (m Moment[P, M]) Over() bool { return m.Resigned || m.Position.Over() }

// checkpointEvery trades memory against the time that an undo takes.
const checkpointEvery = 128

// History is the Timeline of any game that keeps the contract of package rules.
// It holds every move, but only one position in checkpointEvery.
type History[P rules.Position[P, M], M fmt.Stringer] struct {
	moves       []M  // those that were undone too, until another takes their place
	resigned    bool // after the last of the moves
	resigner    int  // as in Moment
	checkpoints []P  // the positions after 0, checkpointEvery, 2*checkpointEvery... moves
	at          int  // how many moves lead to now
	now         Moment[P, M]
}

// NewHistory returns a history with no moves yet.
func NewHistory[P rules.Position[P, M], M fmt.Stringer](start P) *History[P, M] {
	return &History[P, M]{checkpoints: []P{start}, now: Moment[P, M]{Position: start}}
}

// Now returns the present moment.
func (h *History[P, M]) Now() Moment[P, M] { return h.now }

// Position returns the present position.
func (h *History[P, M]) Position() P { return h.now.Position }

// After returns the moment after move n. It changes nothing.
func (h *History[P, M]) After(n int) Moment[P, M] {
	switch {
	case n == h.at:
		return h.now
	case n > len(h.moves):
		return Moment[P, M]{Position: h.After(len(h.moves)).Position, Resigned: true, Resigner: h.resigner}
	}
	// Starting before move n, rather than at it, gives the moment its Before.
	checkpoint := max(n-1, 0) / checkpointEvery
	m := Moment[P, M]{Position: h.checkpoints[checkpoint]}
	for _, move := range h.moves[checkpoint*checkpointEvery : n] {
		m.Before = m.Position
		m.Position, _ = m.Position.Play(move) // it was accepted here before
	}
	if n > 0 {
		m.Last = new(h.moves[n-1]) // a copy, since a move after an undo writes over the list
	}
	return m
}

// Typed returns move n, from 1, unless it is a resignation.
func (h *History[P, M]) Typed(n int) (move M, ok bool) {
	if n > len(h.moves) {
		return move, false
	}
	return h.moves[n-1], true
}

// MovesMade is At, but does not count a resignation.
func (h *History[P, M]) MovesMade() int { return min(h.at, len(h.moves)) }

// Push makes a move here, in place of any that followed.
func (h *History[P, M]) Push(move M) error {
	if h.now.Resigned {
		return rules.RefuseOver()
	}
	next, err := h.now.Position.Play(move)
	if err != nil {
		return err
	}
	h.dropUndone()
	h.moves = append(h.moves, move)
	h.now.Before = h.now.Position
	h.now.Position = next
	h.now.Last = &move
	h.at++
	if h.at%checkpointEvery == 0 {
		h.checkpoints = append(h.checkpoints, next)
	}
	return nil
}

// dropUndone drops the moves that redo could have played.
func (h *History[P, M]) dropUndone() {
	h.moves = h.moves[:h.at]
	h.resigned = false
	h.checkpoints = h.checkpoints[:h.at/checkpointEvery+1]
}

// Play implements Timeline.
func (h *History[P, M]) Play(text string) error {
	move, err := h.now.Position.ParseMove(text)
	if err != nil {
		return err
	}
	return h.Push(move)
}

// Suppose returns the moment that a move would lead to. It changes nothing.
func (h *History[P, M]) Suppose(text string) (Moment[P, M], error) {
	before := h.now.Position
	move, err := before.ParseMove(text)
	if err != nil {
		return Moment[P, M]{}, err
	}
	after, err := before.Play(move)
	return Moment[P, M]{Position: after, Last: &move, Before: before}, err
}

// Resign implements Timeline.
func (h *History[P, M]) Resign() error { return h.ResignFor(0) }

// ResignFor implements Timeline.
func (h *History[P, M]) ResignFor(seat int) error {
	if h.Over() {
		return rules.RefuseOver()
	}
	h.dropUndone()
	h.resigned = true
	h.resigner = seat
	h.Seek(h.at + 1)
	return nil
}

// Seek implements Timeline.
func (h *History[P, M]) Seek(n int) {
	h.now = h.After(n)
	h.at = n
}

// Replay implements Timeline.
func (h *History[P, M]) Replay(stored string) error { return h.Play(stored) }

// Forget implements Timeline.
func (h *History[P, M]) Forget() { *h = *NewHistory(h.now.Position) }

// WellFormed implements Timeline.
func (h *History[P, M]) WellFormed(text string) bool {
	_, err := h.now.Position.ParseMove(text)
	return err == nil
}

// Moves implements Timeline.
func (h *History[P, M]) Moves() []string {
	if h.now.Resigned {
		return []string{}
	}
	return lists.Map(h.now.Position.Moves(), M.String)
}

// Over implements Timeline.
func (h *History[P, M]) Over() bool { return h.now.Resigned || h.now.Position.Over() }

// At implements Timeline.
func (h *History[P, M]) At() int { return h.at }

// Len implements Timeline.
func (h *History[P, M]) Len() int {
	if h.resigned {
		return len(h.moves) + 1
	}
	return len(h.moves)
}

// Move implements Timeline.
func (h *History[P, M]) Move(n int) string {
	if move, ok := h.Typed(n); ok {
		return move.String()
	}
	return save.Resignation
}

// Stored implements Timeline.
func (h *History[P, M]) Stored(n int) string {
	if n > len(h.moves) && h.resigner > 0 {
		return save.ResignationBy(h.resigner)
	}
	return h.Move(n)
}
