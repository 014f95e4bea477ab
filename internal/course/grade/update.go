package grade

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/parallel"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// An updater writes the tests' output from the teacher's solution.
type updater struct {
	*checker
	sandbox  *child.Sandbox
	solution program
	drafts   child.Folder // holds each test's new output until all are known to be good
	results  []result
}

// updateAll changes no file unless the solution ends well on every test, twice, with the same output.
func (c *checker) updateAll(ctx context.Context) (report, error) {
	u, err := c.newUpdater(ctx)
	if err != nil {
		return report{}, err
	}
	defer u.sandbox.Close()
	if err := u.runTwice(ctx); err != nil {
		return report{}, err
	}
	s := suite{name: u.solution.name, results: u.results}
	if u.hasFailure() {
		_, err := fmt.Fprintf(c.progress(), "%sNo file was changed.\n", u.failures())
		return report{suites: []suite{s}}, err
	}
	for i := range u.results {
		if err := u.keep(i); err != nil {
			return report{}, err
		}
		if _, err := fmt.Fprint(c.progress(), u.results[i].entry()); err != nil {
			return report{}, err
		}
	}
	return report{suites: []suite{s}}, nil
}

// newUpdater must be followed by closing its sandbox.
func (c *checker) newUpdater(ctx context.Context) (*updater, error) {
	c.transcripts = slices.DeleteFunc(c.transcripts, func(t transcript) bool { return t.trial != nil })
	if len(c.transcripts) == 0 {
		return nil, errors.New("a trial has no output to update")
	}
	c.ShowHidden = true // whoever updates the tests can read them
	sandbox, err := child.NewSandbox(c.Policy)
	if err != nil {
		return nil, err
	}
	u := &updater{checker: c, sandbox: sandbox, results: make([]result, len(c.transcripts))}
	if err := u.prepare(ctx); err != nil {
		sandbox.Close()
		return nil, err
	}
	return u, nil
}

func (u *updater) prepare(ctx context.Context) error {
	u.sandbox.Hide(u.pathsToHide()...)
	programs, err := u.buildPrograms(ctx, u.sandbox)
	if err != nil {
		return err
	}
	u.solution = programs[0]
	u.drafts, err = u.sandbox.NewFolder()
	return err
}

func (u *updater) runTwice(ctx context.Context) error {
	count := u.Progress.Counter(2*len(u.results), "run")
	runAll := func(run func(context.Context, int) error) error {
		return parallel.Each(ctx, u.jobs(), len(u.results), func(ctx context.Context, i int) error {
			defer count()
			return run(ctx, i)
		})
	}
	if err := runAll(u.firstRun); err != nil || u.hasFailure() {
		return err
	}
	// A program that seeds its chance from the clock is the same all through one second.
	select {
	case <-time.After(time.Second):
	case <-ctx.Done():
		return ctx.Err()
	}
	return runAll(u.secondRun)
}

func (u *updater) firstRun(ctx context.Context, i int) error {
	r := &u.results[i]
	*r = newResult(u.transcripts[i])
	e, a, err := u.run(ctx, i)
	if err != nil || r.failure != nil {
		return err
	}
	if e.pair != nil {
		r.updated = e.pair.unwritten || !slices.Equal(allLines(textfile.Decode(a.Stdout)), e.output)
	} else if a.mismatch != nil {
		r.updated = true
		if _, ok := e.withTypedLines(a.lines); !ok {
			r.failure = &failure{reason: wrongOutput, message: `no prompt of the program begins with "Input "`}
			r.failure.addHint("a transcript keeps its input after such prompts; for this program, use parlor record")
		}
	}
	return os.WriteFile(u.draftPath(i), a.Stdout, 0o600)
}

func (u *updater) secondRun(ctx context.Context, i int) error {
	_, a, err := u.run(ctx, i)
	if err != nil || u.results[i].failure != nil {
		return err
	}
	first, err := os.ReadFile(u.draftPath(i))
	if err == nil && !bytes.Equal(first, a.Stdout) {
		u.results[i].failure = unsteadyFailure(first, a.Stdout)
	}
	return err
}

