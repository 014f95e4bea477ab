// Package program lets somebody's program play a game. It speaks the dialogue of
// docs/reference/players.md, and judges the answers.
package program

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/diagnose"
	"parlor/internal/game"
)

// DefaultTimeout is how long a program may take over an answer.
const DefaultTimeout = 2 * time.Second

// A Program is a command that plays, and how it is confined. Each game runs in a
// scratch folder of its own.
type Program struct {
	Command child.Command
	Sandbox *child.Sandbox
	Own     []string // as in child.Setup
	Files   child.Files
}

// ParseCommand reads the command of --program, and refuses one that cannot be started.
func ParseCommand(line string) (child.Command, error) {
	command, err := child.Parse(line)
	if err != nil {
		return nil, err
	}
	err = command.Startable()
	if err == nil {
		return command, nil
	}
	if advice := diagnose.StartAdviceWithoutBuild(command[0]); advice != "" {
		return nil, fmt.Errorf("the program %w; %s", err, advice)
	}
	return nil, fmt.Errorf("the program %w", err)
}

// A Place says which game a program plays, and where it sits.
type Place struct {
	Game        string
	Seat, Seats int // Seat counts from 0
}

// Greeting returns the first line of a program's input.
func (p Place) Greeting() string {
	return fmt.Sprintf("game %s seat %d of %d\n", p.Game, p.Seat+1, p.Seats)
}

// Question returns what a program is told on one of its turns.
func Question(view game.View) string {
	return list("position", view.Lines()) + list("moves", view.Moves())
}

// list returns some lines, under a heading that counts them.
func list(heading string, lines []string) string {
	return heading + " " + strconv.Itoa(len(lines)) + "\n" + strings.Join(lines, "\n") + "\n"
}
