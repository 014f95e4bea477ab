package grade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// The endings of a pair's files. Contests name the output .ans.
const (
	inputEnding  = ".in"
	outputEnding = ".out"
	answerEnding = ".ans"
)

// A pair is a test of any program: NAME.in is its input, and NAME.out what it must print.
// It holds only names, so that many large pairs take little memory.
type pair struct {
	outputPath string
	given      []string // the other files of its folder, shared with the pairs beside it
}

func isInput(path string) bool { return filepath.Ext(path) == inputEnding }

func isOutput(path string) bool {
	return filepath.Ext(path) == outputEnding || filepath.Ext(path) == answerEnding
}

func withEnding(path, ending string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + ending
}

// isPartOfPair reports whether a file is a pair's input or output.
func isPartOfPair(path string) bool {
	return (isInput(path) || isOutput(path)) && isPlainFile(withEnding(path, inputEnding))
}

// findPair returns the test whose input is at a path. Its output need not exist yet.
func findPair(path string, given []string) (transcript, error) {
	output, answer := withEnding(path, outputEnding), withEnding(path, answerEnding)
	if isPlainFile(answer) {
		if isPlainFile(output) && !holdSameLines(output, answer) {
			clash := fmt.Errorf("%s and %s differ; remove the wrong one", filepath.Base(output), filepath.Base(answer))
			return transcript{}, textfile.Error(path, clash)
		}
		output = answer
	}
	return transcript{path: path, pair: &pair{outputPath: output, given: given}, points: 1}, nil
}

func holdSameLines(a, b string) bool {
	first, firstErr := textfile.Read(a)
	second, secondErr := textfile.Read(b)
	return firstErr == nil && secondErr == nil && slices.Equal(allLines(first), allLines(second))
}

// filesBesidePairs returns the names of the files in a folder that a program may be given.
// An editor's backup of a test would give the answer away.
func filesBesidePairs(dir string) []string {
	entries, _ := os.ReadDir(dir) // if it cannot be read, neither can the pairs
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if !isInput(name) && !isOutput(name) && !isLeftover(name) && isPlainFile(filepath.Join(dir, name)) {
			names = append(names, name)
		}
	}
	return names
}

// withoutDataFiles drops each NAME.in that has no output and that a transcript names, as its board or deal.
func withoutDataFiles(tests []transcript) []transcript {
	lacksOutput := func(t transcript) bool { return t.pair != nil && !isPlainFile(t.pair.outputPath) }
	if !slices.ContainsFunc(tests, lacksOutput) {
		return tests
	}
	var named []string
	for _, t := range tests {
		named = append(named, t.namedFiles()...)
	}
	return slices.DeleteFunc(tests, func(t transcript) bool { return lacksOutput(t) && slices.Contains(named, t.path) })
}

// checkPairs refuses pairs that cannot be used, before any program is built.
func (c *checker) checkPairs() error {
	var lacking []string
	for _, t := range c.transcripts {
		if t.pair == nil {
			continue
		}
		if !c.Update && !isPlainFile(t.pair.outputPath) {
			lacking = append(lacking, t.path)
		}
		for _, path := range t.ownFiles() {
			if info, err := os.Stat(path); err == nil && info.Size() > textfile.MaxSize {
				return textfile.Error(path, textfile.ErrTooLarge)
			}
		}
	}
	if len(lacking) > 0 {
		const cure = "parlor check --update --program CMD writes one from your solution"
		return fmt.Errorf("there is no .out or .ans for %s; %s", text.List(lacking, "or"), cure)
	}
	return nil
}

// setPairsAside leaves the pairs out of a check that has no program to run on them.
func (c *checker) setPairsAside() error {
	all := len(c.transcripts)
	c.transcripts = slices.DeleteFunc(c.transcripts, func(t transcript) bool { return t.pair != nil })
	const advice = "a pair tests a program, so give --program, --hand-in or --class"
	if len(c.transcripts) == 0 {
		return errors.New(advice)
	}
	if pairs := all - len(c.transcripts); pairs > 0 {
		c.warn(text.Count(pairs, "pair") + " passed over: " + advice)
	}
	return nil
}

// A pairTest reads its files only while a program runs on it.
type pairTest struct {
	transcript
	checker *checker
	sandbox *child.Sandbox
}

func (t pairTest) grade(ctx context.Context, p program) (result, error) {
	if p.unfit != nil {
		return exercise{transcript: t.transcript}.grade(ctx, p)
	}
	e, err := t.checker.loadPair(t.transcript, t.sandbox)
	if err != nil {
		return result{}, err
	}
	return e.grade(ctx, p)
}

// loadPair reads a pair's files. From then on it is judged as a transcript is.
func (c *checker) loadPair(t transcript, sandbox *child.Sandbox) (exercise, error) {
	input, err := textfile.Read(t.path)
	if err != nil {
		return exercise{}, err
	}
	output, err := textfile.Read(t.pair.outputPath)
	if err != nil && !(c.Update && errors.Is(err, os.ErrNotExist)) {
		return exercise{}, err
	}
	files, err := c.readFilesBesidePairs(filepath.Dir(t.path), t.pair.given)
	if err != nil {
		return exercise{}, err
	}
	t.output = allLines(output)
	t.talk = newTalk(withLastNewline(input), output, t.output)
	e := c.exerciseOf(t, sandbox, newFolderPool(sandbox, files, 0))
	e.comparison.optionalEcho = false // that is for parlor's own prompts; see echo.go
	return e, nil
}

// readFilesBesidePairs leaves out the students' work and their marks, which a teacher may keep there too.
func (c *checker) readFilesBesidePairs(dir string, names []string) (map[string][]byte, error) {
	private := []string{c.Decisions, c.work()}
	for _, file := range c.reportFiles() {
		private = append(private, file.path)
	}
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		path := realPath(filepath.Join(dir, name))
		return slices.ContainsFunc(private, func(other string) bool { return other != "" && realPath(other) == path })
	})
	return readGivenFiles(dir, names)
}

func withLastNewline(content string) string {
	if content == "" {
		return ""
	}
	return strings.TrimSuffix(content, "\n") + "\n"
}
