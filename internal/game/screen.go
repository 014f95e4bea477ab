package game

import (
	"time"

	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
)

// A Screen is a game in full screen: its scene, and either a Cursor or a Console.
type Screen struct {
	Stage
	cursor  Cursor
	console Console
}

// A Stage describes a game's positions for the full screen.
type Stage interface {
	// Scene describes what Game.Draw draws.
	Scene(n int, overlay render.Overlay) scene.Scene
}

// CursorScreen returns the screen of a game that is played with a cursor.
func CursorScreen(cursor Cursor) *Screen { return &Screen{Stage: cursor, cursor: cursor} }

// ConsoleScreen returns the screen of a game that is played in real time.
func ConsoleScreen(console Console) *Screen { return &Screen{Stage: console, console: console} }

// Cursor returns nil unless the game has a screen with a cursor.
func (f Features) Cursor() Cursor {
	if f.Screen == nil {
		return nil
	}
	return f.Screen.cursor
}

// Console returns nil unless the game has a screen in real time.
func (f Features) Console() Console {
	if f.Screen == nil {
		return nil
	}
	return f.Screen.console
}

// A Selection is a chosen cell. It is no move, and is never undone or saved.
type Selection struct {
	Cell *rules.Cell // nil if none is chosen
	// DropOnSlip drops it at a mistyped line, which may have meant another cell.
	DropOnSlip bool
}

// Choice returns how far a move has been chosen in the position after move n of a game.
func (s *Selection) Choice(g Chooser, n int, overlay render.Overlay) scene.Choice {
	choice := scene.Choice{Cursor: overlay.Cursor}
	if n == g.At() {
		choice.Selected = s.Cell
	}
	if choice.Cursor != nil || choice.Selected != nil {
		choice.Targets = g.Targets()
	}
	return choice
}

// A Chooser is a game in which a move is chosen cell by cell.
type Chooser interface {
	Timeline
	Cursor
}

// A Cursor plays a game in full screen.
type Cursor interface {
	Stage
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
	Stage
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
