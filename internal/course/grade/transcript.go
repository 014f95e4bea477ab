package grade

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/kballard/go-shellquote"

	"parlor/internal/text"
	"parlor/internal/textfile"
	"parlor/rules"
)

var errNoTranscript = errors.New(`this is no transcript; one begins with "$ parlor ARGS", after any # comments`)

// No real transcript comes near these limits. They keep memory in step with the file's size.
const (
	mostLines      = 1_000_000
	longestCommand = 1 << 17
)

// Header returns the line with which the transcript of a run begins.
func Header(args []string) string { return "$ " + commandText(args) + "\n" }

func commandText(args []string) string {
	return shellquote.Join(append([]string{"parlor"}, args...)...)
}

// A transcript is a command line and the output of that run, which holds its input.
// A trial's file has the same head, and is read as one. A pair has no head.
type transcript struct {
	path   string
	head   string // the comments and the command line, as they were written
	args   []string
	output []string
	trial  *trial // set if the command is parlor bench
	pair   *pair  // set if the path is a pair's input
	talk   *talk  // set once that pair has been read

	topic  string // the first comment that gives neither of the next two
	points int
	hidden bool
}

// parseTranscript reads the decoded text of a file.
func parseTranscript(content string) (transcript, error) {
	number, end := 0, 0
	for line := range strings.Lines(content) {
		number++
		end += len(line)
		trimmed := strings.TrimSpace(line)
		if trimmed == "" || trimmed[0] == '#' {
			continue
		}
		command, ok := cutCommand(line)
		if !ok {
			break
		}
		if len(command) > longestCommand {
			return transcript{}, fmt.Errorf("line %d: the command line is longer than 128 KiB", number)
		}
		if strings.Count(content, "\n") > mostLines {
			return transcript{}, fmt.Errorf("line %d: a transcript has at most %d lines", mostLines+1, mostLines)
		}
		isTrial := isTrialCommand(command)
		if isTrial {
			command = strings.ReplaceAll(command, "\u00a0", " ") // as from a web page
		}
		words, err := shellquote.Split(command)
		if err != nil {
			return transcript{}, fmt.Errorf("line %d: the command line ends inside a quotation", number)
		}
		head := strings.TrimSuffix(content[:end], "\n") + "\n"
		t := transcript{head: head, args: words[1:], output: splitLines(content[end:]), points: 1}
		if !isTrial {
			err = t.readComments(t.head)
			return t, err
		}
		// A trial has no output, so a "# hidden" counts wherever it stands.
		if err := t.readComments(content); err != nil {
			return t, err
		}
		t.trial, err = t.readTrial()
		return t, err
	}
	return transcript{}, fmt.Errorf("line %d: %w", max(number, 1), errNoTranscript)
}

// cutCommand returns what follows the $ of a line "$ parlor ARGS".
func cutCommand(line string) (command string, ok bool) {
	command, prompted := strings.CutPrefix(strings.Trim(line, " \t\n"), "$")
	words := strings.Fields(command[:min(len(command), longestCommand)])
	return command, prompted && len(words) > 0 && words[0] == "parlor"
}

// These match a comment in lower case. A topic may begin with the same words, so
// each needs a sign such as a colon, or else must be the whole comment.
var (
	hiddenComment = text.Pattern(`^\W*(?:visibility\W+)?hidden(?: test)?(?:\W*|\W+(true|yes|on|1|false|no|off|0)\W*)$`)
	pointsComment = text.Pattern(`^\W*(?:(?:points?|pts)\s*(?:[:=]\s*(.*)|\s(-?\d[\d.,]*))` +
		`|(\d[\d.,]*)\s*(?:points?|pts)\W*)$`)
	mixedComment = text.Pattern(`^\W*(?:hidden(?:\s*[:=(#]|\s+-|\W+(?:points?\W*\d|\d+\s*points?))` +
		`|(?:points?\W*\d+|\d+\s*points?)\W+hidden)`)
)

