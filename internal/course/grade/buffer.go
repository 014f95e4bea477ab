package grade

import (
	"context"
	"os/exec"
	"slices"
	"strings"
	"time"

	"parlor/internal/course/child"
)

// A program that prints into a pipe keeps its output in a buffer, which is lost
// if the program dies or is stopped. The second runs in this file find out how far it had got.

// briefTimeout is for a second run that changes only the words of a report, and no mark.
const briefTimeout = time.Second

// mayHaveLostOutput reports whether the output was right until a sudden end.
func (a attempt) mayHaveLostOutput() bool {
	return a.mismatch != nil && a.mismatch.cutShort && (a.Outcome == child.TimedOut || a.crashed())
}

// outputBeforeEndOfInput returns what a program prints before it meets the end of
// its input. It adds lines that no game accepts: in refusing them, a program in
// any language fills its buffer, which pushes out what was there.
func (e exercise) outputBeforeEndOfInput(ctx context.Context, p program, first attempt) ([]string, error) {
	const nonsense = "? ? ?\n"
	const enoughToFillABuffer = 10_000
	setup := e.setup
	setup.Stdin += strings.Repeat(nonsense, enoughToFillABuffer)
	setup.MaxOutput = e.room()
	if !e.forgiving {
		setup.Timeout = min(setup.Timeout, briefTimeout)
	}
	second, err := e.run(ctx, p, setup)
	if err != nil || len(second.Stdout) <= len(first.Stdout) {
		return first.lines, err
	}
	return second.lines, nil
}

// showLostOutput runs a program with no buffer, where this machine has stdbuf to
// arrange that. If it then prints more, the failure shows that output.
func (e exercise) showLostOutput(ctx context.Context, p program, first attempt, f *failure) error {
	stdbuf, err := exec.LookPath("stdbuf")
	if err != nil {
		return nil
	}
	p.command = slices.Concat(child.Command{stdbuf, "-o0", "env", "PYTHONUNBUFFERED=1"}, p.command)
	setup := e.setup
	setup.Timeout = min(setup.Timeout, briefTimeout)
	second, err := e.run(ctx, p, setup)
	if err != nil || len(second.Stdout) <= len(first.Stdout) {
		return err
	}
	f.mismatch = second.mismatch
	// Where the crash has a known cause, a word about buffers would only lead away from it.
	explained := len(f.hints) > 0 || f.stderr != ""
	f.unbuffered = !explained || f.mismatch == nil
	return nil
}
