package puzzle_test

// These solvers share no code with parlor. They read what a program reads from --json, and try everything.

import (
	"fmt"
	"slices"
	"strings"
)

// A naiveSolver returns, for each move that could be an answer, whether it is right.
type naiveSolver func(object) map[string]bool

var naiveSolvers = map[string]naiveSolver{
	"mines":    solveMines,
	"sirtet":   solveSirtet,
	"hexapawn": solveHexapawn,
	"penguins": solvePenguins,
}

type point struct{ row, col int }

func (p point) name() string { return fmt.Sprintf("%c%d", 'a'+p.col, p.row+1) }

// A grid is a board of one symbol to a cell. Outside it, every symbol is 0.
type grid struct {
	width int
	cells string
}

func gridOf(rows []string) grid { return grid{len(rows[0]), strings.Join(rows, "")} }

func (g grid) at(p point) byte {
	i := p.row*g.width + p.col
	if p.col < 0 || p.col >= g.width || i < 0 || i >= len(g.cells) {
		return 0
	}
	return g.cells[i]
}

func (g grid) with(p point, symbol byte) grid {
	i := p.row*g.width + p.col
	return grid{g.width, g.cells[:i] + string(symbol) + g.cells[i+1:]}
}

// find lists the cells that hold one of some symbols.
func (g grid) find(symbols string) (points []point) {
	for i, symbol := range g.cells {
		if strings.ContainsRune(symbols, symbol) {
			points = append(points, point{i / g.width, i % g.width})
		}
	}
	return points
}

func (g grid) countAround(p point, symbols string) (count int) {
	for i := range 9 {
		if strings.IndexByte(symbols, g.at(point{p.row - 1 + i/3, p.col - 1 + i%3})) >= 0 {
			count++
		}
	}
	return count
}

const digits = "012345678"

// solveMines takes a cell for safe if no layout with a mine there fits what is shown.
func solveMines(o object) map[string]bool {
	g := gridOf(o.Board)
	right := map[string]bool{}
	for _, cell := range g.find("#") {
		right["u "+cell.name()] = !hasLayout(g.with(cell, '*'), o.MinesLeft-1)
	}
	return right
}

// hasLayout reports whether so many more mines can go under the covers. * is a mine, and - is none.
func hasLayout(g grid, mines int) bool {
	covers := g.find("#")
	if mines < 0 || mines > len(covers) {
		return false
	}
	var tightest point // the number with the fewest covers, which is soonest refuted
	fewest := 9
	for _, number := range g.find(digits) {
		wanted := int(g.at(number) - '0')
		open := g.countAround(number, "#")
		if laid := g.countAround(number, "*"); laid > wanted || laid+open < wanted {
			return false
		}
		if open > 0 && open < fewest {
			tightest, fewest = number, open
		}
	}
	if fewest == 9 {
		return true // the rest go where no number sees them
	}
	next := covers[slices.IndexFunc(covers, func(p point) bool { return touches(p, tightest) })]
	return hasLayout(g.with(next, '-'), mines) || hasLayout(g.with(next, '*'), mines-1)
}

// numbersNeeded returns how many numbers must be read at once to find a safe cell: 1, 2, or 3 for more.
func numbersNeeded(g grid) int {
	for needed := 1; needed <= 2; needed++ {
		for known := (grid{}); known != g; {
			known = g
			for _, first := range g.find(digits[1:]) {
				for _, second := range g.find(digits[1:]) {
					if needed == 2 || first == second {
						g = learnFrom(g, first, second)
					}
				}
			}
			if g.find("-") != nil {
				return needed
			}
		}
	}
	return 3
}

// learnFrom marks the covers that two numbers alone prove to be mines, or safe.
func learnFrom(g grid, first, second point) grid {
	var covers []point
	for _, cover := range g.find("#") {
		if touches(cover, first) || touches(cover, second) {
			covers = append(covers, cover)
		}
	}
	everMine, everSafe := 0, 0
	for layout := range 1 << len(covers) {
		fits := func(number point) bool {
			mines := g.countAround(number, "*")
			for i, cover := range covers {
				if layout>>i&1 == 1 && touches(cover, number) {
					mines++
				}
			}
			return mines == int(g.at(number)-'0')
		}
		if fits(first) && fits(second) {
			everMine, everSafe = everMine|layout, everSafe|^layout
		}
	}
	for i, cover := range covers {
		if everMine>>i&1 == 0 {
			g = g.with(cover, '-')
		} else if everSafe>>i&1 == 0 {
			g = g.with(cover, '*')
		}
	}
	return g
}

func touches(a, b point) bool { return max(a.row-b.row, b.row-a.row, a.col-b.col, b.col-a.col) == 1 }

func solveSirtet(o object) map[string]bool {
	right := map[string]bool{}
	for move, after := range placements(blocks{gridOf(o.Board), o.Hand}) {
		right[move] = canPlaceAll(after)
	}
	return right
}

