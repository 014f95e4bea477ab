// Package cli reads the command line, and joins the other packages to do what it asks.
package cli

import (
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"parlor/internal/course/contest/entrant"
	"parlor/internal/play/session"
	"parlor/rules"
)

// Run runs parlor, and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	files := new(disk)
	e := &env{
		stdin:   stdin,
		stdout:  stdout,
		stderr:  stderr,
		getenv:  os.Getenv,
		files:   files,
		newSeed: randomSeed,
	}
	status := e.runToStatus(func() error { return e.dispatch(copied(args)) })
	if files.full {
		// The game went on after its save failed, but a script must learn of the failure.
		return statusInternal
	}
	return status
}

// copied returns arguments that outlast child.EraseArguments.
func copied(args []string) []string {
	copies := make([]string, len(args))
	for i, arg := range args {
		copies[i] = strings.Clone(arg)
	}
	return copies
}

// randomSeed draws a seed that is short enough to type again.
func randomSeed() rules.Seed {
	return rand.N[rules.Seed](session.ShortSeeds)
}

// dispatch does what the arguments ask for: help, a command, a turn of a contest or a game.
func (e *env) dispatch(args []string) error {
	lower := lowerCase(args)
	if hasSwitch(lower, "--version") {
		return e.print("parlor " + version() + "\n")
	}
	if hasSwitch(lower, "--help") || hasSwitch(lower, "-h") {
		return e.print(helpFor(lower))
	}
	if c, ok := findCommand(lower); ok {
		return c.run(e, args[len(c.words()):])
	}
	if turn, ok := contestTurn(args); ok {
		return e.playContestTurn(turn)
	}

	request, err := e.parsePlay(args)
	if err != nil {
		return err
	}
	if request.ssh {
		return e.serveGuest(request)
	}
	return e.play(request)
}

func lowerCase(words []string) []string {
	lower := make([]string, len(words))
	for i, word := range words {
		lower[i] = strings.ToLower(word)
	}
	return lower
}

// contestTurn reports whether args ask for one turn of a Penguins contest, and
// returns them without the game's name, which may come first.
func contestTurn(args []string) (turn []string, ok bool) {
	if len(args) > 0 && strings.ToLower(args[0]) == "penguins" {
		args = args[1:]
	}
	return args, entrant.Matches(args)
}

func (e *env) playContestTurn(args []string) error {
	if e.host != nil {
		return refuseGuest("a contest's turn")
	}
	status := entrant.Run(args, e.stdout, e.stderr)
	return exitError{status: status}
}
