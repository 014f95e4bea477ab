package gradebook

import (
	"errors"
	"fmt"
	"strings"

	"parlor/internal/course/class"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/text"
	"parlor/rules"
)

const canvasExcused = "EX"

var (
	// canvasAssignment matches the heading of an assignment's column: its title, and its ID.
	canvasAssignment = text.Pattern(`(?s)^(.*) \(\d+\)$`)
	// canvasTotal matches the heading of a total, which may end in a grading period such as (2027).
	canvasTotal = text.Pattern(`(Current|Final|Override) (Score|Points|Grade)`)
	canvasID    = text.Pattern(`^\d+$`)
)

// readCanvas reads a gradebook export. It names no groups, but Canvas itself gives
// the mark of the member whom the download names to all the others.
func readCanvas(sheet *spreadsheet.Sheet, title string) (*worksheet, error) {
	idColumn := sheet.Column("ID")
	if idColumn < 1 || sheet.Column("Section") < 0 {
		return nil, errors.New(`the class is from Canvas, but this is not what its gradebook's "Export" gives: ` +
			"it lacks the column ID or Section")
	}
	gradeColumn, err := canvasColumn(sheet.Rows[0], title)
	if err != nil {
		return nil, err
	}
	w := &worksheet{sheet: sheet}
	for _, cells := range sheet.Rows[1:] {
		if cell(cells, 0) == "Points Possible" {
			w.maximum = cell(cells, gradeColumn)
		}
		id := cell(cells, idColumn)
		if !canvasID().MatchString(id) {
			continue
		}
		r, err := newRow(cells, id, gradeColumn)
		if err != nil {
			return nil, err
		}
		for _, name := range cells[:idColumn] { // Student, or else LastName and FirstName
			r.name += name.Value
		}
		w.rows = append(w.rows, r)
	}
	return w, nil
}

// canvasColumn returns the column of the only assignment, or else of the one that has the title.
func canvasColumn(headings []spreadsheet.Cell, title string) (int, error) {
	var all, titled []int
	var names []string
	title = class.LettersAndDigits(title)
	for i, heading := range headings {
		match := canvasAssignment().FindStringSubmatch(strings.TrimSpace(heading.Value))
		if match == nil || canvasTotal().MatchString(heading.Value) {
			continue
		}
		all = append(all, i)
		names = append(names, rules.Quote(heading.Value))
		if title == class.LettersAndDigits(match[1]) || title == class.LettersAndDigits(heading.Value) {
			titled = append(titled, i)
		}
	}
	switch {
	case len(all) == 0:
		return 0, errors.New("it has no assignment's column; publish the assignment, and export the gradebook again")
	case len(all) == 1:
		return all[0], nil
	case len(titled) == 1:
		return titled[0], nil
	}
	return 0, fmt.Errorf("the marks could be for %s; name the tests' folder after one, or export only that one",
		text.List(names, "or"))
}

func (w *worksheet) roster() class.Roster {
	roster := class.Roster{}
	for _, r := range w.rows {
		roster[r.id] = r.name
	}
	return roster
}

// canvasRows follows Canvas's gradebook export. Its importer wants Section as the last
// column before the assignments, and finds a student by ID, or else by name.
func (b *Book) canvasRows(marks []Mark) [][]string {
	rows := [][]string{
		{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", canvasTitle(b.assignment.Title)},
		{"Points Possible", "", "", "", "", b.assignment.maxPoints()},
	}
	var inDoubt, withoutID []string
	for _, m := range marks {
		switch {
		case m.Unmarked:
			continue // an empty cell would erase a grade that the teacher has given in Canvas
		case m.Student.Origin().InDoubt:
			inDoubt = append(inDoubt, m.Student.Name)
			continue
		case m.Student.ID == "":
			withoutID = append(withoutID, m.Student.Name)
		}
		rows = append(rows, []string{spreadsheet.Text(m.Student.Name), m.Student.ID, "", "", "", m.points()})
	}
	b.warnOf("the gradebook has no row for ", inDoubt, ", as either of two numbers could be the ID; give --worksheet")
	b.warnOf("the download gives no Canvas ID for ", withoutID,
		", so the import cannot place those marks; enter them yourself")
	return rows
}

// notATitle matches the headings of Canvas's own columns, and one that ends in an assignment's ID.
var notATitle = text.Pattern(`^(|Student|ID|Section)$|\(\d+\)$`)

// canvasTitle returns a heading that Canvas neither drops nor reads as something else.
func canvasTitle(title string) string {
	if notATitle().MatchString(title) || canvasTotal().MatchString(title) {
		return "parlor"
	}
	return spreadsheet.Text(title)
}
