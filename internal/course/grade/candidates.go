package grade

import (
	"context"
	"fmt"
	"io"
	"slices"

	"parlor/internal/course/class"
	"parlor/internal/text"
)

// hasPublicTests reports whether a hand-in's programs can be compared. On hidden tests, the
// choice would tell of them, and differ from the one that its student saw.
func (c *checker) hasPublicTests() bool {
	return slices.ContainsFunc(c.transcripts, func(t transcript) bool { return !t.hidden })
}

// chooseAmongCandidates returns, of the programs that a hand-in could be, the one to mark.
func (c *checker) chooseAmongCandidates(
	ctx context.Context, student class.Student, work class.Program, tests []test,
) (class.Program, error) {
	if len(work.Others) == 0 {
		return work, nil
	}
	candidates := append([]class.Program{work}, work.Others...)
	var programs []program
	for _, candidate := range candidates {
		programs = append(programs, c.programOf(student, candidate))
	}
	suites, err := c.runPublicQuietly(ctx, programs, tests)
	if err != nil {
		return class.Program{}, err
	}
	best := 0
	var outcomes []string
	for i, s := range suites {
		if tallyOf(s).points > tallyOf(suites[best]).points {
			best = i
		}
		outcome := fmt.Sprintf("%d%%", tallyOf(s).percent())
		if isUnbuilt(candidates[i]) {
			outcome = "not built"
		}
		outcomes = append(outcomes, fmt.Sprintf("%s (%s)", candidates[i].Start, outcome))
	}
	// A poor program beside one that does not build may well be a draft of it.
	if unbuilt := slices.IndexFunc(candidates, isUnbuilt); unbuilt >= 0 && tallyOf(suites[best]).percent() < 50 {
		best = unbuilt
	}
	chosen := candidates[best]
	note := fmt.Sprintf("tried %s on the public tests, and took %s", text.List(outcomes, "and"), chosen.Start)
	chosen.Notes = append(slices.Clone(chosen.Notes), note)
	return chosen, nil
}

func isUnbuilt(p class.Program) bool { return len(p.Command) == 0 }

// runPublicQuietly runs programs on the tests that are not hidden, and reports nothing.
func (c *checker) runPublicQuietly(ctx context.Context, programs []program, tests []test) ([]suite, error) {
	quiet := *c
	quiet.stdout = io.Discard
	quiet.transcripts = nil
	var public []test
	for i, t := range c.transcripts {
		if !t.hidden {
			quiet.transcripts = append(quiet.transcripts, t)
			public = append(public, tests[i])
		}
	}
	return quiet.runPrograms(ctx, programs, public)
}
