package reference_test

import (
	"slices"
	"strings"
)

// A clue is what a number still says: so many of these cells are mines.
type clue struct {
	cells []cell
	mines int
}

// A minefield is a position, and the cells that are known to be mines or to be safe.
type minefield struct {
	rows        []string
	mines, safe map[cell]bool
}

// deduce applies a rule until it finds a safe cell, or finds nothing more.
func deduce(position []string, rule func(minefield, []clue)) minefield {
	f := minefield{rows: position[:len(position)-1], mines: map[cell]bool{}, safe: map[cell]bool{}}
	for known := -1; known < len(f.mines) && len(f.safe) == 0; {
		known = len(f.mines)
		rule(f, f.clues())
	}
	return f
}

func (f minefield) around(c cell) (cells []cell) {
	for row := max(c.row-1, 0); row <= min(c.row+1, len(f.rows)-1); row++ {
		for col := max(c.col-1, 0); col <= min(c.col+1, len(f.rows[0])-1); col++ {
			cells = append(cells, cell{row, col})
		}
	}
	return cells
}

func (f minefield) clues() (clues []clue) {
	for row, line := range f.rows {
		for col, shown := range line {
			if shown < '1' || shown > '8' {
				continue
			}
			c := clue{mines: int(shown - '0')}
			for _, near := range f.around(cell{row, col}) {
				if f.mines[near] {
					c.mines--
				} else if f.rows[near.row][near.col] == '#' {
					c.cells = append(c.cells, near)
				}
			}
			if len(c.cells) > 0 {
				clues = append(clues, c)
			}
		}
	}
	return clues
}

func settle(known map[cell]bool, cells []cell) {
	for _, c := range cells {
		known[c] = true
	}
}

func oneNumber(f minefield, clues []clue) {
	for _, c := range clues {
		switch c.mines {
		case 0:
			settle(f.safe, c.cells)
		case len(c.cells):
			settle(f.mines, c.cells)
		}
	}
}

func twoNumbers(f minefield, clues []clue) {
	oneNumber(f, clues)
	if len(f.safe) > 0 {
		return
	}
	for _, a := range clues {
		for _, b := range clues {
			if onlyA := a.without(b); a.mines-b.mines == len(onlyA) {
				settle(f.mines, onlyA)
				settle(f.safe, b.without(a))
			}
		}
	}
}

func (c clue) without(other clue) []cell {
	return slices.DeleteFunc(slices.Clone(c.cells), func(one cell) bool { return slices.Contains(other.cells, one) })
}

// uncover returns the move to a safe cell, or else to the cell of least risk.
func (f minefield) uncover(moves []string, risk func(cell) float64) string {
	return best(moves, func(move string) float64 {
		c := parseCell(strings.TrimPrefix(move, "u "))
		switch {
		case f.safe[c]:
			return 1
		case f.mines[c] || len(f.safe) > 0:
			return -2
		}
		return -risk(c)
	})
}

func sameRisk(cell) float64 { return 0 }

func minesOneNumber(position, moves []string) string {
	return deduce(position, oneNumber).uncover(moves, sameRisk)
}

func minesTwoNumbers(position, moves []string) string {
	return deduce(position, twoNumbers).uncover(moves, sameRisk)
}

func minesSafestGuess(position, moves []string) string {
	f := deduce(position, twoNumbers)
	risks := map[cell]float64{}
	for _, c := range f.clues() {
		for _, near := range c.cells {
			risks[near] = max(risks[near], float64(c.mines)/float64(len(c.cells)))
		}
	}
	all := number(strings.TrimPrefix(position[len(position)-1], "Mines left: "))
	density := float64(all-len(f.mines)) / float64(len(moves)-len(f.mines))
	return f.uncover(moves, func(c cell) float64 {
		risk, touched := risks[c]
		if !touched {
			risk = density
		}
		return risk + float64(len(f.around(c)))/1000 // a corner is the likeliest to show 0
	})
}
