package child

import (
	"parlor/internal/course/diagnose"
)

// LastWords returns the line of stderr that best tells what went wrong, made
// short and safe to show. Of a stack trace, that is the exception and its place.
func (r Result) LastWords() string { return diagnose.LastWords(r.Stderr) }

// LastOutput is LastWords for stdout.
func (r Result) LastOutput() string { return diagnose.LastWords(r.Stdout) }

// Advice returns the cure for the way in which a program failed, or "" if none is known.
func (r Result) Advice() string { return diagnose.Advice(r.Ending, r.Stderr) }