// readComments sets the topic, the points, and whether the test is hidden.
func (t *transcript) readComments(lines string) error {
	const mostPoints = 1_000_000
	for i, line := range strings.Split(lines, "\n") {
		comment, ok := strings.CutPrefix(strings.TrimSpace(line), "#")
		if !ok {
			continue
		}
		comment = strings.TrimSpace(comment)
		lower := strings.Map(asciiLower, comment)
		hidden := hiddenComment().FindStringSubmatch(lower)
		points := pointsComment().FindStringSubmatch(lower)
		switch {
		case hidden != nil:
			t.hidden = t.hidden || !slices.Contains([]string{"false", "no", "off", "0"}, hidden[1])
		case mixedComment().MatchString(lower):
			return fmt.Errorf(`line %d: %s could be a topic or hide the test; `+
				`write "# hidden" on a line of its own, or reword the topic`, i+1, rules.Quote(comment))
		case points != nil:
			value := strings.Join(points[1:], "")
			t.points, ok = rules.ParseNumber(value)
			if !ok || t.points < 0 || t.points > mostPoints {
				return fmt.Errorf("line %d: the points are %s, and must be a whole number from 0 to %d",
					i+1, rules.Quote(value), mostPoints)
			}
		case t.topic == "":
			t.topic = comment
		}
	}
	return nil
}

// asciiLower also turns other alphabets into _, which \W does not take for punctuation.
func asciiLower(r rune) rune {
	if r > unicode.MaxASCII && unicode.IsLetter(r) {
		return '_'
	}
	return unicode.ToLower(r)
}

// splitLines returns lines without their trailing spaces, and no blank ones at the end.
// It stops once there are more than any transcript has.
func splitLines(output string) []string { return firstLines(output, mostLines) }

// allLines is splitLines for a pair, which may have any number.
func allLines(output string) []string { return firstLines(output, len(output)) }

// firstLines is splitLines, stopping once there are more than most.
func firstLines(output string, most int) []string {
	output = strings.TrimRightFunc(output, unicode.IsSpace)
	lines := make([]string, 0, min(strings.Count(output, "\n"), most)+1)
	for _, line := range rules.Lines(output) {
		lines = append(lines, line)
		if len(lines) > most {
			break
		}
	}
	return lines
}

// cutPrompt splits a line into a prompt, up to its colon, and what was typed there.
func cutPrompt(line string) (prompt, typed string, ok bool) {
	colon := strings.IndexByte(line, ':')
	if !strings.HasPrefix(line, "Input ") || colon < 0 {
		return "", "", false
	}
	prompt = line[:colon+1]
	typed, spaced := strings.CutPrefix(line[colon+1:], " ")
	return prompt, typed, spaced || typed == ""
}

// script returns the typed lines. A prompt with none is where the input ended.
func (t transcript) script() string {
	if t.talk != nil {
		return t.talk.input
	}
	var script strings.Builder
	for _, line := range t.output {
		if _, typed, ok := cutPrompt(line); ok && typed != "" {
			script.WriteString(typed + "\n")
		}
	}
	return script.String()
}

// endsAtPrompt reports whether the input runs out, so that a program must notice its end.
func (t transcript) endsAtPrompt() bool {
	if t.talk != nil {
		return t.talk.endsAtPrompt
	}
	if len(t.output) == 0 {
		return false
	}
	_, typed, ok := cutPrompt(t.output[len(t.output)-1])
	return ok && typed == ""
}

// ownFiles returns the files that hold the test itself.
func (t transcript) ownFiles() []string {
	if t.pair != nil {
		return []string{t.path, t.pair.outputPath}
	}
	return []string{t.path}
}

// namedFiles returns the files beside the transcript that a word of its command
// line or its input names, such as its board. It needs no replay, and so may give too many.
func (t transcript) namedFiles() []string {
	var files []string
	words := slices.Concat(t.args, strings.Fields(t.script()))
	slices.Sort(words)
	for _, word := range slices.Compact(words) {
		if strings.HasPrefix(word, "--") {
			_, word, _ = strings.Cut(word, "=")
		}
		path := filepath.Join(filepath.Dir(t.path), word)
		if isPlainFile(path) {
			files = append(files, path)
		}
	}
	return files
}

// lineNumber returns where in the file a line of the output stands.
func (t transcript) lineNumber(index int) int {
	if t.talk != nil {
		return t.talk.linesLostAbove(index) + index + 1
	}
	return t.commandLine() + index + 1
}

// commandLine returns the number of the line "$ parlor ARGS".
func (t transcript) commandLine() int { return strings.Count(t.head, "\n") }

func readTranscript(path string) (transcript, error) {
	content, err := textfile.Read(path)
	if err != nil {
		return transcript{}, err
	}
	t, err := parseTranscript(content)
	if err != nil {
		return transcript{}, textfile.Error(path, err)
	}
	t.path = path
	return t, nil
}
