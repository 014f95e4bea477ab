package grade

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
	unwritten  bool     // there is no such file yet
	given      []string // the other files of its folder, shared with the pairs beside it
	size       int64    // of both files
	held       bool     // its text stays in memory, as slips of wording need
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
	p := &pair{outputPath: output, unwritten: !isPlainFile(output), given: given}
	return transcript{path: path, pair: p, points: 1}, nil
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
	lacksOutput := func(t transcript) bool { return t.pair != nil && t.pair.unwritten }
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
	var pairs []*pair
	for _, t := range c.transcripts {
		if t.pair == nil {
			continue
		}
		if !c.Update && t.pair.unwritten {
			lacking = append(lacking, t.path)
		}
		for _, path := range t.ownFiles() {
			size := sizeOf(path)
			if size > textfile.MaxSize {
				return textfile.Error(path, textfile.ErrTooLarge)
			}
			t.pair.size += size
		}
		pairs = append(pairs, t.pair)
	}
	if len(lacking) > 0 {
		const cure = "parlor check --update --program CMD writes one from your solution"
		return fmt.Errorf("there is no .out or .ans for %s; %s", text.List(lacking, "or"), cure)
	}
	holdSmallest(pairs)
	return nil
}

// holdSmallest bounds the text that is in memory at once, however many and large the pairs are.
func holdSmallest(pairs []*pair) {
	room := int64(4 << 20)
	slices.SortStableFunc(pairs, func(a, b *pair) int { return cmp.Compare(a.size, b.size) })
	for _, p := range pairs {
		room -= p.size
		p.held = room >= 0
	}
}

// sizeOf is 0 for a file that is missing.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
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
