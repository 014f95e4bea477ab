package grade

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/course/diagnose"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// An attempt is one run of a program on an exercise.
type attempt struct {
	child.Result
	command  child.Command
	lines    []string  // of stdout
	mismatch *mismatch // nil if the output was right
	folders  []string  // where it ran, and where it is kept
}

// judge returns why an attempt failed, or nil. The way in which a program ended
// comes before what it printed, so that the right output followed by a hang or a crash is no pass.
func (e exercise) judge(a attempt) *failure {
	why, words := e.badEnding(a)
	if why == "" {
		return e.wrongOutputOf(a, a.mismatch)
	}
	f := &failure{reason: why, message: "the program " + words, stderr: a.lastWords()}
	if len(a.lines) > 0 {
		f.mismatch = a.mismatch
	}
	f.cause = f.message + "\n" + causeIn(a.shortStderr())
	switch {
	case why == crash && a.Status > 0 && a.valgrindError() != "":
		f.stderr = a.valgrindError()
		f.cause = "valgrind"
		f.addHint("valgrind found a leak or a misuse of memory; run it by hand to see where")
	case why == crash:
		f.addHint(cmp.Or(diagnose.CommandAdvice(a.command), a.Advice()))
	case why == noOutput && f.stderr == "":
		const silence = "check that its main function is called, " +
			"and that it flushes any writer of its own before it ends"
		f.addHint(cmp.Or(diagnose.CommandAdvice(a.command), silence))
	}
	if len(f.hints) == 0 {
		f.addHint(outputHint(a, a.mismatch))
	}
	return f
}

// badEnding returns the reason for which a program fails whatever it printed, or "".
// The words complete a sentence that begins "the program".
func (e exercise) badEnding(a attempt) (why reason, words string) {
	switch {
	case a.Outcome.LimitCode() != "":
		return reason(a.Outcome.LimitCode()), a.Ending
	case a.Outcome == child.NotStarted:
		return notStarted, a.Ending
	case a.Outcome == child.TimedOut:
		return timeout, fmt.Sprintf("timed out: it was still running after %v", e.setup.Timeout)
	case a.Outcome == child.Flooded:
		return endlessOutput, fmt.Sprintf("printed too much output: it was stopped after %d KiB", e.setup.MaxOutput>>10)
	case a.Status != 0 && a.Status != e.status:
		return crash, "crashed: it " + a.Ending
	case len(a.lines) == 0 && (e.pair == nil || len(e.output) > 0):
		return noOutput, "printed nothing"
	}
	return "", ""
}

// wrongOutputOf returns the failure for a mismatch, or nil if there is none.
func (e exercise) wrongOutputOf(a attempt, m *mismatch) *failure {
	f := m.failure()
	if f == nil {
		return nil
	}
	f.stderr = a.lastWords()
	if hint := outputHint(a, m); hint != "" {
		f.addHint(hint)
		f.cause = hint // whichever line it spoils
	}
	return f
}

// outputHint returns the cure for a mismatch that has a well-known cause, or "".
func outputHint(a attempt, m *mismatch) string {
	if m == nil {
		return ""
	}
	errorLines := splitLines(textfile.Decode(a.Stderr))
	prompt, _, isPrompt := cutPrompt(m.expected)
	switch {
	case isPrompt && bytes.Contains(a.Stderr, []byte(prompt)):
		return "the prompt went to stderr; print it on stdout"
	case m.expected != "" && slices.Contains(errorLines, m.expected):
		return "the expected line went to stderr; print it on stdout"
	case strings.Contains(m.actual, `\x1b`):
		return "print plain text, with no colours and no clearing of the screen"
	case strings.Contains(m.actual, `\x00`):
		return `the output has a zero byte, as from printing the \0 that ends a string`
	case strings.HasPrefix(strings.ToLower(m.actual), "usage"),
		bytes.HasPrefix(bytes.ToLower(a.Stderr), []byte("usage")):
		return diagnose.NoArguments
	}
	return ""
}

// lastWords returns the line of stderr that matters.
func (a attempt) lastWords() string { return diagnose.LastWords(a.shortStderr()) }

// valgrindReport matches the heading of an error, which the first frame of its stack follows.
var valgrindReport = text.Pattern(`(?m)^==\d+== (\S.*)\n==\d+== +at 0x`)

// valgrindError returns the first error of a run under valgrind that ended badly, or "".
func (a attempt) valgrindError() string {
	report := valgrindReport().FindSubmatch(a.Stderr)
	if report == nil || a.Status == 0 || a.Outcome != child.Exited {
		return ""
	}
	return clip(string(report[1]), 0)
}

// shortStderr returns stderr without the long paths that differ from run to run.
func (a attempt) shortStderr() []byte {
	stderr := a.Stderr
	for _, dir := range a.folders {
		if filepath.Dir(dir) != dir {
			stderr = bytes.ReplaceAll(stderr, []byte(dir+string(filepath.Separator)), []byte(".../"))
		}
	}
	return stderr
}

// causeIn returns what crashes with one cause have in common: the kind of error
// and its line, but not the values in its message.
func causeIn(stderr []byte) string {
	report, found := diagnose.FindCrash(stderr)
	if !found || report.Where == "" {
		return diagnose.LastWords(stderr)
	}
	kind, _, _ := strings.Cut(report.What, ":")
	return kind + " " + report.Where
}

// crashed reports whether the program died, as opposed to choosing its exit status.
func (a attempt) crashed() bool {
	if a.Outcome != child.Exited || a.Status == 0 {
		return false
	}
	report, reported := diagnose.FindCrash(a.Stderr)
	// UBSan lets a program go on, or else ends it with status 1.
	wentOn := strings.HasPrefix(report.What, "runtime error: ") && a.Status != 1
	return a.Status < 0 || reported && !wentOn
}
