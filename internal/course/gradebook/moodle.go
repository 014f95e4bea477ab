package gradebook

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/internal/course/class"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/text"
)

var moodleID = text.Pattern(`\d+$`) // as in "Participant 31"

// readMoodle reads a grading worksheet, the one import that knows students by the number in the download.
func readMoodle(sheet *spreadsheet.Sheet) (*worksheet, error) {
	idColumn, gradeColumn := sheet.Column("Identifier"), sheet.Column("Grade")
	if idColumn < 0 || gradeColumn < 0 {
		return nil, errors.New("the class is from Moodle, but this is not its grading worksheet, " +
			"downloaded with English as your language: it lacks the column Identifier or Grade")
	}
	if sheet.Column("Scale") >= 0 {
		return nil, errors.New("the assignment is graded on a scale; change its grade's type to Point in Moodle")
	}
	w := &worksheet{sheet: sheet}
	for _, cells := range sheet.Rows[1:] {
		id := moodleID().FindString(cell(cells, idColumn))
		if id == "" {
			continue
		}
		r, err := newRow(cells, id, gradeColumn)
		if err != nil {
			return nil, err
		}
		r.name = cell(cells, sheet.Column("Full name"))
		r.group = cell(cells, sheet.Column("Group"))
		if !utf8.ValidString(r.name + r.group) {
			return nil, errors.New("its names are not in UTF-8; download it again, or save it as CSV UTF-8")
		}
		w.maximum = cell(cells, sheet.Column("Maximum grade"))
		w.rows = append(w.rows, r)
	}
	return w, nil
}

// findMoodleFolders gives each folder its rows. A row that two folders could claim goes to neither.
func (w *worksheet) findMoodleFolders(students []class.Student) map[string][]row {
	byID := w.findByID(students)
	members := map[string][]row{}
	for _, r := range w.rows {
		if r.group != "" {
			group := asInFileName(r.group)
			members[group] = append(members[group], r)
		}
	}
	found := map[string][]row{}
	claims := map[string]int{}
	for _, s := range students {
		if s.Origin().System != class.Moodle {
			continue
		}
		folder := asInFileName(s.Origin().Name)
		rows := members[folder]
		if rows == nil {
			rows = slices.DeleteFunc(slices.Clone(byID[s.Name]), func(r row) bool { return !r.fitsOwnFolder(folder) })
		}
		for _, r := range rows {
			claims[r.id]++
			found[s.Name] = append(found[s.Name], r)
		}
	}
	for name, rows := range found {
		if slices.ContainsFunc(rows, func(r row) bool { return claims[r.id] > 1 || r.group != rows[0].group }) {
			delete(found, name)
		}
	}
	return found
}

// fitsOwnFolder reports whether a folder that has this student's number has their name too,
// so that the number is no group's. Before Moodle 4.1, each member had a folder named GROUP-NAME.
func (r row) fitsOwnFolder(folder string) bool {
	const blind = "Participant"
	name := class.LettersAndDigits(r.name)
	if r.group != "" && !strings.HasPrefix(folder, asInFileName(r.group)+"-") {
		return false
	}
	return strings.Contains(folder, blind) || name != "" && strings.Contains(class.LettersAndDigits(folder), name)
}

// notInFileName matches what Moodle leaves out of a file's name, with the rest of the
// HTML that it first makes of a group's name, and what Windows cannot unpack.
var notInFileName = text.Pattern("&?(amp|lt|gt|quot);|[\\pC\\pZ_&<>\"`|':\\\\/*?]")

func asInFileName(name string) string { return notInFileName().ReplaceAllString(name, "") }
