// Package gradebook gives a class's marks and feedback back, in the forms that its own system imports.
package gradebook

import (
	"errors"
	"strconv"

	"parlor/internal/course/class"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// An Assignment is what the marks are for.
type Assignment struct {
	Title     string
	MaxPoints int
}

// A Mark is one student's result.
type Mark struct {
	Student  class.Student
	Points   int
	Unmarked bool // the teacher must look at this one
}

// A Book knows where each mark and each file of feedback goes.
type Book struct {
	assignment Assignment
	system     class.System
	worksheet  *worksheet       // nil if none was given
	rows       map[string][]row // of the worksheet, by the name of the hand-in that they share
	warn       func(message string)
}

// ErrNeedsWorksheet says why no marks can be written for Moodle.
var ErrNeedsWorksheet = errors.New("--gradebook needs --worksheet for Moodle, whose download does not say " +
	`if a number is a student's or a group's; get it with the assignment's "Download grading worksheet"`)

// Open reads the worksheet, if there is one, and finds each hand-in in it. That may
// settle whose a file of the download is. The messages to warn are safe to show.
func Open(download *class.Class, a Assignment, worksheetPath string, warn func(message string)) (*Book, error) {
	b := &Book{assignment: a, system: download.System, warn: warn}
	if worksheetPath == "" {
		return b, nil
	}
	sheet, err := spreadsheet.ReadSheet(worksheetPath)
	if err != nil {
		return nil, err
	}
	return b, textfile.Error(worksheetPath, b.use(sheet, download))
}

// TakesMarks reports whether CSV can write a file that the system will read rightly.
func (b *Book) TakesMarks() bool { return b.system != class.Moodle || b.worksheet != nil }

// CSV returns the file to import, and warns of the marks that the import will not place.
func (b *Book) CSV(marks []Mark) string {
	switch {
	case b.worksheet != nil:
		return b.filledWorksheet(marks)
	case b.system == class.Canvas:
		return spreadsheet.CSV(b.canvasRows(marks))
	}
	rows := [][]string{{"student", "points", "max_points"}}
	for _, m := range marks {
		rows = append(rows, []string{spreadsheet.Text(m.Student.Name), m.points(), b.assignment.maxPoints()})
	}
	return spreadsheet.CSV(rows)
}

func (m Mark) points() string {
	if m.Unmarked {
		return ""
	}
	return strconv.Itoa(m.Points)
}

func (a Assignment) maxPoints() string { return strconv.Itoa(a.MaxPoints) }

// warnOf gives one warning for any number of students, whose names stand between its two parts.
func (b *Book) warnOf(before string, names []string, after string) {
	if len(names) > 0 {
		b.warn(before + spreadsheet.Printable(text.List(names, "and")) + after)
	}
}
