package grade

import (
	"strings"

	"parlor/internal/course/wording"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// mostReworded is the room of the largest output that may have slips of wording.
// It bounds memory, as the printouts of a whole class may be held at once.
const mostReworded = 1 << 20

// A printout is what a program printed in one test. It is kept until all its tests
// have run, since only then can a fixed wording be told from a wrong answer.
type printout struct {
	want       []string
	comparison comparison
	got        string
	// judgeMended is findSlips, for the output with its edits undone. It is nil if the test passed.
	judgeMended func(wording.Mended) (slips []slip, beneath *failure)
}

func (e exercise) mayBeReworded() bool {
	return e.room() <= mostReworded && (e.pair == nil || e.pair.held)
}

func (e exercise) rightPrintout() printout {
	if !e.mayBeReworded() {
		return printout{}
	}
	return printout{want: e.output, comparison: e.comparison}
}

// printoutOf keeps only what is needed to judge a failed attempt again.
func (e exercise) printoutOf(a attempt) printout {
	const roomForAdditions = 16 << 10
	if !e.mayBeReworded() {
		return printout{}
	}
	p := e.rightPrintout()
	got := strings.Join(a.lines, "\n")
	p.got = strings.Clone(got[:min(len(got), e.room()+roomForAdditions)])
	a.Stdout, a.lines = nil, nil
	judge := exercise{transcript: e.transcript, comparison: e.comparison, status: e.status}
	p.judgeMended = func(mended wording.Mended) ([]slip, *failure) {
		a.lines = splitLines(mended.Text)
		return judge.findSlips(a, lists.Map(mended.Slips, a.wordingSlip))
	}
	return p
}

func (p printout) output() wording.Output {
	return wording.Output{Want: lists.Map(p.want, p.comparison.expectedLine), Got: p.got, Right: p.judgeMended == nil}
}

func (c comparison) expectedLine(line string) wording.Line {
	if prompt, typed, ok := cutPrompt(line); ok && c.optionalEcho {
		return wording.Line{Text: prompt, Prompt: true, Typed: typed}
	}
	if c.anyError && strings.HasPrefix(line, "Error:") {
		return wording.Line{Text: "Error:", AnyEnd: true}
	}
	return wording.Line{Text: line}
}

func (a attempt) wordingSlip(s wording.Slip) slip {
	firstLine, more, _ := strings.Cut(strings.TrimSpace(s.Actual), "\n")
	actual := clip(firstLine, 0)
	if more != "" {
		actual += " ..."
	}
	found := slip{slipID: slipID{kind: otherWording, edit: s.Edit}, expected: text.Escape(s.Expected), actual: actual}
	found.onStderr = actual == "" && s.Expected != "" && strings.Contains(textfile.Decode(a.Stderr), s.Expected)
	return found
}

// mendWording judges again each output that has slips of wording.
func (s *suite) mendWording() {
	outputs := lists.Map(s.results, func(r result) wording.Output { return r.printout.output() })
	for i, mended := range wording.Mend(outputs) {
		r := &s.results[i]
		if len(mended.Slips) > 0 {
			r.slips, r.beneathSlips = r.printout.judgeMended(mended)
		}
		r.printout = printout{}
	}
}
