// Package decisions keeps the file in which parlor lists the students to look at, and a teacher settles their marks.
package decisions

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/internal/course/class"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/internal/textfile"
	"parlor/rules"
)

// The columns. Parlor fills the first three, and the teacher the rest.
const (
	studentColumn = "student"
	idColumn      = "id"
	whyColumn     = "why"
	mainColumn    = "main"
	pointsColumn  = "points"
	commentColumn = "comment"
)

var headings = []string{studentColumn, idColumn, whyColumn, mainColumn, pointsColumn, commentColumn}

// A Decision is what the teacher typed for one student. The zero value changes nothing.
type Decision struct {
	Main    string // the file to start
	Points  *int   // in place of parlor's
	Penalty int    // taken from parlor's
	Comment string // safe to show
}

// Mark returns the points that a student gets who earned so many.
func (d Decision) Mark(earned int) int {
	if d.Points != nil {
		return *d.Points
	}
	return max(earned-d.Penalty, 0)
}

// Read returns a decision for each student who has a row, by name. The file need not exist.
func Read(path string, students []class.Student) (map[string]Decision, error) {
	sheet, err := open(path)
	if err != nil || sheet == nil {
		return nil, err
	}
	decisions := map[string]Decision{}
	for _, r := range rowsOf(sheet) {
		student, err := r.student(students)
		if err != nil {
			return nil, textfile.Error(path, err)
		}
		d, err := r.decision()
		if err == nil && d != (Decision{}) && decisions[student.Name] != (Decision{}) {
			err = errors.New("two rows are filled in; keep one")
		}
		if err != nil {
			return nil, textfile.Error(path, fmt.Errorf("%s: %w", spreadsheet.Printable(student.Name), err))
		}
		decisions[student.Name] = cmp.Or(d, decisions[student.Name])
	}
	return decisions, nil
}

// A Question is a student for the teacher to look at.
type Question struct {
	Student class.Student
	Why     string
}

// Ask adds a row for each question that has none. It reads the file anew, as the teacher may have saved it meanwhile.
func Ask(path string, students []class.Student, questions []Question) error {
	sheet, err := open(path)
	if err != nil {
		return err
	}
	if sheet == nil {
		return textfile.Write(path, spreadsheet.CSV(append([][]string{headings}, newRows(headings, questions)...)), 0o666)
	}
	questions = slices.Clone(questions)
	for _, r := range rowsOf(sheet) {
		if student, err := r.student(students); err == nil {
			questions = slices.DeleteFunc(questions, func(q Question) bool { return q.Student.Name == student.Name })
		}
	}
	if len(questions) == 0 {
		return nil
	}
	columns := lists.Map(sheet.Rows[0], func(c spreadsheet.Cell) string { return strings.ToLower(strings.TrimSpace(c.Value)) })
	return textfile.Write(path, sheet.WithRows(newRows(columns, questions)), 0o666)
}

func newRows(columns []string, questions []Question) [][]string {
	return lists.Map(questions, func(q Question) []string {
		cells := map[string]string{
			studentColumn: spreadsheet.Text(q.Student.Name),
			idColumn:      q.Student.ID,
			whyColumn:     spreadsheet.Text(q.Why),
		}
		return lists.Map(columns, func(heading string) string { return cells[heading] })
	})
}

// open returns nil if the file is missing or empty.
func open(path string) (*spreadsheet.Sheet, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return nil, nil
	}
	sheet, err := spreadsheet.ReadSheet(path)
	if err != nil {
		return nil, err
	}
	// A report of --csv has student and points too, and would fix every mark.
	if sheet.Column(studentColumn) < 0 || sheet.Column(pointsColumn) < 0 || sheet.Column("max_points") >= 0 {
		const advice = "this is no file of decisions, whose first row is %s; give a new name, and parlor makes one"
		return nil, textfile.Error(path, fmt.Errorf(advice, strings.Join(headings, ",")))
	}
	return sheet, nil
}

// A row is one student's.
type row struct {
	sheet *spreadsheet.Sheet
	cells []spreadsheet.Cell
}

// rowsOf leaves out the headings, and the empty rows that a spreadsheet may save.
func rowsOf(sheet *spreadsheet.Sheet) []row {
	var rows []row
	for _, cells := range sheet.Rows[1:] {
		if slices.ContainsFunc(cells, isFilled) {
			rows = append(rows, row{sheet: sheet, cells: cells})
		}
	}
	return rows
}

func isFilled(c spreadsheet.Cell) bool { return strings.TrimSpace(c.Value) != "" }

func (r row) value(heading string) string {
	column := r.sheet.Column(heading)
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column].Value)
}

var errEncoding = errors.New("the file is not in UTF-8; save it as CSV UTF-8")

// student goes by the ID or by the name, as a spreadsheet may have spoilt either.
func (r row) student(students []class.Student) (class.Student, error) {
	name, id := r.value(studentColumn), r.value(idColumn)
	named, err := class.Find(students, name)
	numbered := slices.IndexFunc(students, func(s class.Student) bool { return id != "" && s.ID == id })
	_, idIsNumber := rules.ParseNumber(id)
	switch {
	case err == nil && named.ID == id:
		return named, nil
	case err == nil && (numbered >= 0 || idIsNumber && named.ID != ""):
		return class.Student{}, fmt.Errorf("%s is not the ID of %s", rules.Quote(id), spreadsheet.Printable(named.Name))
	case numbered >= 0:
		return students[numbered], nil
	case err != nil && !utf8.ValidString(name):
		return class.Student{}, errEncoding
	case name == "":
		return class.Student{}, fmt.Errorf("a row has no name, and no student has the ID %s", rules.Quote(id))
	}
	return named, err
}

// points matches a whole number as a spreadsheet may write it.
var points = text.Pattern(`^'?([-−–]?) *(\d{1,7})(?:[.,]0{1,2})?$`)

func (r row) decision() (Decision, error) {
	if columns := len(r.sheet.Rows[0]); len(r.cells) > columns && slices.ContainsFunc(r.cells[columns:], isFilled) {
		return Decision{}, errors.New("the row has more cells than there are headings; put a comment in double quotes")
	}
	main, comment, given := r.value(mainColumn), r.value(commentColumn), r.value(pointsColumn)
	if !utf8.ValidString(main + comment + given) {
		return Decision{}, errEncoding
	}
	lines := strings.Split(textfile.Decode([]byte(comment)), "\n")
	d := Decision{Main: main, Comment: strings.Join(lists.Map(lines, spreadsheet.Printable), "\n")}
	if given == "" {
		return d, nil
	}
	match := points().FindStringSubmatch(given)
	if match == nil {
		return Decision{}, fmt.Errorf("the points are %s; give a whole number such as 80, or -10 to take 10 away", rules.Quote(given))
	}
	number, _ := strconv.Atoi(match[2]) // the pattern lets no other through
	if match[1] == "" {
		d.Points = &number
	} else {
		d.Penalty = number
	}
	return d, nil
}
