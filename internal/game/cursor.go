package game

import (
	"time"

	"parlor/rules"
)

// A Selection is a chosen cell. It is no move, and is never undone or saved.
type Selection struct {
	Cell *rules.Cell // nil if none is chosen
	// DropOnSlip drops it at a mistyped line, which may have meant another cell.
	DropOnSlip bool
}

// A Cursor plays a game in full screen.
type Cursor interface {
	// Home returns where the cursor starts.
	Home() rules.Cell
	// Targets returns the cells that the cursor can jump between.
	Targets() []rules.Cell
	// Press returns the line that a key stands for with the cursor on a cell,
	// or "" if it only selects.
	Press(key rune, at rules.Cell) (line string, err error)
}

// The keys that a Cursor shares with the mouse. Any other is the game's own.
const (
	Choose    = ' '    // also Enter and the left button
	Alternate = 'm'    // also the right button
	Around    = 'c'    // also the middle button
	Cancel    = '\x1b' // Escape
)

// A Console plays a game in real time, on the brick console.
type Console interface {
	Display() rules.GameInfo
	Phase() rules.Phase
	// Repeats reports whether holding a button down would do anything now.
	Repeats(rules.Button) bool
	// Spent counts the pieces or lives that have been used up.
	Spent() int
	// Respite returns how long the keys are ignored after one more has been.
	Respite() time.Duration
	Keymap() Keymap
}

// A Keymap says which of the console's buttons the keys press, beside Left and Right.
type Keymap struct {
	Up, Down rules.Button
	Letters  map[rune]rules.Button
	Hints    string // in place of Kind.Keys, if it is set
	// Flag and Other, if set, are the setting that gives another keymap.
	Flag, Other string
}
