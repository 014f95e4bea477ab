package games

import (
	"parlor/internal/session"
	"parlor/rules"
)

const consoleUsage = `Type any number of buttons, each with an optional count: start, pause, end, left, right, up, down,
	action. Time passes only by tick.`

// consoleWords are what a line of buttons is made of.
var consoleWords = []string{"start", "pause", "end", "left", "right", "up", "down", "action", "rotate", "drop", "tick"}

// A machine is a console game as a value.
type machine[G any] interface {
	comparable
	rules.Position[G, rules.Presses]
}

// A console is the dialogue that all games on the brick console share. C is *G,
// which is what the buttons act on.
type console[G machine[G], C interface {
	*G
	rules.Console
	Phase() rules.Phase
}] struct {
	*session.History[G, rules.Presses]
}

func (c console[G, C]) Prompt() string { return "[buttons]" }

func (c console[G, C]) Display() rules.GameInfo { return C(new(c.shown())).UpdateCurrentState(0) }

func (c console[G, C]) Phase() rules.Phase { return C(new(c.shown())).Phase() }

func (c console[G, C]) Points() int { return c.Display().Score }

func (c console[G, C]) Repeats(button rules.Button) bool {
	held := c.Position()
	C(&held).UserInput(button, true)
	return held != c.Position()
}

// shown returns the game, switched off if it was resigned.
func (c console[G, C]) shown() G {
	game := c.Position()
	if c.Resigned() {
		C(&game).UserInput(rules.Terminate, false)
	}
	return game
}

// hint asks the bot only once the game is running.
func (c console[G, C]) hint(advise func() session.Hint) session.Hint {
	switch c.Phase() {
	case rules.Waiting:
		return session.Hint{Move: rules.Start.String(), Reason: "the game has not started"}
	case rules.Halted:
		return session.Hint{Move: rules.Pause.String(), Reason: "the game is paused, and pause lets it go on"}
	}
	return advise()
}

// started returns the game once it is running, for a bot to play.
func (c console[G, C]) started() G {
	game := c.Position()
	C(&game).UserInput(rules.Start, false)
	return game
}
