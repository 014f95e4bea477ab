package grade

import (
	"slices"
	"strings"
)

// A reason names a way to fail. Course tools depend on these, so they never change.
type reason string

const (
	wrongOutput      reason = "wrong-output"
	timeout          reason = "timeout"
	crash            reason = "crash"
	noOutput         reason = "no-output"
	endlessOutput    reason = "endless-output"
	tooMuchMemory    reason = "too-much-memory"
	tooManyProcesses reason = "too-many-processes"
	tooMuchDisk      reason = "too-much-disk"
	notStarted       reason = "not-started"
	buildFailed      reason = "build-failed"
	tooSlow          reason = "too-slow" // it used up a trial's time, or --total-time
	refused          reason = "refused"  // parlor would not replay the transcript
	unsteady         reason = "unsteady" // under --update, two runs differed

	// Only a trial fails in these ways.
	lowFigure   reason = "low-figure"
	illegalMove reason = "illegal-move"
)

// verdicts are all that is told of a hidden test. They are fixed, since a program
// can put its input into its stderr, its exit status or even its own first line.
var verdicts = map[reason]string{
	wrongOutput:      "the output differs",
	timeout:          "the program timed out",
	crash:            "the program crashed",
	noOutput:         "the program printed nothing",
	endlessOutput:    "the program printed too much output",
	tooMuchMemory:    "the program used too much memory",
	tooManyProcesses: "the program started too many processes",
	tooMuchDisk:      "the program wrote too much to disk",
	notStarted:       "the program cannot be started",
	refused:          "parlor would not replay it",
	unsteady:         "the output differs from run to run",
	lowFigure:        "the figure is short of the one that earns all",
	tooSlow:          "the program used up its time",
	illegalMove:      "the program gave an answer that is no legal move",
}

// A failure says why a transcript did not pass. All its text is safe to show.
type failure struct {
	reason   reason
	message  string
	mismatch *mismatch // nil if the output was right, or there was none
	stderr   string    // the line that matters, or the errors of a build
	hints    []string
	rerun    string // the command that plays a trial's games again, which holds its seed
	// unbuffered is set to tell that the mismatch is from a second run, which showed output that the first lost.
	unbuffered bool

	// cause is the same in failures that are alike. It is never shown.
	cause string
	// beforeTests is set if no test was run, so the failure can tell nothing of one.
	beforeTests bool
	// withheld is set if all but the verdict has been taken away.
	withheld bool
}

func (f *failure) addHint(hint string) {
	if hint != "" {
		f.hints = append(f.hints, hint)
	}
}

const bufferHint = "it printed more than it flushed, so this is from a second run with no buffer; " +
	"to see the same, flush after each print, as with fflush(stdout)"

func (f *failure) allHints() []string {
	if f.unbuffered {
		return append(slices.Clone(f.hints), bufferHint)
	}
	return f.hints
}

// details returns the lines that follow the message.
func (f *failure) details() string {
	if f.mismatch == nil {
		return f.remarks()
	}
	return f.mismatch.context + f.remarks()
}

// remarks returns the lines that tell of stderr and the cure.
func (f *failure) remarks() string {
	var lines strings.Builder
	switch {
	case f.stderr == "":
	case f.beforeTests:
		lines.WriteString(f.stderr + "\n")
	default:
		lines.WriteString("stderr: " + f.stderr + "\n")
	}
	for _, hint := range f.allHints() {
		lines.WriteString("hint: " + hint + "\n")
	}
	if f.rerun != "" {
		lines.WriteString("to see it again, with your command for CMD:\n" + quotationMargin + f.rerun + "\n")
	}
	return lines.String()
}

// verdict returns the failure without anything that tells of the test's input or output.
func (f *failure) verdict() *failure {
	if f == nil || f.beforeTests {
		return f
	}
	return &failure{reason: f.reason, message: verdicts[f.reason], cause: f.cause, withheld: true}
}
