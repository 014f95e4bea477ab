package grade

import (
	"strings"

	"parlor/internal/course/wording"
	"parlor/internal/lists"
	"parlor/internal/text"
)

// A printout is what a program printed in one test. It is kept until all its tests
// have run, since only then can a fixed wording be told from a wrong answer.
type printout struct {
	wording.Output
	// judgeMended is findSlips, for the output with its edits undone.
	judgeMended func(wording.Mended) (slips []slip, beneath *failure)
}

// expectedLines returns the output that a test expects, as package wording takes it.
func (t transcript) expectedLines(c comparison) []wording.Line {
	return lists.Map(t.output, func(line string) wording.Line {
		if prompt, typed, ok := cutPrompt(line); ok && c.optionalEcho {
			return wording.Line{Text: prompt, Prompt: true, Typed: typed}
		}
		if c.anyError && strings.HasPrefix(line, "Error:") {
			return wording.Line{Text: "Error:", AnyEnd: true}
		}
		return wording.Line{Text: line}
	})
}

func (e exercise) rightPrintout() printout {
	return printout{Output: wording.Output{Want: e.expected, Right: true}}
}

// printoutOf keeps little more of a failed attempt's output than could be right, as a whole class's are held at once.
func (e exercise) printoutOf(a attempt) printout {
	const roomForAdditions = 16 << 10
	got := strings.Join(a.lines, "\n")
	got = strings.Clone(got[:min(len(got), e.room()+roomForAdditions)])
	a.Stdout, a.lines = nil, nil
	judgeMended := func(mended wording.Mended) ([]slip, *failure) {
		a.lines = splitLines(mended.Text)
		return e.findSlips(a, lists.Map(mended.Slips, wordingSlip))
	}
	return printout{Output: wording.Output{Want: e.expected, Got: got}, judgeMended: judgeMended}
}

func wordingSlip(s wording.Slip) slip {
	firstLine, more, _ := strings.Cut(strings.TrimSpace(s.Actual), "\n")
	actual := clip(firstLine, 0)
	if more != "" {
		actual += " ..."
	}
	return slip{slipID: slipID{kind: otherWording, edit: s.Edit}, expected: text.Escape(s.Expected), actual: actual}
}

// mendWording judges again each output that has slips of wording.
func (s *suite) mendWording() {
	outputs := lists.Map(s.results, func(r result) wording.Output { return r.printout.Output })
	for i, mended := range wording.Mend(outputs) {
		r := &s.results[i]
		if len(mended.Slips) > 0 {
			r.slips, r.beneathSlips = r.printout.judgeMended(mended)
		}
		r.printout = printout{}
	}
}
