package grade

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/text"
)

// A group is failures that have one cause.
type group struct {
	example result // one whose details may be shown
	size    int
}

// groups returns the causes that explain many of a program's failures, the
// largest first. Slips are left out, as they have words of their own.
func (s suite) groups() []group {
	const many = 3
	byCause := map[string]*group{}
	var all []*group
	for _, r := range s.faults() {
		g := byCause[r.failure.cause]
		if g == nil {
			g = &group{example: r}
			byCause[r.failure.cause] = g
			all = append(all, g)
		}
		if g.example.failure.withheld {
			g.example = r
		}
		g.size++
	}
	var groups []group
	for _, g := range all {
		f := g.example.failure
		if f.beforeTests || g.size >= many && !f.withheld {
			groups = append(groups, *g)
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return b.size - a.size })
	return groups
}

// faults returns the results that failed for more than slips.
func (s suite) faults() []result {
	return slices.DeleteFunc(slices.Clone(s.results), func(r result) bool {
		return r.failure == nil || len(r.slips) > 0
	})
}

// heading is the line that stands for all the failures of a group.
func (g group) heading(tests int) string {
	f := g.example.failure
	switch {
	case f.beforeTests, g.size == tests && f.reason != wrongOutput && f.mismatch == nil:
		return fmt.Sprintf("FAIL every test: %s\n", f.message)
	case g.size == tests:
		return fmt.Sprintf("FAIL every test in the same way as %s: %s\n", g.example.path, f.message)
	}
	return fmt.Sprintf("FAIL %d tests in the same way as %s: %s\n", g.size, g.example.path, f.message)
}

// slipAdvice says each of the program's slips once, with its cure and its cost.
func (s suite) slipAdvice() string {
	var advice strings.Builder
	for i, c := range s.charges() {
		opening := "Also, "
		if i == 0 {
			opening = s.howMuchWasRight() + ", but "
		}
		example := s.exampleOf(c.slipID)
		fmt.Fprintf(&advice, "%s%s (%s).\n", opening, example.advice(), s.price(c))
		advice.WriteString(indent(example.details()))
	}
	return advice.String()
}

func (s suite) howMuchWasRight() string {
	faults := len(s.faults())
	if faults == 0 {
		return "Every output was right"
	}
	return fmt.Sprintf("The output was right in %d of %d tests", len(s.results)-faults, len(s.results))
}

func (s suite) price(c charge) string {
	if s.slipCost == nil {
		return "this fails " + text.Count(c.tests, "test")
	}
	return "this costs " + text.Count(c.cost, "point")
}

// exampleOf returns a slip that the program made, with details if any test may show them.
func (s suite) exampleOf(id slipID) slip {
	bare := slip{slipID: id}
	for _, r := range s.results {
		example, ok := r.slipOf(id)
		if ok && example != bare {
			return example
		}
	}
	return bare
}

// advice names a slip and its cure.
func (s slip) advice() string {
	switch s.kind {
	case exitStatus:
		if s.status == 0 {
			return "the exit status was not 0: end main with return 0"
		}
		return fmt.Sprintf("the exit status was %d: end main with return 0", s.status)
	case endOfInput:
		if s.extra != "" {
			return "the program printed more at the end of its input: test each read, and print no more at the end"
		}
		return "the program did not stop at the end of its input: test each read, and exit with status 0 at the end"
	case otherWording:
		return "the wording differed: copy the text exactly"
	case letterCase:
		return "the letter case differed: copy the capitals exactly"
	default:
		return "the spacing differed: copy the spaces and blank lines exactly"
	}
}

// details returns the lines that show where a slip is.
func (s slip) details() string {
	switch {
	case s.mismatch != nil:
		return contrast(s.mismatch.ownLines()) + "\n"
	case s.expected != "" && s.actual != "":
		return contrast(s.expected, s.actual) + "\n"
	case s.onStderr:
		return `it printed "` + s.expected + `" on stderr; print it on stdout` + "\n"
	case s.expected != "":
		return `it left out "` + s.expected + `"` + "\n"
	case s.actual != "":
		return `it added "` + s.actual + `"` + "\n"
	case s.extra != "":
		return contrast(endOfOutput, s.extra) + "\n"
	case s.stderr != "":
		return "stderr: " + s.stderr + "\n"
	}
	return ""
}

// contrast words the difference between two lines, either of which may be the end of the output.
func contrast(expected, actual string) string {
	switch endOfOutput {
	case expected:
		return `expected nothing more, not "` + actual + `"`
	case actual:
		return `expected "` + expected + `", but the output ended`
	}
	return `expected "` + expected + `", not "` + actual + `"`
}

// ownLines returns the two lines without what was typed, and without the prompts before a line that is none.
func (m *mismatch) ownLines() (expected, actual string) {
	if prompt, _, ok := cutPrompt(m.expected); ok {
		return prompt + " ", m.actual
	}
	return m.expected, withoutPrompts(m.actual)
}
