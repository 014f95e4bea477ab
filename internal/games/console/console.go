// Package console is the dialogue that the games on the brick console share.
package console

import (
	"time"
	"unicode"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/rules"
)

// Usage says how a line of buttons is typed.
const Usage = `Type any number of buttons, each with an optional count: start, pause, end, left, right, up, down,
	action. Time passes only by tick.`

// Words are what a line of buttons is made of.
var Words = []string{"start", "pause", "end", "left", "right", "up", "down", "action", "rotate", "drop", "tick"}

// Example returns some buttons, after any that must be pressed first in this phase.
func Example(phase rules.Phase, buttons string) string {
	switch phase {
	case rules.Waiting:
		return "start " + buttons
	case rules.Halted:
		return "pause " + buttons
	default:
		return buttons
	}
}

// A Machine is a console game as a value.
type Machine[M any] interface {
	comparable
	rules.Position[M, rules.Presses]
}

// Buttons is a pointer to a machine, since pressing a button changes it.
type Buttons[M any] interface {
	*M
	rules.Console
	Phase() rules.Phase
}

// A Game is the history of a machine, and most of game.Console.
type Game[M Machine[M], B Buttons[M]] struct {
	*game.History[M, rules.Presses]
	*game.Solo
}

// New returns a game that starts from a machine.
func New[M Machine[M], B Buttons[M]](start M) Game[M, B] {
	return Game[M, B]{History: game.NewHistory(start), Solo: new(game.Solo)}
}

// Prompt implements game.Game.
func (g Game[M, B]) Prompt() string { return "[buttons]" }

// Display implements game.Console.
func (g Game[M, B]) Display() rules.GameInfo {
	machine := g.Shown(g.At())
	return B(&machine).UpdateCurrentState(0)
}

// Phase implements game.Console.
func (g Game[M, B]) Phase() rules.Phase {
	machine := g.Shown(g.At())
	return B(&machine).Phase()
}

// Repeats implements game.Console.
func (g Game[M, B]) Repeats(button rules.Button) bool {
	held := g.Position()
	B(&held).UserInput(button, true)
	return held != g.Position()
}

// Respite implements game.Console, for a game that has none.
func (g Game[M, B]) Respite() time.Duration { return 0 }

// Keymap implements game.Console, with the console's own buttons.
func (g Game[M, B]) Keymap() game.Keymap {
	return game.Keymap{
		Up:      rules.Up,
		Down:    rules.Down,
		Letters: map[rune]rules.Button{' ': rules.Action, 'x': rules.Action},
	}
}

// Shorthand reads left3 as left 3.
func Shorthand(line string) ([]string, error) {
	line = text.SplitBetween(line, unicode.IsLetter, unicode.IsDigit)
	return []string{text.SplitBetween(line, unicode.IsDigit, unicode.IsLetter)}, nil
}

// Shown returns the machine after move n, switched off if that was a resignation.
func (g Game[M, B]) Shown(n int) M {
	moment := g.After(n)
	if moment.Resigned {
		return g.switchedOff(moment.Position)
	}
	return moment.Position
}

// switchedOff is apart from Shown, since taking a machine's address moves it to the heap.
func (Game[M, B]) switchedOff(machine M) M {
	B(&machine).UserInput(rules.Terminate, false)
	return machine
}
