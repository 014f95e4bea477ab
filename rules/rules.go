// Package rules holds what the games share: the game contract, refusals, cells,
// grids, seeded randomness and the brick console.
//
// Nothing here or in the games' packages does I/O, reads a clock or keeps global
// state, so any front end can be put on them.
package rules

import "fmt"

// Position is the contract of every game: one moment of play, of type P, whose
// moves have type M.
//
// Play never changes its receiver, and a position carries its own randomness.
// The same moves from the same start therefore always give the same game, which
// is all that undo, saves and replay need.
type Position[P any, M fmt.Stringer] interface {
	// ParseMove reads a move as people type it, or as its String method
	// writes it. It judges only the form.
	ParseMove(text string) (M, error)
	// Play returns the position after the move, or a *Refusal.
	Play(move M) (P, error)
	// Moves lists the single moves that Play accepts.
	Moves() []M
	// Over reports whether the game has ended.
	Over() bool
}

// A Code names a kind of refusal. Scripts depend on codes, so they never change.
type Code string

// The refusals that every game has, in order of precedence.
const (
	Syntax      Code = "syntax"
	GameOver    Code = "game-over"
	OutOfBounds Code = "out-of-bounds"
)

// A Refusal says why a move cannot be made.
type Refusal struct {
	Code Code
	// Message is one sentence: the cell or piece, the rule, and what would work.
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a *Refusal with this code and a formatted sentence.
func (c Code) Refuse(format string, args ...any) error {
	return &Refusal{Code: c, Message: fmt.Sprintf(format, args...)}
}

// RefuseOver returns the refusal of any move in a game that has ended.
func RefuseOver() error {
	return GameOver.Refuse("the game is over; type new for another, or undo to go back.")
}
