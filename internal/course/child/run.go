package child

import (
	"context"
	"errors"
	"time"
)

// Setup says how a command is run.
type Setup struct {
	Dir   string
	Stdin string // with none, the program reads the null device
	// Timeout leaves out, on Linux, the time that the program waits for a core.
	Timeout time.Duration
	// MaxOutput is how many bytes are kept of stdout, and of stderr.
	MaxOutput int
	// StopFlood ends a program that prints more than MaxOutput on stdout.
	// Otherwise the middle of a long output is dropped.
	StopFlood bool
	// IsBuild keeps the temporary files out of Dir.
	IsBuild bool

	// Own lists the folders, beside Dir, that are the program's to read and write,
	// even if they are hidden or lie in a hidden folder. What is hidden inside
	// them stays hidden.
	Own []string
	// Reads and Env are more folders to read, and more variables, for a program that is isolated.
	Reads, Env []string

	streams *streams // nil unless the run is a Dialogue
}

// An Outcome is the way in which a run ended.
type Outcome int

// The outcomes.
const (
	Exited     Outcome = iota // by itself, with a status or on a signal
	NotStarted                // the system refused to run it
	TimedOut
	Flooded
	TooMuchMemory
	TooManyProcesses
	TooMuchDisk
)

// LimitCode returns the word by which reports name the limit that a program
// passed, or "" for any other outcome. Scripts depend on these words.
func (o Outcome) LimitCode() string {
	switch o {
	case TooMuchMemory:
		return "too-much-memory"
	case TooManyProcesses:
		return "too-many-processes"
	case TooMuchDisk:
		return "too-much-disk"
	}
	return ""
}

// A Result is what came of running a command.
type Result struct {
	Outcome Outcome
	Status  int // -1 if the program gave none
	// Ending completes a sentence about a program that exited, was not started
	// or passed a limit, as in "ended with exit status 3".
	Ending         string
	Stdout, Stderr []byte
	Elapsed        time.Duration // as Setup.Timeout counts it
}

// Run runs the command, and then ends whatever it started. Anything that the
// program does is a Result; an error is this machine's, or that of ctx.
func (s *Sandbox) Run(ctx context.Context, c Command, setup Setup) (Result, error) {
	release, err := takeSlot(ctx)
	if err != nil {
		return Result{}, err
	}
	defer release()
	result, err := s.run(ctx, s.pastLauncher(ctx, c, setup.Dir), setup)
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	return result, err
}

// runProcess starts a program by calling launch, and waits for its end.
func runProcess(ctx context.Context, c Command, s Setup, launch launcher) (Result, error) {
	running, err := startProcess(c, s, launch)
	if errors.Is(err, ErrHost) {
		return Result{}, err
	}
	if IsHostTrouble(err) {
		return Result{}, hostError(err)
	}
	if err != nil {
		if scriptErr := checkScript(c.path(s.Dir)); scriptErr != nil {
			return notStarted(scriptErr), nil
		}
		return notStarted(c.startError(err)), nil
	}
	result, err := running.finish(ctx, s.Timeout)
	if result.Status == statusNotFound {
		if scriptErr := checkScript(c.path(s.Dir)); scriptErr != nil {
			return notStarted(scriptErr), err
		}
	}
	return result, err
}

// statusNotFound is how env(1) ends when a script asks it for an unknown interpreter.
const statusNotFound = 127

func notStarted(why error) Result {
	return Result{Outcome: NotStarted, Status: -1, Ending: why.Error()}
}
