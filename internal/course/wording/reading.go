package wording

import (
	"slices"
	"strings"
	"unicode"
)

// longestLine is the most bytes of a line that is taken for fixed text.
const longestLine = 240

// A position is how far a reading has got: the next expected line, and the next byte of the output.
type position struct{ line, offset int }

// A reading follows an output along the expected lines, and allows for some edits.
type reading struct {
	test
	edits          []edit
	anyPunctuation bool // allows for that too, with no edit given

	position
	lastPrompt position // where the line before began, if it was a prompt; or else position
	uses       []use
	printed    []line // as they were expected
	mended     []byte

	// Blank lines go with the added or missing line beside them. One of each together
	// would be a rewording, free of its limits, so neither may follow the other.
	justAdded, justLeftOut bool
}

func (r *reading) rest() string { return r.got[r.offset:] }

// restOfLine has no line end.
func (r *reading) restOfLine() string {
	text, _, _ := strings.Cut(r.rest(), "\n")
	return text
}

// take moves past some bytes of the output, and returns them.
func (r *reading) take(length int) string {
	taken := r.rest()[:min(length, len(r.rest()))]
	r.offset += len(taken)
	return taken
}

func (r *reading) takeLine() string { return r.take(len(r.restOfLine()) + 1) }

func (r *reading) takeBlankLines() string {
	start := r.offset
	for r.rest() != "" && isBlank(r.restOfLine()) {
		r.takeLine()
	}
	return r.got[start:r.offset]
}

func (r *reading) write(text string) { r.mended = append(r.mended, text...) }

func (r *reading) isFinished() bool {
	return r.line == len(r.want) && (r.rest() == "" || r.hasOpenEnd())
}

// readTo reads until an expected line, or until it meets a fault.
func (r *reading) readTo(end int) {
	for {
		start := r.position
		wantedBlanks := r.passBlankWanted()
		blanks := r.takeBlankLines()
		for !r.justLeftOut && r.passAddition() {
			r.takeBlankLines()
		}
		leftOut := r.line < len(r.want) && !r.justAdded && r.isLeftOut(r.want[r.line])
		if r.justAdded || r.justLeftOut || leftOut {
			blanks = wantedBlanks
		}
		r.write(blanks)
		r.justAdded, r.justLeftOut = false, leftOut
		if r.line >= min(end, len(r.want)) || !r.readLine(r.want[r.line]) {
			return
		}
		r.line++
		r.lastPrompt = r.position
		if r.want[r.line-1].Prompt {
			r.lastPrompt = start
		}
	}
}

func (r *reading) passBlankWanted() string {
	start := r.line
	for r.line < len(r.want) && r.want[r.line].flat == "" {
		r.line++
	}
	return strings.Repeat("\n", r.line-start)
}

func (r *reading) passAddition() bool {
	for _, e := range r.edits {
		if !e.isAddition() {
			continue
		}
		length, ok := cutFlat(r.rest(), e.to)
		after, _, _ := strings.Cut(r.rest()[length:], "\n")
		if ok && isBlank(after) {
			r.uses = append(r.uses, use{edit: e, actual: r.take(length)})
			r.takeLine()
			r.justAdded = true
			return true
		}
	}
	return false
}

// isLeftOut reports whether an edit allows a line to be missing, and it is.
func (r *reading) isLeftOut(want line) bool {
	if !slices.Contains(r.edits, omission(want).edit) {
		return false
	}
	_, isThere := cutFlat(r.restOfLine(), want.flat)
	return !isThere
}

func (r *reading) readLine(want line) bool {
	switch {
	case r.justLeftOut:
		r.uses = append(r.uses, omission(want))
		r.write(want.Text + "\n")
		return true
	case want.Prompt:
		return r.readPrompt(want)
	}
	actual := r.restOfLine()
	if length, ok := cutFlat(actual, want.flat); ok && (want.AnyEnd || isBlank(actual[length:])) {
		r.printed = append(r.printed, want)
		r.write(r.takeLine())
		return true
	}
	if !canReword(want, actual) {
		return false
	}
	u := rewording(want, actual)
	if !slices.Contains(r.edits, u.edit) && !(r.anyPunctuation && onlyPunctuationDiffers(want.Text, actual)) {
		return false
	}
	r.uses = append(r.uses, u)
	r.takeLine()
	r.write(want.Text + "\n")
	return true
}

func canReword(want line, actual string) bool {
	if max(len(want.Text), len(actual)) > longestLine || !isProse(want.Text) {
		return false
	}
	saysSomething := want.Prompt || strings.ContainsFunc(actual, unicode.IsLetter)
	return saysSomething && keepsNumbers(want.Text, actual)
}

// readPrompt takes the longest wording that is there, since a reworded prompt may begin as the expected one does.
func (r *reading) readPrompt(want line) bool {
	length, found := cutFlat(r.restOfLine(), want.flat)
	var reworded edit
	for _, e := range r.edits {
		if e.from != want.shape || e.isOmission() {
			continue
		}
		if n, ok := cutFlat(r.restOfLine(), e.to); ok && n > length {
			length, found, reworded = n, true, e
		}
	}
	if !found {
		return false
	}
	prompt := r.take(length)
	space := ""
	if strings.HasPrefix(r.rest(), " ") {
		space = r.take(1)
	}
	if reworded == (edit{}) {
		r.printed = append(r.printed, want)
		r.write(prompt + space)
	} else {
		r.uses = append(r.uses, use{edit: reworded, expected: want.Text, actual: prompt})
		r.write(want.Text + " ")
	}
	if echo := r.restOfLine(); echo == "" || echo == want.Typed {
		r.write(r.takeLine())
	}
	return true
}
