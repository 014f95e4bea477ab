package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/user"
	"strings"

	"golang.org/x/term"

	"parlor/internal/play/session"
	"parlor/render"
	"parlor/rules"
)

// An env is the world outside a run. A replayed transcript gets one of its own.
type env struct {
	stdin   io.Reader
	stdout  io.Writer
	stderr  io.Writer
	getenv  func(name string) string
	files   session.Files
	newSeed func() rules.Seed // for a run without --seed

	// host is nil unless the command line is a guest's, sent over SSH. Then it is the
	// account that the host's forced command named, which the guest cannot change.
	host *accountFlags
}

// print writes text to stdout.
func (e *env) print(text string) error {
	_, err := io.WriteString(e.stdout, text)
	return ioFailure(err)
}

// report prints a report as text, or as the JSON that marshal gives.
func (e *env) report(report fmt.Stringer, asJSON bool, marshal func() ([]byte, error)) error {
	if !asJSON {
		return e.print(report.String())
	}
	object, err := marshal()
	if err != nil {
		return ioFailure(err)
	}
	return e.print(strings.TrimSpace(string(object)) + "\n")
}

// warn writes a message to stderr. It may quote a user's text, so it is escaped.
func (e *env) warn(message string) {
	fmt.Fprintln(e.stderr, "parlor: "+render.Escape(message))
}

// warning is warn for trouble that does not stop the run.
func (e *env) warning(message string) {
	e.warn("warning: " + message)
}

// loginName is the player's name when --name is not given.
func (e *env) loginName() string {
	name := cmp.Or(e.getenv("LOGNAME"), e.getenv("USER"), e.getenv("USERNAME"))
	if name != "" {
		return name
	}
	current, err := user.Current()
	if err != nil {
		return "player" // a bare host has no accounts
	}
	return current.Username
}

// isTerminal reports whether a stream, which is an io.Reader or an io.Writer, is a terminal.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
