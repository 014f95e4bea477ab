package mines

import (
	"fmt"
	"slices"

	"parlor/internal/game/boardfile"
	"parlor/internal/lists"
	"parlor/rules"
)

var boardForm = boardfile.Form{
	Plain:   ".*",
	Aliases: map[rune]rune{'0': '.', '1': '.', '2': '.', '3': '.', '4': '.', '5': '.', '6': '.', '7': '.', '8': '.'},
	NoHash:  "# could be a mine or a cover; draw a mine as * and any other cell as .",
	Least:   rules.Size{Width: 1, Height: 1},
	Most:    rules.Size{Width: 100, Height: 100},
	Check:   readNumbers,
}

// readNumbers takes 1 for a mine in a field of only 0 and 1. In any other, each
// number must count the mines around it.
func readNumbers(rows []boardfile.Row) error {
	solved := slices.ContainsFunc(rows, func(row boardfile.Row) bool {
		return slices.ContainsFunc(row.Cells, func(symbol rune) bool { return symbol == '*' || symbol > '1' })
	})
	isMine := func(cell rules.Cell) bool { return rows[cell.Row].Cells[cell.Col] == '*' }
	for r, row := range rows {
		size := rules.Size{Width: len(row.Cells), Height: len(rows)}
		for c, symbol := range row.Cells {
			if !solved && symbol == '1' {
				row.Cells[c] = '*'
			}
			if !solved || symbol == '*' || symbol == '.' {
				continue
			}
			cell := rules.Cell{Row: r, Col: c}
			count := len(lists.Filter(size.Around(cell), isMine))
			if count != int(symbol-'0') {
				return fmt.Errorf("line %d: the number at %s is %c, but the mines (*) around it come to %d",
					row.Line, cell, symbol, count)
			}
		}
	}
	return nil
}
