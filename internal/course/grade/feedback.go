package grade

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/course/class"
	"parlor/internal/course/gradebook"
	"parlor/internal/textfile"
)

// checkFeedbackFolder wants a folder that can be handed back as it is.
func (c *checker) checkFeedbackFolder() error {
	dir := realPath(c.Feedback)
	classPath := realPath(c.Class)
	holdsTest := slices.ContainsFunc(c.transcripts, func(t transcript) bool { return holds(dir, realPath(t.path)) })
	switch {
	case isPlainFile(dir):
		return errors.New("--feedback needs a folder, and this is a file")
	case holdsTest:
		return errors.New("--feedback needs a folder of its own, and this holds tests")
	case holds(dir, classPath):
		return errors.New("--feedback needs a folder of its own, and this holds the class")
	case holds(classPath, dir):
		return errors.New("--feedback needs a folder outside the class, where it would be taken for a student")
	}
	return nil
}

// makeFeedbackFolder is called before any program runs, so that the folder can be hidden from them.
func (c *checker) makeFeedbackFolder() error {
	if c.Feedback == "" {
		return nil
	}
	return textfile.Error(c.Feedback, os.MkdirAll(c.Feedback, 0o777))
}

func (c *checker) feedbackPath(letter gradebook.Letter) string {
	return filepath.Join(c.Feedback, letter.Name)
}

// writeFeedback writes a file for each student. --show-hidden is for the teacher, and does not reach these.
func (c *checker) writeFeedback(r report) error {
	var firstErr error
	var students []class.Student
	for _, s := range r.suites {
		students = append(students, s.student)
		page := s.withoutSecrets().feedback()
		for _, letter := range c.book.Letters(s.student) {
			firstErr = cmp.Or(firstErr, textfile.Write(c.feedbackPath(letter), letter.Content(page), 0o666))
		}
	}
	c.book.WarnOfLetters(students)
	return firstErr
}

// feedback returns the text that one student gets back.
func (s suite) feedback() string {
	var page strings.Builder
	t := tallyOf(s)
	if s.unmarked != "" {
		fmt.Fprintf(&page, "%s: not marked yet\n", s.label())
	} else {
		fmt.Fprintf(&page, "%s: %d of %d points\n", s.label(), t.points, t.maxPoints)
	}
	if s.decision.Comment != "" {
		page.WriteString("\nFrom your teacher: " + s.decision.Comment + "\n")
	}
	if causes := s.commonCauses(); causes != "" {
		page.WriteString("\n" + causes)
	}
	if s.chosen != "" || s.handIn.text() != "" {
		page.WriteString("\n")
	}
	if s.chosen != "" {
		page.WriteString("Marked as " + s.chosen + "\n")
	}
	page.WriteString(s.handIn.text())
	if entries := s.entries(failuresAndTrials); entries != "" {
		page.WriteString("\n" + entries)
	}
	if t.passed > 0 && t.partly == 0 {
		fmt.Fprintf(&page, "\n%d of %d tests passed.\n", t.passed, len(s.results))
	}
	return wrapToPage(page.String())
}
