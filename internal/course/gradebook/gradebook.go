// Package gradebook writes a class's marks in the form that its own system imports.
package gradebook

import (
	"cmp"
	"slices"
	"strconv"

	"parlor/internal/course/class"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/text"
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

// CSV returns the file to import, and warnings of the marks that the import will not place.
func CSV(system class.System, a Assignment, marks []Mark) (content string, warnings []string) {
	switch system {
	case class.Canvas:
		return spreadsheet.CSV(canvasRows(a, marks)), warnOfMissingIDs(system, marks)
	case class.Moodle:
		return spreadsheet.CSV(moodleRows(a, marks)), append(warnOfMissingIDs(system, marks), warnOfGroups(marks)...)
	}
	return spreadsheet.CSV(plainRows(a, marks)), nil
}

// canvasRows follows Canvas's gradebook export. Its importer wants Section as the last
// column before the assignments, and finds a student by ID, or else by name.
func canvasRows(a Assignment, marks []Mark) [][]string {
	rows := [][]string{
		{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", canvasTitle(a.Title)},
		{"Points Possible", "", "", "", "", strconv.Itoa(a.MaxPoints)},
	}
	for _, m := range marks {
		// An empty cell would erase a grade that the teacher has given in Canvas.
		if m.Unmarked {
			continue
		}
		rows = append(rows, []string{spreadsheet.Text(m.Student.Name), m.Student.ID, "", "", "", m.points()})
	}
	return rows
}

// notATitle matches the headings that Canvas reads as something else, or drops:
// its own columns, and a title that ends in an assignment's ID.
var notATitle = text.Pattern(`^(|Student|ID|Section)$|(Current|Final|Override) (Score|Points|Grade)|\(\d+\)$`)

func canvasTitle(title string) string {
	if notATitle().MatchString(title) {
		return "parlor"
	}
	return spreadsheet.Text(title)
}

// moodleRows follows Moodle's offline grading worksheet, the one import that knows
// students by the number in the download. It needs the last column even when that
// is empty, and passes over an empty grade.
func moodleRows(a Assignment, marks []Mark) [][]string {
	rows := [][]string{{"Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"}}
	for _, m := range marks {
		// Moodle looks the number up in its database, where 0 is nobody's.
		identifier := "Participant " + cmp.Or(m.Student.ID, "0")
		name := spreadsheet.Text(m.Student.Name)
		rows = append(rows, []string{identifier, name, m.points(), strconv.Itoa(a.MaxPoints), "-"})
	}
	return rows
}

func plainRows(a Assignment, marks []Mark) [][]string {
	rows := [][]string{{"student", "points", "max_points"}}
	for _, m := range marks {
		rows = append(rows, []string{spreadsheet.Text(m.Student.Name), m.points(), strconv.Itoa(a.MaxPoints)})
	}
	return rows
}

func (m Mark) points() string {
	if m.Unmarked {
		return ""
	}
	return strconv.Itoa(m.Points)
}

func warnOfMissingIDs(system class.System, marks []Mark) []string {
	var names []string
	for _, m := range marks {
		if m.Student.ID == "" && !m.Unmarked {
			names = append(names, spreadsheet.Printable(m.Student.Name))
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []string{"the download gives no " + system.String() + " ID for " + text.List(names, "or") +
		", so the import cannot place those marks; enter them yourself"}
}

var groupName = text.Pattern(`(?i)^(default )?(group|team)\b[^-]*$`)

// warnOfGroups can go only by the names, as a group's folder has the same form as a student's.
func warnOfGroups(marks []Mark) []string {
	isGroup := func(m Mark) bool { return groupName().MatchString(m.Student.Name) }
	if !slices.ContainsFunc(marks, isGroup) {
		return nil
	}
	return []string{"these look like group submissions; Moodle would take a group's number for a student's, " +
		"so enter the marks yourself and upload neither the gradebook nor the feedback"}
}
