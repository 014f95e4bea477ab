package grade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// A Recording is a run of the teacher's solution, to be kept as a pair.
type Recording struct {
	Name           string // the pair's path, with or without its ending
	Options               // with one program
	AtTerminal     bool
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Record writes a pair, unless the program ends badly. Its output is from a run
// like a marked one, since a program may print otherwise for a terminal.
func Record(ctx context.Context, r Recording) (kept bool, err error) {
	path, err := r.inputPath()
	if err != nil {
		return false, err
	}
	command, err := child.Parse(r.Programs[0])
	if err == nil {
		err = command.Startable()
	}
	if err != nil {
		return false, fmt.Errorf("--program: %w", err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return false, textfile.Error(filepath.Dir(path), err)
	}
	t, err := findPair(path, filesBesidePairs(filepath.Dir(path)))
	if err != nil {
		return false, err
	}
	r.Update = true
	u, err := (&checker{Options: r.Options, transcripts: []transcript{t}}).newUpdater(ctx)
	if err != nil {
		return false, err
	}
	defer u.sandbox.Close()
	input, err := r.readInput(ctx, u, t)
	if err != nil {
		return false, err
	}
	if err := textfile.Write(path, withLastNewline(textfile.Decode(input)), 0o666); err != nil {
		return false, err
	}
	kept, err = r.keepOutput(ctx, u)
	if !kept {
		os.Remove(path) // half a pair would stop every check of its folder
	}
	return kept, err
}

// inputPath refuses a name that a pair already has.
func (r Recording) inputPath() (string, error) {
	if r.Name == "" || os.IsPathSeparator(r.Name[len(r.Name)-1]) || isLeftover(filepath.Base(r.Name)) {
		return "", errors.New("give the test a name, as in hw/public/win")
	}
	path := r.Name + inputEnding
	if isInput(r.Name) || isOutput(r.Name) {
		path = withEnding(r.Name, inputEnding)
	}
	for _, ending := range []string{inputEnding, outputEnding, answerEnding} {
		file := withEnding(path, ending)
		if _, err := os.Lstat(file); err == nil {
			return "", textfile.Error(file, errors.New("it exists; remove it, or give another name"))
		}
	}
	return path, nil
}

// readInput returns all that is on a pipe, or what is typed while the program runs at the terminal.
func (r Recording) readInput(ctx context.Context, u *updater, t transcript) ([]byte, error) {
	if !r.AtTerminal {
		return readAll(ctx, r.Stdin)
	}
	files, err := u.readFilesBesidePairs(filepath.Dir(t.path), t.pair.given)
	if err != nil {
		return nil, err
	}
	folder, err := newFolderPool(u.sandbox, files, 0).take() // the sandbox removes it
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(r.Stderr, "Recording. Ctrl-D ends the input, and Ctrl-C keeps nothing.")
	defer fmt.Fprintln(r.Stderr) // the program may end on a prompt's line
	return child.Attend(ctx, withArgs(u.solution.command, nil), folder.dir, r.Stdin, r.Stdout, r.Stderr)
}

// readAll gives up when ctx ends, even if the pipe stays open.
func readAll(ctx context.Context, pipe io.Reader) ([]byte, error) {
	var input []byte
	done := make(chan error, 1)
	go func() {
		var err error
		input, err = io.ReadAll(io.LimitReader(pipe, textfile.MaxSize+1))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if len(input) > textfile.MaxSize {
			return nil, errors.New("the input is larger than 16 MiB")
		}
		return input, err
	}
}

// keepOutput keeps even an output that differs from run to run, as the typed lines
// will serve once the program is mended.
func (r Recording) keepOutput(ctx context.Context, u *updater) (kept bool, err error) {
	if err := u.runTwice(ctx); err != nil {
		return false, err
	}
	outcome := u.results[0]
	if outcome.failure != nil && outcome.failure.reason != unsteady {
		fmt.Fprintf(r.Stderr, "%sNothing was recorded.\n", outcome.entry())
		return false, nil
	}
	if err := u.keep(0); err != nil {
		return false, err
	}
	t := u.transcripts[0]
	if !r.AtTerminal {
		output, err := textfile.Read(t.pair.outputPath)
		if err != nil {
			return true, err
		}
		io.WriteString(r.Stdout, withLastNewline(output)) // the pair is kept, whether or not anybody reads this
	}
	fmt.Fprintf(r.Stderr, "Recorded %s.\n", text.Escape(strings.Join(t.ownFiles(), " and ")))
	if f := outcome.failure; f != nil {
		fmt.Fprintf(r.Stderr, "Warning: no program can pass it, as %s\n%s", f.message, indent(f.details()))
	}
	return true, nil
}
