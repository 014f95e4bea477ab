package grade

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/textfile"
)

// argsWord stands in a command for the transcript's arguments after the game's name.
const argsWord = "{args}"

// slack is how much a program may print beyond its room, for a comparison to ignore.
const slack = 1 << 20

// An exercise is a transcript or a pair, made ready for other programs.
type exercise struct {
	transcript
	Facts
	sandbox    *child.Sandbox
	folders    folderPool
	status     int // parlor's own, which a program may give in place of 0
	comparison comparison
	setup      child.Setup // all but the folders
	forgiving  bool        // slips have a cost of their own
	shown      bool        // a report may tell the details of a failure
}

func (c *checker) newExercise(t transcript, sandbox *child.Sandbox) (exercise, error) {
	var output replayOutput
	status := c.parlor.Run(t.replay(&output, io.Discard))
	if output.err != nil {
		return exercise{}, output.err
	}
	facts, err := c.parlor.Inspect(t.replay(io.Discard, io.Discard))
	if err != nil {
		return exercise{}, err
	}
	files, err := readGivenFiles(filepath.Dir(t.path), facts.Files)
	if err != nil {
		return exercise{}, err
	}
	e := c.exerciseOf(t, sandbox, newFolderPool(sandbox, files, c.jobs()))
	e.Facts = facts
	e.status = status
	return e, nil
}

// exerciseOf holds what is the same for a transcript and a pair.
func (c *checker) exerciseOf(t transcript, sandbox *child.Sandbox, folders folderPool) exercise {
	return exercise{
		transcript: t,
		sandbox:    sandbox,
		folders:    folders,
		comparison: c.comparison(),
		forgiving:  c.SlipCost != nil,
		shown:      !t.hidden || c.ShowHidden,
		setup: child.Setup{
			Stdin:     t.script(),
			Timeout:   cmp.Or(c.Timeout, DefaultTimeout),
			MaxOutput: t.room() + slack,
			StopFlood: true,
		},
	}
}

// readGivenFiles returns the files that a program is given, by their names.
func readGivenFiles(dir string, names []string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, name := range names {
		// A script may name a file that is missing, to show the refusal.
		path := filepath.Join(dir, name)
		if filepath.IsAbs(name) || !isPlainFile(path) {
			continue
		}
		content, err := textfile.ReadBytes(path)
		if err != nil {
			return nil, err
		}
		// A transcript would give the expected output away.
		_, err = parseTranscript(textfile.Decode(content))
		if errors.Is(err, errNoTranscript) {
			files[filepath.Clean(name)] = content
		}
	}
	return files, nil
}

// room is enough bytes for the expected output in any encoding.
func (t transcript) room() int {
	size := 0
	for _, line := range t.output {
		size += 4 * (len(line) + 1)
	}
	return size
}

// grade runs a program on the exercise.
func (e exercise) grade(ctx context.Context, p program) (result, error) {
	r := newResult(e.transcript)
	if p.unfit != nil {
		r.failure = p.unfit
		return r, nil
	}
	began := time.Now()
	a, err := e.run(ctx, p, e.setup)
	if err != nil {
		return result{}, err
	}
	e, a = e.setEchoAside(a)
	r.endsGame = !e.endsAtPrompt()
	r.elapsed = time.Since(began)
	r.failure = e.judge(a)
	if r.failure == nil {
		r.printout = e.rightPrintout()
		return r, nil
	}
	if a.mayHaveLostOutput() && e.endsAtPrompt() {
		a.lines, err = e.outputBeforeEndOfInput(ctx, p, a)
		if err != nil {
			return result{}, err
		}
	}
	r.slips, r.beneathSlips = e.findSlips(a, nil)
	r.printout = e.printoutOf(a)
	if e.shown && a.mayHaveLostOutput() && len(r.slips) == 0 {
		err = e.showLostOutput(ctx, p, a, r.failure)
	}
	return r, err
}

// run runs a program once, in a scratch folder that holds the exercise's files.
func (e exercise) run(ctx context.Context, p program, setup child.Setup) (attempt, error) {
	folder, err := e.folders.take()
	if err != nil {
		return attempt{}, err
	}
	defer e.folders.giveBack(folder)
	if err := p.files.PutIn(folder.dir, e.Files...); err != nil { // a file that the test lacks must stay missing
		return attempt{}, err
	}
	setup.Dir = folder.dir
	setup.Own = append([]string{folder.Path()}, p.own...) // a file such as ../deal.txt lies above Dir
	run, err := e.sandbox.Run(ctx, withArgs(p.command, e.GameArgs), setup)
	if err != nil {
		return attempt{}, err
	}
	if run.Outcome == child.Flooded {
		run.Stdout = run.Stdout[:min(e.room(), len(run.Stdout))] // it has failed, and this shows where it went astray
	}
	a := attempt{Result: run, command: p.command, lines: e.linesOf(run.Stdout)}
	a.mismatch = e.differ(a.lines, e.comparison)
	a.folders = append([]string{folder.dir}, p.own...)
	return a, nil
}

// withArgs puts a test's arguments in the place of argsWord.
func withArgs(command child.Command, args []string) child.Command {
	full := slices.Clone(command[:1])
	for _, word := range command[1:] {
		if word == argsWord {
			full = append(full, args...)
		} else {
			full = append(full, word)
		}
	}
	return full
}
