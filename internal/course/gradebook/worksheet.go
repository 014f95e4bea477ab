package gradebook

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"parlor/internal/course/class"
	"parlor/internal/course/spreadsheet"
)

// A worksheet is Moodle's grading worksheet, or Canvas's gradebook export.
type worksheet struct {
	sheet   *spreadsheet.Sheet
	rows    []row
	maximum string // of the assignment, as it is written there
}

// A row is one student of a worksheet.
type row struct {
	id, name string
	group    string // in a Moodle assignment for groups
	grade    spreadsheet.Cell
}

// use reads a worksheet, and finds the rows of each hand-in.
func (b *Book) use(sheet *spreadsheet.Sheet, download *class.Class) (err error) {
	switch download.System {
	case class.Canvas:
		if b.worksheet, err = readCanvas(sheet, b.assignment.Title); err != nil {
			return err
		}
		download.Identify(b.worksheet.roster())
		b.rows = b.worksheet.findByID(download.Students)
	case class.Moodle:
		if b.worksheet, err = readMoodle(sheet); err != nil {
			return err
		}
		b.rows = b.worksheet.findMoodleFolders(download.Students)
	default:
		return errors.New("--worksheet needs a class as Canvas or Moodle downloads it, with the IDs in its names")
	}
	if len(b.rows) == 0 {
		return errors.New("it lists nobody who handed in; is it of another course or assignment?")
	}
	return b.checkMaximum()
}

// checkMaximum refuses marks that would be too large: Moodle skips them, and Canvas gives extra credit.
func (b *Book) checkMaximum() error {
	maximum, err := strconv.ParseFloat(strings.Replace(b.worksheet.maximum, ",", ".", 1), 64)
	if err != nil || maximum == 0 || maximum == float64(b.assignment.MaxPoints) {
		return nil
	}
	differs := fmt.Errorf("the assignment is out of %v in %s, but the tests are out of %s; --out-of %v scales them",
		maximum, b.system, b.assignment.maxPoints(), maximum)
	if maximum < float64(b.assignment.MaxPoints) {
		return differs
	}
	b.warn(differs.Error()) // the rest may be for what the teacher marks
	return nil
}

func (w *worksheet) findByID(students []class.Student) map[string][]row {
	byID := map[string][]row{}
	for _, r := range w.rows {
		byID[r.id] = append(byID[r.id], r)
	}
	found := map[string][]row{}
	for _, s := range students {
		if rows := byID[s.ID]; rows != nil {
			found[s.Name] = rows
		}
	}
	return found
}

// filledWorksheet leaves the grade of a student with no mark as it is.
func (b *Book) filledWorksheet(marks []Mark) string {
	grades := map[spreadsheet.Cell]string{}
	var unlisted, excused []string
	for _, m := range marks {
		if m.Unmarked {
			continue
		}
		rows := b.rows[m.Student.Name]
		if rows == nil {
			unlisted = append(unlisted, m.Student.Name)
		}
		for _, r := range rows {
			if strings.EqualFold(r.grade.Value, canvasExcused) {
				excused = append(excused, m.Student.Name)
			} else {
				grades[r.grade] = m.points()
			}
		}
	}
	b.warnOf("the worksheet has no row that is surely that of ", unlisted, "; enter those marks yourself")
	b.warnOf("the worksheet excuses ", excused, ", and that is left as it is")
	return b.worksheet.sheet.With(grades)
}

// cell returns the value in a column, or "" for a column that is missing.
func cell(cells []spreadsheet.Cell, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return strings.TrimSpace(cells[column].Value)
}

// newRow refuses a row that ends too soon to take a grade.
func newRow(cells []spreadsheet.Cell, id string, gradeColumn int) (row, error) {
	if gradeColumn >= len(cells) {
		return row{}, fmt.Errorf("the row with the ID %s is cut short; download the file again", id)
	}
	return row{id: id, grade: cells[gradeColumn]}, nil
}
