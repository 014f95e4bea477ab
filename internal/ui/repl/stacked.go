package repl

import (
	"slices"

	"parlor/render"
	"parlor/rules"
)

// A stacked is a drawing with its side panel moved above it, for a window that would wrap its lines.
// The board comes last, so that a short window keeps it in view.
type stacked [][]render.Char

// stack returns a drawing as it is if it fits a width or has no board, and otherwise stacked.
func stack(drawing *render.Canvas, width int) render.Printable {
	if drawing.Size().Width <= width || drawing.Board.Size.Area() == 0 {
		return drawing
	}
	rows := drawing.Rows()
	corner := drawing.Board.Point(rules.Cell{Row: drawing.Board.Size.Height, Col: drawing.Board.Size.Width})
	beside := rows[:lastLineBeside(rows, corner)+1]
	gap := findGap(beside, corner.X)
	var panel [][]render.Char
	for y, row := range beside {
		if len(row) > gap {
			panel = append(panel, row[gap:])
			rows[y] = row[:gap]
		}
	}
	return stacked(append(unindent(panel), rows...))
}

// lastLineBeside returns the last line of a board and its panel. An empty line parts them from whatever follows.
func lastLineBeside(rows [][]render.Char, boardCorner render.Point) int {
	last := min(boardCorner.Y, len(rows)-1)
	for last+1 < len(rows) && len(rows[last+1]) > 0 {
		last++
	}
	return last
}

// findGap returns the first of two neighbouring columns, from a column on, that are empty in every row.
func findGap(rows [][]render.Char, from int) int {
	isEmpty := func(x int) bool {
		return !slices.ContainsFunc(rows, func(row []render.Char) bool { return x < len(row) && row[x].Rune != ' ' })
	}
	x := from
	for !isEmpty(x) || !isEmpty(x+1) {
		x++
	}
	return x
}

// unindent takes away the spaces that all the rows begin with.
func unindent(rows [][]render.Char) [][]render.Char {
	rows = slices.DeleteFunc(rows, func(row []render.Char) bool { return !slices.ContainsFunc(row, isInked) })
	if len(rows) == 0 {
		return nil
	}
	indent := len(rows[0])
	for _, row := range rows {
		indent = min(indent, slices.IndexFunc(row, isInked))
	}
	for y := range rows {
		rows[y] = rows[y][indent:]
	}
	return rows
}

func isInked(char render.Char) bool { return char.Rune != ' ' }

func (s stacked) Append(out []byte, palette *render.Palette) []byte {
	for _, row := range s {
		for len(row) > 0 && !isInked(row[len(row)-1]) {
			row = row[:len(row)-1]
		}
		for len(row) > 0 {
			var run render.Line
			run, row = cutRun(row)
			out = run.Append(out, palette)
			out = out[:len(out)-1] // a run is not a whole line
		}
		out = append(out, '\n')
	}
	return out
}

// cutRun returns the characters of one style that a row begins with, and the rest.
func cutRun(row []render.Char) (run render.Line, rest []render.Char) {
	run.Style = row[0].Style
	for len(row) > 0 && row[0].Style == run.Style {
		run.Text += string(row[0].Rune)
		row = row[1:]
	}
	return run, row
}
