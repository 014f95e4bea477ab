package game

import "parlor/rules"

// TooEarly refuses finish while more than a chore is left.
const TooEarly rules.Code = "too-early"

// A Finisher plays out a person's game once only a chore is left. The game stays
// ranked, so it may use nothing that the person cannot see, nor affect another player.
type Finisher struct {
	// Chore says what is left to do, as in "mark the last mines".
	Chore string
	// Check returns a refusal unless only the chore is left for the player in turn. Once
	// that is so, it stays so for that player until the game ends.
	Check func() error
	// Player makes the moves.
	Player Player
}

// The line that calls a game's Finisher, and its key in full screen.
const (
	FinishCommand = "finish"
	Finish        = 'e'
)
