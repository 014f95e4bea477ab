package grade

import (
	"strconv"
	"strings"

	"parlor/internal/course/class"
	"parlor/internal/course/spreadsheet"
)

// csv returns a row for each program: its mark, and then its points for each test. Trials add a rank and figures.
func (c *checker) csv(r report) string {
	header := []string{"student", "points", "max_points", "percent", "failures"}
	for _, t := range c.transcripts {
		header = append(header, spreadsheet.Text(t.path))
	}
	if c.SlipCost != nil {
		header = append(header, "slip_cost")
	}
	header = append(header, c.figureHeadings()...)
	columns := len(header)
	rows := [][]string{append(header, "id", "late")}
	for _, s := range r.suites {
		rows = append(rows, append(c.csvRow(s, columns), s.student.ID, lateCell(s.student, r.system)))
	}
	return spreadsheet.CSV(r.withSameAs(rows))
}

func (c *checker) csvRow(s suite, columns int) []string {
	name := spreadsheet.Text(s.name)
	if s.unmarked != "" {
		row := make([]string, columns) // an empty cell is no mark, where 0 would be one
		copy(row, []string{name, "", strconv.Itoa(c.maxPoints()), "", s.reasons()})
		return row
	}
	t := tallyOf(s)
	row := []string{name, strconv.Itoa(t.points), strconv.Itoa(t.maxPoints), strconv.Itoa(t.percent()), s.reasons()}
	for _, result := range s.results {
		row = append(row, strconv.Itoa(result.points()))
	}
	if c.SlipCost != nil {
		row = append(row, strconv.Itoa(t.slipCost))
	}
	if s.rank > 0 {
		row = append(row, s.rankAndFigures()...)
	}
	return append(row, make([]string, columns-len(row))...)
}

// lateCell is empty where the download does not say.
func lateCell(s class.Student, system class.System) string {
	if system != class.Canvas {
		return ""
	}
	return strconv.FormatBool(s.Late)
}

func (c *checker) figureHeadings() []string {
	var headings []string
	for _, t := range c.transcripts {
		if t.trial != nil {
			headings = append(headings, spreadsheet.Text(t.path+" figure"))
		}
	}
	if len(headings) == 0 {
		return nil
	}
	return append([]string{"rank"}, headings...)
}

func (s suite) rankAndFigures() []string {
	cells := []string{strconv.Itoa(s.rank)}
	for _, r := range s.results {
		switch {
		case r.score == nil:
		case r.score.played == 0:
			cells = append(cells, "")
		default:
			cells = append(cells, strings.TrimSuffix(r.score.cell(), "%")) // a number, for a script
		}
	}
	return cells
}
