package grade

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/internal/textfile"
)

// A terminal shows what is typed, and some programs print it again so that a pipe shows the
// same. Either a pair's output or a program may have that echo when the other has none.
// It is taken out of the one that has it, and all else is judged as usual.

// An echoRule says where a typed line may stand in an output.
type echoRule int

const (
	afterPrompt echoRule = iota // on the prompt's line, or alone beneath a line of words
	anywhere                    // also alone with no prompt
)

// An unechoed output has lost its echo, so what followed a typed line is on the prompt's line.
type unechoed struct {
	lines []string
	reads []place // where each typed line stood; empty if the output has no echo
}

// setEchoAside returns the exercise and the attempt as they are most alike: as they are, or with one's echo dropped.
func (e exercise) setEchoAside(a attempt) (exercise, attempt) {
	if e.talk == nil || a.mismatch == nil {
		return e, a
	}
	t := *e.talk
	t.typed = typedLines(t.input)
	t.reads = t.findReads(e.output)
	e.talk = &t
	ofProgram := t.dropProgramsEcho(textfile.Decode(a.Stdout), e.output)
	ofFile := dropEcho(t.output, t.typed, a.lines, afterPrompt)
	switch {
	case ofProgram.isNearer(e.output, a.lines) && len(ofProgram.reads) > len(ofFile.reads):
		t.programEchoes = true
		a.lines = ofProgram.lines
	case ofFile.isNearer(a.lines, e.output):
		t.outputEchoes = true
		t.reads = [][]place{ofFile.reads}
		e.output = ofFile.lines
	}
	a.mismatch = e.differ(a.lines, e.comparison)
	return e, a
}

// linesOf returns the lines of what a program printed.
func (e exercise) linesOf(stdout []byte) []string {
	output := textfile.Decode(stdout)
	if e.talk == nil {
		return splitLines(output)
	}
	if e.talk.programEchoes {
		if echo := e.talk.dropProgramsEcho(output, e.output); len(echo.reads) > 0 {
			return echo.lines
		}
	}
	return firstLines(output, len(e.output)+mostLines)
}

func (t *talk) dropProgramsEcho(output string, expected []string) unechoed {
	// With no prompts to go by, an echo is all of the input, or else is spread through the output.
	echo := dropEcho(output, t.typed, expected, anywhere)
	isSpread := len(echo.reads) > 0 && echo.reads[0].line != echo.reads[len(echo.reads)-1].line
	if isSpread || len(echo.reads) == len(t.typed) {
		return echo
	}
	return dropEcho(output, t.typed, expected, afterPrompt)
}

func typedLines(input string) []string {
	var lines []string
	for line := range strings.Lines(input) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

// dropEcho takes the typed lines out of an output, in their order. It leaves a line that the other output has too.
func dropEcho(output string, typed, other []string, rule echoRule) unechoed {
	var u unechoed
	peer := peerLines{lines: other}
	prompts := "" // those of the line so far
	belowPrompt, alone := false, false
	for line := range strings.Lines(strings.TrimRightFunc(output, unicode.IsSpace)) {
		if len(u.lines) > len(other)+mostLines {
			break
		}
		line = strings.TrimSuffix(line, "\n")
		if len(u.reads) < len(typed) {
			prompt, isEcho := cutEcho(line, typed[len(u.reads)], len(u.reads) == 0)
			if isEcho && (prompt != "" || belowPrompt || rule == anywhere) && !peer.has(u.lines, prompts+line) {
				alone = alone || prompt == ""
				prompts += prompt
				u.reads = append(u.reads, place{line: len(u.lines), used: len(strings.TrimRight(prompts, " "))})
				belowPrompt = false
				continue
			}
			// Of an echo and an answer that are the same, it is the second that is dropped.
			belowPrompt = mayBePrompt(line) || belowPrompt && (isEcho || line == "")
		}
		u.lines = append(u.lines, strings.TrimRightFunc(prompts+line, unicode.IsSpace))
		prompts = ""
	}
	// With nothing after it, as in "Reversed: abba", or once on a line of its own, it is more likely an answer.
	if len(u.reads) == 0 || u.reads[0].line == len(u.lines) || alone && len(u.reads) == 1 {
		return unechoed{}
	}
	u.lines = append(u.lines, strings.TrimRightFunc(prompts, unicode.IsSpace))
	for len(u.lines) > 0 && u.lines[len(u.lines)-1] == "" {
		u.lines = u.lines[:len(u.lines)-1]
	}
	return u
}

func mayBePrompt(line string) bool {
	return strings.ContainsFunc(line, unicode.IsLetter) || endsAsPrompt(strings.TrimSpace(line))
}

// cutEcho returns what stands before a typed line at the end of a line of output, if that could be a prompt.
// Only a program that has echoed before may join it to a word, as in "Press a keyq".
func cutEcho(line, typed string, isFirst bool) (prompt string, isEcho bool) {
	if typed == "" {
		return line, line == "" || strings.HasSuffix(line, " ") || endsAsPrompt(line) || strings.HasSuffix(line, "...")
	}
	prompt, isEcho = strings.CutSuffix(strings.TrimRightFunc(line, unicode.IsSpace), typed)
	last, _ := utf8.DecodeLastRuneInString(prompt)
	lastMark, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(prompt))
	isPartOfNumber := unicode.IsDigit(lastMark) || last == '-'
	isPartOfWord := isFirst && unicode.IsLetter(last)
	return prompt, isEcho && !isPartOfNumber && !isPartOfWord
}

// peerLines are the output that another is to be compared with.
type peerLines struct {
	lines  []string
	agreed int             // how many the other is known to begin with
	all    map[string]bool // made once the two have parted
}

// loosely folds a line so that no slip hides it.
var loosely = comparison{ignoreSpace: true, ignoreCase: true}.fold

// has reports whether a line is the peer's next after those before it, or, once the two have parted, any of its lines.
func (p *peerLines) has(before []string, line string) bool {
	for p.all == nil && p.agreed < len(before) {
		if p.agreed == len(p.lines) || loosely(p.lines[p.agreed]) != loosely(before[p.agreed]) {
			p.all = setOf(p.lines)
		}
		p.agreed++
	}
	if p.all != nil {
		return p.all[loosely(line)]
	}
	return p.agreed < len(p.lines) && loosely(p.lines[p.agreed]) == loosely(line)
}

func setOf(lines []string) map[string]bool {
	set := map[string]bool{}
	for _, line := range lines {
		set[loosely(line)] = true
	}
	return set
}

// isNearer reports whether an output has more in common with another now than it had with its echo.
func (u unechoed) isNearer(other, echoed []string) bool {
	return len(u.reads) > 0 && unshared(u.lines, other) < unshared(echoed, other)
}

// unshared counts the lines that only one of two outputs has.
func unshared(a, b []string) int {
	surplus := map[string]int{}
	for _, line := range a {
		surplus[loosely(line)]++
	}
	for _, line := range b {
		surplus[loosely(line)]--
	}
	count := 0
	for _, lines := range surplus {
		count += max(lines, -lines)
	}
	return count
}