type blocks struct {
	board grid
	hand  [][]string
}

func canPlaceAll(b blocks) bool {
	for _, after := range placements(b) {
		if canPlaceAll(after) {
			return true
		}
	}
	return !slices.ContainsFunc(b.hand, func(piece []string) bool { return piece != nil })
}

func placements(b blocks) map[string]blocks {
	after := map[string]blocks{}
	for number, piece := range b.hand {
		if piece == nil {
			continue
		}
		shape := gridOf(piece).find("+")
		for _, corner := range b.board.find(".+") {
			shift := func(p point) point { return point{corner.row + p.row, corner.col + p.col} }
			if slices.ContainsFunc(shape, func(p point) bool { return b.board.at(shift(p)) != '.' }) {
				continue
			}
			next := blocks{b.board, slices.Clone(b.hand)}
			for _, block := range shape {
				next.board = next.board.with(shift(block), '+')
			}
			next.board = clearLines(next.board)
			next.hand[number] = nil
			after[fmt.Sprint(number, corner.row, corner.col)] = next
		}
	}
	return after
}

func clearLines(g grid) grid {
	rowHasGap, colHasGap := map[int]bool{}, map[int]bool{}
	for _, gap := range g.find(".") {
		rowHasGap[gap.row], colHasGap[gap.col] = true, true
	}
	for _, block := range g.find("+") {
		if !rowHasGap[block.row] || !colHasGap[block.col] {
			g = g.with(block, '.')
		}
	}
	return g
}

type pawns struct {
	board grid
	mover byte
}

func solveHexapawn(o object) map[string]bool {
	known := map[pawns]bool{}
	right := map[string]bool{}
	for move, after := range pawnMoves(pawns{gridOf(o.Board), strings.ToUpper(o.Turn.(string))[0]}) {
		right[move] = !moverWins(after, known)
	}
	return right
}

func moverWins(p pawns, known map[pawns]bool) bool {
	cells, width := p.board.cells, p.board.width
	if strings.Contains(cells[:width], "W") || strings.Contains(cells[len(cells)-width:], "B") {
		return false
	}
	if wins, ok := known[p]; ok {
		return wins
	}
	known[p] = false
	for _, after := range pawnMoves(p) {
		if !moverWins(after, known) {
			known[p] = true
			break
		}
	}
	return known[p]
}

func pawnMoves(p pawns) map[string]pawns {
	ahead, other := -1, byte('B')
	if p.mover == 'B' {
		ahead, other = 1, 'W'
	}
	number := func(cell point) int { return cell.row*p.board.width + cell.col + 1 }
	after := map[string]pawns{}
	for _, from := range p.board.find(string(p.mover)) {
		for side, target := range []byte{other, '.', other} {
			if to := (point{from.row + ahead, from.col + side - 1}); p.board.at(to) == target {
				after[fmt.Sprint(number(from), number(to))] = pawns{p.board.with(from, '.').with(to, p.mover), other}
			}
		}
	}
	return after
}

// solvePenguins takes a move for right if it ends with the best lead over B. Where B has
// no move, that is the most fish.
func solvePenguins(o object) map[string]bool {
	var rows []string
	for _, tiles := range o.Board {
		row := ""
		for tile := range strings.FieldsSeq(tiles) {
			row += map[string]string{"00": "~", "10": "1", "20": "2", "30": "3", "01": "A", "02": "B"}[tile]
		}
		rows = append(rows, row)
	}
	start := pawns{gridOf(rows), 'A'}
	known := map[pawns]int{}
	right := map[string]bool{}
	for move, s := range slides(start) {
		right[move] = s.fish-bestLead(s.after, known) == bestLead(start, known)
	}
	return right
}

type slide struct {
	fish  int
	after pawns
}

func bestLead(p pawns, known map[pawns]int) int {
	if lead, ok := known[p]; ok {
		return lead
	}
	var leads []int
	for _, s := range slides(p) {
		leads = append(leads, s.fish-bestLead(s.after, known))
	}
	skipped := pawns{p.board, 'A' + 'B' - p.mover}
	switch {
	case leads != nil:
		known[p] = slices.Max(leads)
	case len(slides(skipped)) > 0:
		known[p] = -bestLead(skipped, known)
	}
	return known[p]
}

func slides(p pawns) map[string]slide {
	after := map[string]slide{}
	for _, from := range p.board.find(string(p.mover)) {
		for _, step := range []point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			to := point{from.row + step.row, from.col + step.col}
			for ; p.board.at(to) >= '1' && p.board.at(to) <= '3'; to = (point{to.row + step.row, to.col + step.col}) {
				next := pawns{p.board.with(from, '~').with(to, p.mover), 'A' + 'B' - p.mover}
				after[from.name()+" "+to.name()] = slide{int(p.board.at(to) - '0'), next}
			}
		}
	}
	return after
}
