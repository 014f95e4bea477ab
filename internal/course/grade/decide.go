package grade

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/course/class"
	"parlor/internal/course/decisions"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// earnedNothing begins the cause of a hand-in that was tested, and has no mark.
const earnedNothing = "it earned nothing"

// readDecisions gives each student the main file that the teacher has named. It comes before keepOnly,
// as the file has rows for the whole class.
func (c *checker) readDecisions(download *class.Class) (err error) {
	if c.Decisions == "" {
		return nil
	}
	if isStream(c.Decisions) {
		return textfile.Error(c.Decisions, errors.New("--decisions needs a file that it can read and add to"))
	}
	c.roster = slices.Clone(download.Students)
	c.decisions, err = decisions.Read(c.Decisions, c.roster)
	if err != nil {
		return err
	}
	for i, student := range download.Students {
		d := c.decisions[student.Name]
		download.Students[i].Main = d.Main
		if d.Points != nil && *d.Points > c.maxPoints() {
			c.warn(fmt.Sprintf("--decisions gives %s %d of %d points", spreadsheet.Printable(student.Name), *d.Points, c.maxPoints()))
		}
	}
	return c.askTeacher(report{}) // makes the file, so that no program can
}

// keepOnly leaves the students whom --only names, if it names any.
func (c *checker) keepOnly(download *class.Class) error {
	if len(c.Only) == 0 {
		return nil
	}
	wanted := map[string]bool{}
	for _, nameOrID := range c.Only {
		student, err := class.Find(download.Students, nameOrID)
		if err != nil {
			return fmt.Errorf("--only: %w", err)
		}
		wanted[student.Name] = true
	}
	isWanted := func(s class.Student) bool { return wanted[s.Name] }
	download.Students = lists.Filter(slices.Values(download.Students), isWanted)
	return nil
}

// decided returns a program with what the teacher has said of its mark.
func (p program) decided(d decisions.Decision) program {
	p.decision = d
	switch {
	case d.Points != nil:
		p.failIfUnclear()
		p.notes = append(slices.Clone(p.notes), "the teacher gave "+text.Count(*d.Points, "point"))
	case d.Penalty > 0:
		p.notes = append(slices.Clone(p.notes), "the teacher took "+text.Count(d.Penalty, "point")+" off")
	}
	return p
}

// withholdZero gives no mark to a student who earned nothing. The cause may be
// parlor's, this machine's or the student's, and only the teacher can tell.
func (s *suite) withholdZero() {
	earned := tallyOf(suite{results: s.results, slipCost: s.slipCost, outOf: s.outOf})
	if earned.points > 0 || earned.maxPoints == 0 || s.decision.Points != nil {
		return
	}
	s.wasTested = true
	s.unmarked = earnedNothing + ": " + s.withoutSecrets().mainCause()
}

// mainCause says in one line why most of the points were lost.
func (s suite) mainCause() string {
	faults := s.faults()
	if len(faults) == 0 {
		return s.exampleOf(s.charges()[0].slipID).advice()
	}
	example := faults[max(slices.IndexFunc(faults, func(r result) bool { return !r.failure.withheld }), 0)]
	if groups := s.groups(); len(groups) > 0 {
		example = groups[0].example
	}
	f := example.failure
	message := f.message
	if f.reason == wrongOutput {
		message = verdicts[wrongOutput] // the number of a line means nothing without its test
	}
	return strings.ReplaceAll(strings.TrimSpace(message+"\n"+f.briefDetails()), "\n", "; ")
}

// askTeacher adds the students who have no mark to the file of --decisions.
func (c *checker) askTeacher(r report) error {
	var questions []decisions.Question
	for _, s := range r.suites {
		if s.unmarked != "" {
			questions = append(questions, decisions.Question{Student: s.student, Why: s.unmarked})
		}
	}
	return decisions.Ask(c.Decisions, c.roster, questions)
}

// nextStep tells the teacher how to settle the students who have no mark, or is "".
func (c *checker) nextStep(r report) string {
	unmarked := len(lists.Filter(slices.Values(r.suites), func(s suite) bool { return s.unmarked != "" }))
	if unmarked == 0 {
		return ""
	}
	step := "run this again with --decisions decisions.csv, and fill in that file"
	if c.Decisions != "" {
		step = "fill in main or points in " + text.Escape(c.Decisions) + ", and run this again"
	}
	return wrapToPage(fmt.Sprintf("No mark yet for %s: %s.\n", text.Count(unmarked, "student"), step))
}
