package rules

import "time"

// Console is the brick console: eight buttons and a small display. Tetris and
// Frogger implement it, so one front end can drive either.
type Console interface {
	// UserInput presses a button. hold says that the press is a repeat from
	// the button being held down, which only the arrows heed.
	UserInput(action Button, hold bool)
	// UpdateCurrentState lets time pass and returns what the display shows.
	UpdateCurrentState(elapsed time.Duration) GameInfo
}

// A Button is one of the console's eight.
type Button uint8

// The buttons.
const (
	Start Button = iota
	Pause
	Terminate
	Left
	Right
	Up
	Down
	Action
	// Tick is not on the console. It stands for one beat of the game's clock,
	// where time moves only when told.
	Tick
)

var buttonNames = [...]string{"start", "pause", "end", "left", "right", "up", "down", "action", "tick"}

// String returns the word that is typed for the button.
func (b Button) String() string { return buttonNames[b] }

// The size of the console's field.
const (
	FieldWidth  = 10
	FieldHeight = 20
)

// A Brick is one place on the display: 0 is dark, and each game names the rest.
type Brick uint8

// GameInfo is what the console's display shows.
type GameInfo struct {
	Field     [FieldHeight][FieldWidth]Brick
	Next      [2][4]Brick
	Score     int
	HighScore int
	Level     int
	Speed     time.Duration // the time from one tick to the next
	Pause     bool
}

// A Transition is one row of a state machine's table.
type Transition[State, Event comparable] struct {
	From State
	On   Event
	To   State
}

// A Machine is the transition table of a finite-state machine.
type Machine[State, Event comparable] []Transition[State, Event]

// Next returns the state that the event leads to, if the table has a row for it.
func (m Machine[State, Event]) Next(from State, on Event) (to State, ok bool) {
	for _, row := range m {
		if row.From == from && row.On == on {
			return row.To, true
		}
	}
	return from, false
}