// run runs the solution on a test, and fails that test's result if it ends badly.
func (u *updater) run(ctx context.Context, i int) (exercise, attempt, error) {
	if u.solution.unfit != nil {
		u.results[i].failure = u.solution.unfit
		return exercise{}, attempt{}, nil
	}
	e, err := u.load(u.transcripts[i])
	if err != nil {
		return exercise{}, attempt{}, err
	}
	e.setup.MaxOutput = textfile.MaxSize
	a, err := e.run(ctx, u.solution, e.setup)
	if why, _ := e.badEnding(a); err == nil && why != "" {
		a.mismatch = nil // the old output is no measure of it
		u.results[i].failure = e.judge(a)
	}
	return e, a, err
}

func (u *updater) load(t transcript) (exercise, error) {
	if t.pair != nil {
		t, err := t.readPair()
		if err != nil {
			return exercise{}, err
		}
		return u.pairExercise(t, u.sandbox)
	}
	e, err := u.newExercise(t, u.sandbox)
	return e, textfile.Error(text.Escape(t.path), err)
}

func (u *updater) draftPath(i int) string { return filepath.Join(u.drafts.Path(), strconv.Itoa(i)) }

func (u *updater) hasFailure() bool { return slices.ContainsFunc(u.results, failuresAndTrials) }

// failures tells of the tests that stop the update. After them, no result counts as updated.
func (u *updater) failures() string {
	for i := range u.results {
		u.results[i].updated = false
	}
	s := suite{results: u.results}
	return wrapToPage(s.commonCauses()) + s.entries(failuresAndTrials)
}

// keep writes a test's new output, if that has changed.
func (u *updater) keep(i int) error {
	if !u.results[i].updated {
		return nil
	}
	output, err := os.ReadFile(u.draftPath(i))
	if err != nil {
		return err
	}
	t := u.transcripts[i]
	if t.pair != nil {
		return textfile.Write(t.pair.outputPath, string(output), 0o666)
	}
	lines, _ := t.withTypedLines(splitLines(textfile.Decode(output)))
	return textfile.Write(t.path, t.head+strings.Join(lines, "\n")+"\n", 0o666)
}

var timeOfDay = text.Pattern(`\d:\d\d|\b\d{10}|\d ?(?:[mµn]?s|sec|seconds)\b`)

// unsteadyFailure shows where two runs on the same input parted.
func unsteadyFailure(first, second []byte) *failure {
	want, got := allLines(textfile.Decode(first)), allLines(textfile.Decode(second))
	d, differs := comparison{}.compare(want, got)
	if !differs {
		return nil
	}
	was, now := lineAt(want, d.want), lineAt(got, d.got)
	column := sharedStart(was, now)
	f := &failure{reason: unsteady, cause: string(unsteady)}
	f.message = fmt.Sprintf(`two runs differ at line %d: "%s", then "%s"`, d.want+1, clip(was, column), clip(now, column))
	if timeOfDay().MatchString(was) {
		f.addHint("the likely cause is a clock: print no times, or print them on stderr")
	} else {
		f.addHint("the likely cause is unseeded chance, or a seed from the clock: fix the seed, or read it from the input")
	}
	return f
}

// withTypedLines puts the transcript's input after the prompts of a program that does not
// echo it. It reports false if there is no prompt to hold that input.
func (t transcript) withTypedLines(output []string) (lines []string, ok bool) {
	echoed := transcript{output: output}.script()
	if t.script() == "" || echoed != "" && strings.HasPrefix(t.script(), echoed) {
		return output, echoed == "" || t.script() != ""
	}
	typed := strings.Split(strings.TrimSuffix(t.script(), "\n"), "\n")
	for _, line := range output {
		prompt, rest, isPrompt := cutPrompt(line)
		if !isPrompt {
			lines = append(lines, line)
			continue
		}
		ok = true
		for isPrompt && len(typed) > 0 {
			lines = append(lines, prompt+" "+typed[0])
			typed = typed[1:]
			line = rest
			prompt, rest, isPrompt = cutPrompt(line)
		}
		switch {
		case isPrompt && rest != "": // the input has ended, and what follows was not typed
			lines = append(lines, prompt, rest)
		case line != "" || echoed != "": // with nothing after any prompt, each ends its own line
			lines = append(lines, line)
		}
	}
	return lines, ok
}
