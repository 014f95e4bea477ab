package reference_test

import (
	"slices"
	"strings"
)

const fieldWidth, fieldHeight = 10, 20

// A landing is the field after a move, with its full rows gone.
type landing struct {
	heights        [fieldWidth]int
	holes, cleared int
	depth          int // the sum of the rows of the piece's blocks
}

func land(position []string, move string) landing {
	var l landing
	var rows [][]byte
	for _, line := range position[:fieldHeight] {
		rows = append(rows, []byte(line))
	}
	_, blocks, _ := strings.Cut(move, "#")
	for block := range slices.Chunk(numbers(blocks), 2) {
		rows[block[0]][block[1]] = '+'
		l.depth += block[0]
	}
	rows = slices.DeleteFunc(rows, func(row []byte) bool { return string(row) == "++++++++++" })
	l.cleared = fieldHeight - len(rows)
	for i, row := range rows {
		for col, shown := range row {
			if shown == '+' {
				l.heights[col] = max(l.heights[col], len(rows)-i)
			} else if l.heights[col] > 0 {
				l.holes++
			}
		}
	}
	return l
}

// steps adds up the differences in height between neighbouring columns.
func steps(heights []int) (sum int) {
	for i := range len(heights) - 1 {
		sum += max(heights[i]-heights[i+1], heights[i+1]-heights[i])
	}
	return sum
}

func bestLanding(position, moves []string, worth func(landing) int) string {
	return best(moves, func(move string) float64 { return float64(worth(land(position, move))) })
}

func tetrisLowest(position, moves []string) string {
	return bestLanding(position, moves, func(l landing) int { return l.depth })
}

func smoothWorth(l landing) int { return l.depth - 16*l.holes - 2*steps(l.heights[:]) }

func tetrisSmooth(position, moves []string) string { return bestLanding(position, moves, smoothWorth) }

func tetrisWell(position, moves []string) string {
	const danger = 12 // the height from which any row is worth clearing
	if strings.Contains(position[fieldHeight-danger], "+") {
		return tetrisSmooth(position, moves)
	}
	return bestLanding(position, moves, func(l landing) int {
		worth := l.depth - 24*l.holes - 2*steps(l.heights[:fieldWidth-1])
		if l.cleared == 4 {
			return worth + 1000
		}
		if l.heights[fieldWidth-1] > 0 || l.cleared > 0 {
			return worth - 15
		}
		return worth
	})
}
