package grade

import (
	"path/filepath"

	"parlor/internal/course/class"
	"parlor/internal/course/gradebook"
)

// openGradebook finds out, before any program runs, whether the marks can be given back.
func (c *checker) openGradebook(download *class.Class) (err error) {
	assignment := gradebook.Assignment{Title: c.title(), MaxPoints: c.maxPoints()}
	c.book, err = gradebook.Open(download, assignment, c.Worksheet, c.warn)
	if err == nil && c.Gradebook != "" && !c.book.TakesMarks() {
		return gradebook.ErrNeedsWorksheet
	}
	return err
}

// gradebook returns the marks as the class's own system imports them.
func (c *checker) gradebook(r report) string {
	var marks []gradebook.Mark
	for _, s := range r.suites {
		marks = append(marks, gradebook.Mark{Student: s.student, Points: tallyOf(s).points, Unmarked: s.unmarked != ""})
	}
	return c.book.CSV(marks)
}

// title is the name of the assignment's folder.
func (c *checker) title() string {
	dir := fromRealWorkingFolder(c.paths[0])
	if !isFolder(dir) {
		dir = filepath.Dir(dir)
	}
	if name := filepath.Base(dir); name != "public" && name != "hidden" {
		return name
	}
	return filepath.Base(filepath.Dir(filepath.Clean(dir)))
}
