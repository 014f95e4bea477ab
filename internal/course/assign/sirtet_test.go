package assign_test

import (
	"bytes"
	"slices"
	"strings"
)

var sirtetOrders = []string{
	"no-such-piece before out-of-bounds", "piece-used before out-of-bounds", "overhang before out-of-bounds",
	"overhang before piece-used", "overlap before piece-used", "overlap before overhang",
}

type blocks struct {
	*student
	board         [][]byte
	width, height int
	deal          []string
	used          [3]bool
}

func sirtet(s *student) {
	g := &blocks{student: s, board: grid(s.read("board.txt")), deal: strings.Split(s.read("deal.txt"), "\n\n")}
	g.width, g.height = len(g.board[0]), len(g.board)
	g.show()
	for hands := 1; ; {
		words := s.ask("[piece #] [row #] [col #]")
		if words == nil {
			return
		}
		n, code := numbers(words), "syntax"
		if (len(n) == 3 || len(n) > 3 && s.errs("a fourth number is ignored")) && !(s.errs("a minus sign is syntax") && slices.Min(n) < 0) {
			code = g.judge(n[0], n[1], n[2])
		}
		if code != "" {
			if s.say("Error: %s", code); code == "overlap" && s.errs("an overlap uses the piece") {
				g.used[n[0]] = true
			}
			continue
		}
		g.each(n[0], n[1], n[2], func(r, c int, block bool) {
			if block || s.errs("gaps erase blocks") {
				g.board[r][c] = pick[byte](block, '+', '.')
			}
		})
		g.used[n[0]] = true
		early := s.errs("the end is judged before clearing") && slices.Contains(g.used[:], false) && !g.room()
		g.clear()
		fresh := !slices.Contains(g.used[:], false)
		if fresh {
			g.deal, g.used = g.deal[pick(hands > 1 && s.errs("the second hand comes again"), 0, 3):], [3]bool{}
			hands++
		}
		if g.show(); early || !g.room() && !(fresh && s.errs("a new hand is not judged")) {
			s.say("Game over")
			return
		}
	}
}

// each visits the cells of a piece's rectangle.
func (g *blocks) each(piece, row, col int, visit func(r, c int, block bool)) {
	for r, line := range grid(g.deal[piece]) {
		for c, symbol := range line {
			visit(row+r, col+c, symbol == '+')
		}
	}
}

func (g *blocks) inside(r, c int) bool { return r >= 0 && r < g.height && c >= 0 && c < g.width }

func (g *blocks) judge(piece, row, col int) string {
	var hangs, overlaps bool
	dealt := piece >= 0 && piece < 3
	if dealt {
		g.each(piece, row, col, func(r, c int, block bool) {
			hangs = hangs || r >= g.height || c >= g.width && !g.errs("the right edge is not checked") || g.errs("the last row is an overhang") && r == g.height-1 && r > row
			if g.inside(r, c) && (block || g.errs("gaps overlap")) {
				overlaps = overlaps && !g.errs("only the last block is checked") || g.board[r][c] == '+' && !(g.errs("only the first row is checked") && r > row)
			}
		})
	}
	return g.firstRefusal(
		check{"out-of-bounds", func() bool {
			return row < 0 || col < 0 && !g.errs("a negative column is allowed") || row >= g.height+pick(g.errs("one row too many"), 1, 0) ||
				col >= pick(g.errs("the columns are bounded by the height"), g.height, g.width)
		}},
		check{"no-such-piece", func() bool { return piece > 2 || piece < 0 && !g.errs("piece -1 is allowed") }},
		check{"piece-used", func() bool { return dealt && g.used[piece] && !g.errs("a piece is placed twice") }},
		check{"overhang", func() bool { return hangs }},
		check{"overlap", func() bool { return overlaps }})
}

func (g *blocks) clear() {
	var rows, columns []int
	for r := range g.height - pick(g.errs("the last row stays"), 1, 0) {
		line := g.board[r][:g.width-pick(g.errs("a row is full without its last cell"), 1, 0)]
		if !bytes.Contains(line, []byte(".")) && !(g.errs("one row at a time") && rows != nil) {
			rows = append(rows, r)
		}
	}
	for c := pick(g.errs("the first column stays"), 1, 0); c < pick(g.errs("the clearing is square"), min(g.width, g.height), g.width); c++ {
		lines := g.board[pick(g.errs("a column is full without its first cell"), 1, 0):]
		if !slices.ContainsFunc(lines, func(line []byte) bool { return line[c] == '.' }) && !(g.errs("rows are emptied first") && rows != nil) &&
			!(g.errs("one column at a time") && columns != nil) {
			columns = append(columns, c)
		}
	}
	for r, line := range g.board {
		for c := range line {
			if slices.Contains(rows, r) || slices.Contains(columns, c) {
				line[c] = '.'
			}
		}
		if slices.Contains(rows, r) && g.errs("rows fall") {
			copy(g.board[1:], g.board[:r])
			g.board[0] = line
		}
	}
}

func (g *blocks) room() bool {
	for piece := range pick(g.errs("piece 2 is not tried"), 2, 3) {
		if g.used[piece] && !g.errs("a used piece is tried") {
			continue
		}
		if fits := g.fits(piece); fits || g.errs("only the first piece is tried") {
			return fits
		}
	}
	return false
}

func (g *blocks) fits(piece int) bool {
	for i := range g.width * g.height {
		row, col := i/g.width, i%g.width
		fits := !(g.errs("room needs an empty top left") && g.board[row][col] == '+') && !(g.errs("no room is found in row 0") && row == 0)
		g.each(piece, row, col, func(r, c int, block bool) {
			if g.errs("room is found in the next row") {
				r, c = r+c/g.width, c%g.width
			}
			fits = fits && (!block || g.inside(r, c) && g.board[r][c] == '.') &&
				!(g.errs("no room is found at the right") && c == g.width-1) && !(g.errs("no room is found at the bottom") && r == g.height-1)
		})
		if fits {
			return true
		}
	}
	return false
}

func (g *blocks) show() {
	edge, spaced := " "+strings.Repeat("-", g.width), strings.NewReplacer(".", " ")
	g.say("%s\n|%s|\n%[1]s", edge, spaced.Replace(string(bytes.Join(g.board, []byte("|\n|")))))
	for piece, used := range g.used {
		if !used {
			g.say("Piece %d\n%s\n", piece, spaced.Replace(strings.TrimSpace(g.deal[piece])))
		}
	}
}
