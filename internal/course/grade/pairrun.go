package grade

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"parlor/internal/course/child"
	"parlor/internal/textfile"
)

// A pairTest has its files in memory only while a program runs on it, unless it is held.
type pairTest struct {
	transcript
	read    func() (transcript, error)
	checker *checker
	sandbox *child.Sandbox
}

func (c *checker) newPairTest(t transcript, sandbox *child.Sandbox) pairTest {
	read := t.readPair
	if t.pair.held {
		read = sync.OnceValues(read) // every program shares one copy
	}
	return pairTest{transcript: t, read: read, checker: c, sandbox: sandbox}
}

func (t pairTest) grade(ctx context.Context, p program) (result, error) {
	if p.unfit != nil {
		return exercise{transcript: t.transcript}.grade(ctx, p)
	}
	read, err := t.read()
	if err != nil {
		return result{}, err
	}
	e, err := t.checker.pairExercise(read, t.sandbox)
	if err != nil {
		return result{}, err
	}
	return e.grade(ctx, p)
}

// readPair returns the test with its text. An output that --update is yet to write is empty.
func (t transcript) readPair() (transcript, error) {
	input, err := textfile.Read(t.path)
	if err != nil {
		return t, err
	}
	output, err := textfile.Read(t.pair.outputPath)
	if err != nil && !t.pair.unwritten {
		return t, err
	}
	t.output = allLines(output)
	t.talk = newTalk(withLastNewline(input), output, t.output)
	return t, nil
}

// pairExercise takes a pair that has been read. From then on it is judged as a transcript is.
func (c *checker) pairExercise(t transcript, sandbox *child.Sandbox) (exercise, error) {
	files, err := c.readFilesBesidePairs(filepath.Dir(t.path), t.pair.given)
	if err != nil {
		return exercise{}, err
	}
	e := c.exerciseOf(t, sandbox, newFolderPool(sandbox, files, 0))
	e.comparison.optionalEcho = false // that is for parlor's own prompts; see echo.go
	return e, nil
}

// readFilesBesidePairs leaves out the students' work and their marks, which a teacher may keep there too.
func (c *checker) readFilesBesidePairs(dir string, names []string) (map[string][]byte, error) {
	private := []string{c.work(), c.Worksheet, c.Decisions}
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
