package console

import (
	"context"

	"parlor/internal/game"
	"parlor/rules"
)

// Visible is what a bot sees of a console: its phase, and the game's own view.
type Visible[V any] struct {
	Phase rules.Phase
	View  V
}

// NewPlayer returns a player that sets the game running, and then presses what choose says.
func NewPlayer[V any](choose func(V) rules.Presses) game.Player {
	return game.NewPlayer(func(_ context.Context, visible Visible[V]) (rules.Presses, error) {
		if visible.Phase != rules.Running {
			return rules.Presses{{Button: starter(visible.Phase), Count: 1}}, nil
		}
		return choose(visible.View), nil
	})
}

// Moves returns the moves that a game lists while it is running, or else the button that makes it run.
func Moves(phase rules.Phase, whileRunning func() []string) []string {
	if phase != rules.Running {
		return []string{starter(phase).String()}
	}
	return whileRunning()
}

// starter returns the button that sets a game running.
func starter(phase rules.Phase) rules.Button {
	if phase == rules.Halted {
		return rules.Pause
	}
	return rules.Start
}

// StartHint returns the hint for a game that is not running.
func StartHint(phase rules.Phase) game.Hint {
	reason := "the game has not started"
	if phase == rules.Halted {
		reason = "the game is paused, and pause lets it go on"
	}
	return game.Hint{Move: starter(phase).String(), Reason: reason}
}
