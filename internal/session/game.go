// Package session runs one game in progress: a line in, a reply out. It has the
// commands that all games share, and knows no game by name.
package session

import (
	"encoding/json"

	"parlor/render"
	"parlor/rules"
)

// A Game is one game's side of the dialogue. Its Timeline comes from embedding a
// *History; the optional interfaces below add what only some games need.
type Game interface {
	Timeline
	// MarshalJSON returns an object of the game's own keys, board among them.
	json.Marshaler
	// Prompt says what to type, such as "[from] [to]".
	Prompt() string
	// Draw draws the position.
	Draw(render.Overlay) *render.Canvas
	// Hint returns the computer's choice in a game that is not over.
	Hint() Hint
	// Outcome describes a game that is over.
	Outcome() Outcome
}

// A Timeline is the moves of a game, as text, and a place among them.
type Timeline interface {
	// Play makes a move here, in place of any that followed.
	Play(move string) error
	// Resign ends the game here, as a move does.
	Resign() error
	// WellFormed reports whether text has the form of a move.
	WellFormed(text string) bool
	// Moves lists the legal moves.
	Moves() []string
	// Over reports whether the game has ended here.
	Over() bool

	// At returns the number of moves made; Len counts undone ones too.
	At() int
	Len() int
	// Seek goes to the position after move n.
	Seek(n int)
	// Move returns move n, from 1, as it could be typed.
	Move(n int) string
	// Stored returns move n with all that Replay needs to make it again.
	Stored(n int) string
	Replay(stored string) error
}

// A Hint is a line that can be typed, and why.
type Hint struct {
	Move     string
	Reason   string
	Estimate bool
	Risk     *float64 // of losing by it, where chance decides
}

// An Outcome is how a game ended.
type Outcome struct {
	Result  string   // the text of the result line
	Summary []string // shown above it
	Solved  bool     // in a Timed game: the time counts
	// Duels says how the only person at the table fared, by computer player.
	Duels map[string]Verdict
}

// A Verdict is how a person fared against an opponent.
type Verdict int

// The verdicts. They are the results of cmp.Compare on two scores.
const (
	Lost Verdict = iota - 1
	Drawn
	Won
)

// A Selector lets a line choose a cell without moving.
type Selector interface {
	// Interpret returns the move that a line makes, or "" if it only selects.
	Interpret(line string) (move string, err error)
	Deselect()
}

// A Seated game can have computer players.
type Seated interface {
	// Computer returns nil unless a computer player is in turn. The function
	// chooses its move, and may run while the game is used for other things.
	Computer() func() string
}

// A Narrator has remarks on the move just made.
type Narrator interface{ Narrate() []string }

// A Finisher acts when a move or a resignation ends the game, and says what it did.
type Finisher interface{ Finish() []string }

// A Scorer is ranked by points.
type Scorer interface{ Points() int }

// A Commander has commands of its own.
type Commander interface{ Commands() []Command }

// A Plain game can ask for nothing but its drawings, prompts and errors.
type Plain interface{ Bare() bool }

// A Pointed game is played on the full screen with a cursor.
type Pointed interface {
	// Home returns where the cursor starts.
	Home() rules.Cell
	// Targets returns the cells that the cursor can jump between.
	Targets() []rules.Cell
	// Point returns the line that a gesture stands for, or "" if it only selects.
	Point(Gesture) (line string, err error)
}

// A Gesture is a key, or a click that stands for one, with the cursor on a cell.
type Gesture struct {
	Key rune
	At  rules.Cell
}

// The keys that the mouse stands for. Any other is the game's own.
const (
	Choose    = ' '    // also Enter and the left button
	Alternate = 'm'    // also the right button
	Cancel    = '\x1b' // Escape
)

// A RealTime game runs on the brick console.
type RealTime interface {
	Display() rules.GameInfo
	Phase() rules.Phase
	// Repeats reports whether holding a button down would do anything now.
	Repeats(rules.Button) bool
	// Spent counts the pieces or lives that have been used up.
	Spent() int
}
