package grade

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"parlor/internal/text"
)

const (
	endOfOutput  = "(end of output)"
	linesAround  = 2   // a difference
	longestShown = 120 // bytes of a line
)

// A mismatch is a difference from a transcript, made safe to show.
type mismatch struct {
	file             string // the name of a pair's output; empty for a transcript
	line             int    // in the transcript's file
	input            string // what was last typed before it
	expected, actual string
	context          string // the lines around it, in both outputs
	cause            string // the same in mismatches that one mistake explains
	cutShort         bool   // all was right until the output ended
	onlyExtra        bool   // all was right, but more followed
}

// differ returns where an output first leaves the transcript, or nil.
func (t transcript) differ(got []string, c comparison) *mismatch {
	d, differs := c.compare(t.output, got)
	if !differs {
		return nil
	}
	expected := lineAt(t.output, d.want)
	actual := lineAt(got, d.got)
	column := sharedStart(expected, actual)
	m := &mismatch{
		line:      t.lineNumber(d.want),
		expected:  clip(expected, column),
		actual:    clip(actual, column),
		onlyExtra: d.want == len(t.output) || t.goesOnAfterLastPrompt(d.want, actual, c),
	}
	if t.pair != nil {
		m.file = text.Escape(filepath.Base(t.pair.outputPath))
	}
	m.cause = t.causeOf(m.expected, m.actual)
	if !m.onlyExtra {
		m.cutShort = d.got == len(got) || d.got == len(got)-1 && isStartOf(actual, expected)
	}
	m.input, m.context = t.lastTyped(place{line: d.want, used: column})
	m.context += "expected:\n" + excerpt(t.output, d.want, column)
	m.context += "actual:\n" + excerpt(got, d.got, column)
	return m
}

const beforeAnyInput = "before any input\n"

// lastTyped returns what was last typed before a place in the expected output, and a line that says so.
func (t transcript) lastTyped(at place) (input, context string) {
	if t.talk != nil {
		return t.talk.lastTyped(at, filepath.Base(t.path))
	}
	for i, line := range slices.Backward(t.output[:at.line]) {
		if _, typed, ok := cutPrompt(line); ok && typed != "" {
			input = clip(typed, 0)
			return input, fmt.Sprintf("after the input on line %d: %s\n", t.lineNumber(i), input)
		}
	}
	return "", beforeAnyInput
}

// goesOnAfterLastPrompt reports whether a program printed more on the line where a pair's input ran out.
func (t transcript) goesOnAfterLastPrompt(index int, actual string, c comparison) bool {
	isLastPrompt := t.talk != nil && t.talk.endsAtPrompt && index == len(t.output)-1
	return isLastPrompt && strings.HasPrefix(c.fold(actual), c.fold(t.output[index]))
}

// where names the line that differs.
func (m *mismatch) where() string {
	if m.file != "" {
		return fmt.Sprintf("line %d of %s", m.line, m.file)
	}
	return fmt.Sprintf("line %d", m.line)
}

// failure returns the failure of an output that has no other fault, or nil if m is nil.
func (m *mismatch) failure() *failure {
	if m == nil {
		return nil
	}
	return &failure{
		reason:   wrongOutput,
		message:  m.where() + " differs",
		mismatch: m,
		cause:    m.cause,
	}
}

var number = text.Pattern(`\d+`)

// causeOf returns what two lines that differ have in common with others of the same mistake.
func (t transcript) causeOf(expected, actual string) string {
	printed := withoutPrompts(actual)
	if prompt, _, isPrompt := cutPrompt(expected); isPrompt {
		// What was typed, and what follows a prompt on its line, differ from test to test.
		firstWord, _, _ := strings.Cut(printed, " ")
		return prompt + "\n" + firstWord
	}
	isWords := strings.ContainsFunc(printed, unicode.IsLower)
	if isWords && !slices.Contains(t.output, printed) {
		// A greeting or a line for debugging is one mistake, whatever it stands in place of.
		return number().ReplaceAllString(printed, "0")
	}
	return expected + "\n" + printed
}

// isStartOf reports whether a line, after any prompts, may be the beginning of the one wanted.
func isStartOf(line, want string) bool {
	for !strings.HasPrefix(want, line) {
		_, rest, ok := cutPrompt(line)
		if !ok {
			return false
		}
		line = rest
	}
	return true
}

// withoutPrompts returns what a program that does not echo printed after its prompts, on the same line.
func withoutPrompts(line string) string {
	for {
		_, rest, ok := cutPrompt(line)
		if !ok {
			return line
		}
		line = rest
	}
}

func lineAt(lines []string, i int) string {
	if i == len(lines) {
		return endOfOutput
	}
	return lines[i]
}

func sharedStart(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

// excerpt shows a line among its neighbours, with a mark.
func excerpt(lines []string, marked, column int) string {
	var shown strings.Builder
	first := max(marked-linesAround, 0)
	last := max(min(marked+linesAround, len(lines)-1), marked) // the mark may be just past the end
	for i := first; i <= last; i++ {
		margin := "    "
		if i == marked {
			margin = "  > "
		}
		shown.WriteString(strings.TrimRight(margin+clip(lineAt(lines, i), column), " ") + "\n")
	}
	return shown.String()
}

// clip makes a line safe to show. Of a long one it keeps the part around a column.
func clip(line string, column int) string {
	start := max(min(column-longestShown/2, len(line)-longestShown), 0)
	end := min(start+longestShown, len(line))
	part := text.Escape(strings.Clone(line[start:end])) // a copy, so that a failure does not hold the whole output
	if start > 0 {
		part = "..." + part
	}
	if end < len(line) {
		part += "..."
	}
	return part
}
