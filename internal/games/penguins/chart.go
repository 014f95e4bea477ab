package penguins

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	chartRows    = 5 // beside the row of zero
	chartColumns = 64
)

// fitToChart returns the items or, if there are more than columns, an even sample with the first and the last.
func fitToChart(items []int) []int {
	if len(items) <= chartColumns {
		return items
	}
	sample := make([]int, chartColumns)
	for i := range sample {
		sample[i] = items[i*(len(items)-1)/(chartColumns-1)]
	}
	return sample
}

// chart draws values as bars above and below a line of zero. They must fit its columns.
func chart(values []int) (lines []string) {
	most, least := max(slices.Max(values), 0), min(slices.Min(values), 0)
	step := max((most-least)/chartRows, 1)
	height := func(value int) int { return (value + cmp.Compare(value, 0)*(step/2)) / step }
	for height(most)-height(least) > chartRows {
		step++
	}
	width := min(chartColumns/len(values), 2)
	for row := height(most); row >= height(least); row-- {
		line := fmt.Sprintf("%+6d |", row*step)
		if row == 0 {
			line = "     0 |"
		}
		for _, value := range values {
			line += strings.Repeat(barAt(row, height(value)), width)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// barAt returns what a bar of some height shows in one row.
func barAt(row, height int) string {
	switch {
	case row == 0:
		return "-"
	case min(height, 0) <= row && row <= max(height, 0):
		return "#"
	}
	return " "
}
