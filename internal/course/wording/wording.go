// Package wording tells a program's own choice of words from its wrong answers.
//
// It looks for a few fixed edits that mend a program's output in all its tests: a text added,
// a line reworded, or a line left out. Each output first suggests the edits that would explain
// it. Those that could hide a wrong answer are then refused, and the rest are undone.
//
// Letter case and spacing are passed over, and left as they were printed.
package wording

import (
	"slices"
	"strings"
)

// MostEdits is how many different edits are forgiven.
const MostEdits = 4

// A Line is a line that a program should print.
type Line struct {
	Text   string
	Prompt bool   // what is printed next may follow on the same line
	Typed  string // at a prompt; the program may echo it. A last prompt with none may be followed by anything
	AnyEnd bool   // any words may follow the text
}

// An Output is what one test expects of a program, and what it printed.
type Output struct {
	Want  []Line
	Got   string
	Right bool // it needs no mending, so Got may be left out
}

// A Slip is an edit, as it first showed in one output.
type Slip struct {
	Edit     int    // the same in each output that has this edit, from 0 to MostEdits-1
	Expected string // empty if the text was added
	Actual   string // empty if the line was left out
}

// Mended is an output with its edits undone, as far as the first fault that no edit explains.
type Mended struct {
	Text  string
	Slips []Slip
}

// Mend takes all the outputs of one program, and returns each mended. One with no edit gives the zero value.
func Mend(outputs []Output) []Mended {
	mended := make([]Mended, len(outputs))
	if !slices.ContainsFunc(outputs, func(o Output) bool { return !o.Right && o.Got != "" }) {
		return mended
	}
	tests := make([]test, len(outputs))
	for i, o := range outputs {
		tests[i] = newTest(o)
	}
	known := newVocabulary(tests)
	forgiven := known.forgivable(tests)
	for i, t := range tests {
		if t.right || t.got == "" {
			continue
		}
		r := reading{test: t, edits: known.editsIn(i, forgiven)}
		r.readTo(len(t.want))
		if len(r.uses) > 0 {
			mended[i] = Mended{Text: string(r.mended) + r.rest(), Slips: firstOfEach(r.uses, forgiven)}
		}
	}
	return mended
}

func firstOfEach(uses []use, forgiven []habit) []Slip {
	var slips []Slip
	for _, u := range uses {
		number := forgiven[slices.IndexFunc(forgiven, func(h habit) bool { return h.edit == u.edit })].slip
		if !slices.ContainsFunc(slips, func(s Slip) bool { return s.Edit == number }) {
			slips = append(slips, Slip{Edit: number, Expected: u.expected, Actual: u.actual})
		}
	}
	return slips
}

// A test is an Output made ready for reading.
type test struct {
	want  []line
	got   string
	right bool
}

// A line is a Line with the forms by which it is compared.
type line struct {
	Line
	flat  string
	shape string // lines that differ only in their numbers share one, and are reworded together
}

func newLine(l Line) line {
	flat := flatten(l.Text)
	if l.Prompt {
		return line{Line: l, flat: flat, shape: flat}
	}
	return line{Line: l, flat: flat, shape: shapeOf(l.Text)}
}

func newTest(o Output) test {
	t := test{want: make([]line, len(o.Want)), got: o.Got, right: o.Right}
	if t.got != "" && !strings.HasSuffix(t.got, "\n") {
		t.got += "\n" // a line that was left out may have to follow
	}
	for i, l := range o.Want {
		t.want[i] = newLine(l)
	}
	return t
}

// hasOpenEnd reports whether the input runs out. What a program prints after that is no matter of wording.
func (t test) hasOpenEnd() bool {
	if len(t.want) == 0 {
		return false
	}
	last := t.want[len(t.want)-1]
	return last.Prompt && last.Typed == ""
}

// An edit is one way in which a program departs from the expected text.
type edit struct {
	from string // the shape of a reworded line, the flat text of one left out, or empty for an addition
	to   string // what stands in its place, flat; empty for a line left out
}

func (e edit) isAddition() bool { return e.from == "" }

func (e edit) isOmission() bool { return e.to == "" }

// A use is an edit at one place, with the two texts as they stand there.
type use struct {
	edit
	expected, actual string
}

func addition(actual string) use {
	return use{edit: edit{to: flatten(actual)}, actual: actual}
}

func omission(want line) use {
	return use{edit: edit{from: want.flat}, expected: want.Text}
}

func rewording(want line, actual string) use {
	to := flatten(actual)
	if want.shape != want.flat {
		to = shapeOf(actual)
	}
	return use{edit: edit{from: want.shape, to: to}, expected: want.Text, actual: actual}
}
