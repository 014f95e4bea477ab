package bot

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/lists"
	"parlor/rules"
)

// patterns are the runs of numbers that players know by name.
var patterns = []string{"1-1", "1-2", "1-2-1", "1-2-2-1"}

// pattern names the run that the proof's numbers make, or is empty. As players do, it
// first takes off the mines that are plain at sight, and calls such a pattern reduced.
func (t teller) pattern() string {
	var run, plain []rules.Cell
	for _, step := range t.Steps {
		switch {
		case step.Kind != Read:
			return ""
		case len(step.Premises) == 0 && step.allMines():
			plain = append(plain, step.Cells...)
		default:
			run = append(run, step.Numbers[0])
		}
	}
	run = distinct(run)
	if len(run) < 2 {
		return ""
	}
	slices.SortFunc(run, func(a, b rules.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	line := lineThrough(run)
	isCovered := func(cell rules.Cell) bool { return !t.view.Tiles.At(cell).Uncovered() }
	// One end of a 1-2-2-1 needs only three of its numbers.
	if len(line) > len(run) && len(run) < 3 || slices.ContainsFunc(line, isCovered) {
		return ""
	}
	article := "the "
	values := lists.Map(line, func(number rules.Cell) string {
		known := lists.Filter(t.view.Tiles.Around(number), func(near rules.Cell) bool { return slices.Contains(plain, near) })
		if len(known) > 0 {
			article = "a reduced "
		}
		return strconv.Itoa(t.value(number) - len(known))
	})
	for range 2 {
		if name := strings.Join(values, "-"); slices.Contains(patterns, name) {
			return article + name + " pattern"
		}
		slices.Reverse(values)
	}
	return ""
}

// lineThrough lists the cells from the first of some to the last, or none unless they share a row or a column.
func lineThrough(cells []rules.Cell) (line []rules.Cell) {
	first, last := cells[0], cells[len(cells)-1]
	step := rules.Cell{Col: 1}
	if first.Row != last.Row {
		step = rules.Cell{Row: 1}
		if slices.ContainsFunc(cells, func(cell rules.Cell) bool { return cell.Col != first.Col }) {
			return nil
		}
	}
	for cell := first; cell != last; cell = cell.Add(step) {
		line = append(line, cell)
	}
	return append(line, last)
}
