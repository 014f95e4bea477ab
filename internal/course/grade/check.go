// Package grade replays transcripts, through parlor itself or through the
// programs that are to be graded against them. It also marks players on trials.
package grade

import (
	"context"
	"fmt"
	"io"

	"parlor/internal/course/bench"
	"parlor/internal/course/class"
	"parlor/internal/course/decisions"
	"parlor/internal/course/gradebook"
)

// A Replay is one run of parlor on a transcript's command line and script.
type Replay struct {
	Args           []string
	Dir            string // the transcript's folder
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Parlor is the program that transcripts are recorded from. Its functions may
// be called from several goroutines at once.
type Parlor struct {
	// Run replays and returns the exit status.
	Run func(Replay) int
	// Inspect replays, to learn what grading needs. Its error is a refused or
	// bad command line.
	Inspect func(Replay) (Facts, error)
	// Bench reads the words that follow "parlor bench" in a trial, and the files
	// that they name in dir.
	Bench func(args []string, dir string) (bench.Config, error)
}

// Facts are what another program needs in order to replay a transcript.
type Facts struct {
	GameArgs []string // the arguments after the game's name
	Files    []string // named by flags or typed commands, and read from Dir
	Random   bool     // it rests on parlor's own random deals
}

// A checker holds what every step of one check needs.
type checker struct {
	Options
	parlor         Parlor
	paths          []string // as they were given
	transcripts    []transcript
	stdout, stderr io.Writer
	roster         []class.Student               // the whole class, if there are decisions
	decisions      map[string]decisions.Decision // by name
	warnings       []string
	book           *gradebook.Book // set once the class is open
}

// Run checks the transcripts that the paths name or hold, and reports on stdout.
// An error is a bad option, a bad file, this machine's, or that of ctx.
func Run(ctx context.Context, paths []string, o Options, p Parlor, stdout, stderr io.Writer) (passed bool, err error) {
	if err := o.validate(); err != nil {
		return false, err
	}
	c := &checker{Options: o, parlor: p, paths: paths, stdout: stdout, stderr: stderr}
	c.transcripts, err = find(paths, o.work(), c.warn)
	if err != nil {
		return false, err
	}
	if err := c.checkPairs(); err != nil {
		return false, err
	}
	c.priceSlips()
	// A mistake in a path is better found before a class is marked than after.
	if err := c.checkReportPaths(nil); err != nil {
		return false, err
	}
	try := c.replayAll
	if o.gradesPrograms() {
		try = c.gradeAll
	}
	if o.gradesPrograms() && o.Update {
		try = c.updateAll
	}
	r, err := try(ctx)
	if err != nil {
		return false, err
	}
	r.rank()
	if err := c.conclude(r); err != nil {
		return false, err
	}
	return r.flawless(), nil
}

// warn takes a message that is safe to show.
func (c *checker) warn(message string) {
	c.warnings = append(c.warnings, message)
	fmt.Fprintln(c.stderr, "Warning:", message)
}

// progress is where results go as they come.
func (c *checker) progress() io.Writer {
	if c.JSON {
		return io.Discard
	}
	return c.stdout
}
