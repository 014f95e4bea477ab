package game

import (
	"slices"

	"parlor/internal/lists"
	"parlor/rules"
)

// PuzzleLevels is how many levels each game's generated puzzles have.
const PuzzleLevels = 4

// Puzzles describes a game's puzzles. They pass as text, in a form of the game's own
// that is stored, and so must never change. Each function does a bounded amount of work.
type Puzzles struct {
	// Propose makes one try at a position of a level, from 1, in which most legal moves
	// are wrong. It returns "" if the try fails.
	Propose func(level int, random *rules.Rand) (position string)
	// BeforeMistake returns the position before move n of a game, if that move is
	// proven to be a mistake, and most moves there are. Otherwise it returns "".
	BeforeMistake func(played Game, n int) (position string)
	// Open begins the puzzle of a position, unless it can prove no answer.
	Open func(position string) (Puzzle, error)
}

// MostAreWrong reports whether few enough of the legal moves are right for a puzzle.
func MostAreWrong(right, legal int) bool { return 2*right < legal }

// A Puzzle is a game that starts from a position with a task. A seat with a Player defends it.
type Puzzle interface {
	Game
	// Task says what to do, in one line.
	Task() string
	// Answer returns a right move in the present position, as Better, and why it is right.
	Answer() Verdict
	// Judge rules on the move just made, by what the player could see. The verdict
	// needs no Move or Played.
	Judge() (Ruling, Verdict)
}

// A Ruling is what a move does to a puzzle.
type Ruling uint8

// The rulings.
const (
	Undecided Ruling = iota // the task can still be done
	Solved
	Missed
)

// PuzzleKeys are the JSON keys of a puzzle.
type PuzzleKeys struct {
	Game   string `json:"game"`
	Task   string `json:"puzzle"`
	Solved *bool  `json:"solved,omitempty"` // only with the answer that decides it
}

// WithPuzzles returns the games that have puzzles.
func (t Catalog) WithPuzzles() Catalog {
	return lists.Filter(slices.Values(t), func(kind *Kind) bool { return kind.Puzzles != nil })
}
