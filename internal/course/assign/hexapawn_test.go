package assign_test

import (
	"bytes"
	"strings"
)

var hexapawnOrders = []string{
	"not-your-pawn before out-of-bounds", "bad-step before not-your-pawn", "occupied before not-your-pawn", "occupied before bad-step",
	"straight-capture before bad-step", "diagonal-no-capture before bad-step",
}

type pawns struct {
	*student
	board         [][]byte
	width, height int
}

func hexapawn(s *student) {
	g := pawns{student: s, board: grid(s.read("board.txt"))}
	g.width, g.height = len(g.board[0]), len(g.board)
	me, you := byte('W'), byte('B')
	name := map[byte]string{'W': "White", 'B': "Black"}
	s.say("%s\nWhite to move", bytes.Join(g.board, []byte("\n")))
	for words := s.ask("[from] [to]"); words != nil; words = s.ask("[from] [to]") {
		n := numbers(words)
		code := "syntax"
		if (len(n) == 2 || len(n) > 2 && s.errs("a third number is ignored")) && !(s.errs("a minus sign is syntax") && min(n[0], n[1]) < 0) {
			code = g.judge(n[0]-1, n[1]-1, me, you)
		}
		if code != "" {
			if s.say("Error: %s", code); s.errs("a refusal passes the turn") {
				me, you = you, me
			}
			continue
		}
		from, to := n[0]-1, n[1]-1
		g.board[from/g.width][from%g.width], g.board[to/g.width][to%g.width] = '.', me
		s.say("%s", bytes.Join(g.board, []byte("\n")))
		if winner := g.winner(me, you); winner != 0 {
			s.say("%s wins\nGame over", name[winner])
			return
		}
		me, you = you, me
		s.say("%s to move", name[me])
	}
}

func (g pawns) judge(from, to int, me, you byte) string {
	cells := g.width * pick(g.errs("the cells are width squared"), g.width, g.height)
	off := func(n int) bool {
		return n < pick(g.errs("0 is a cell"), -1, 0) || n >= cells+pick(g.errs("one cell too many"), 1, 0)-pick(g.errs("the last cell is refused"), 1, 0)
	}
	at := func(n int) byte {
		if n < 0 || n >= g.width*g.height {
			return '.'
		}
		return g.board[n/g.width][n%g.width]
	}
	forward := pick(me == 'W', -1, 1)
	ahead, aside := (to/g.width-from/g.width)*forward, abs(to%g.width-from%g.width)
	switch flat := to - from - forward*g.width; {
	case g.errs("captures spill to the next row") && abs(flat) == 1, g.errs("Black's captures spill at the right") && me == 'B' && flat == 1,
		g.errs("captures wrap at the left") && ahead == 1 && from%g.width == 0 && aside == g.width-1:
		ahead, aside = 1, 1
	case g.errs("pawns move backwards"), g.errs("Black captures backwards") && me == 'B' && aside == 1:
		ahead = abs(ahead)
	case g.errs("a double step") && ahead == 2 && aside == 0, g.errs("sideways captures") && ahead == 0 && aside == 1:
		ahead = 1
	case g.errs("a capture goes any way to the right") && to%g.width > from%g.width:
		aside = 1
	}
	return g.firstRefusal(
		check{"out-of-bounds", func() bool { return off(from) || off(to) && !g.errs("the second number is not checked") }},
		check{"not-your-pawn", func() bool { return at(from) != me && !(g.errs("any pawn moves") && at(from) == you) }},
		check{"bad-step", func() bool { return ahead != 1 || aside > 1 }},
		check{"occupied", func() bool {
			return (aside == 0 || g.errs("a diagonal is occupied too")) && at(to) == me || g.errs("any pawn ahead is occupied") && aside == 0 && at(to) == you
		}},
		check{"straight-capture", func() bool { return aside == 0 && at(to) == you && !(g.errs("Black captures straight") && me == 'B') }},
		check{"diagonal-no-capture", func() bool {
			return aside != 0 && at(to) != you && !(g.errs("own pawns are captured") && at(to) == me) && !(g.errs("diagonal steps") && at(to) == '.')
		}})
}

func (g pawns) winner(me, you byte) byte {
	far := string(g.board[pick(me == 'W', 0, pick(g.errs("the far row is by the width"), min(g.width, g.height), g.height)-1)])
	far = far[pick(g.errs("the far row lacks its first cell"), 1, 0) : g.width-pick(g.errs("the far row lacks its last cell"), 1, 0)]
	none := !bytes.Contains(bytes.Join(g.board, nil), []byte{you})
	switch {
	case strings.IndexByte(far, me) >= 0 && !(g.errs("Black has no far row") && me == 'B'):
		return me
	case none && g.errs("no pawn is no loss"), g.errs("both must be blocked") && g.canMove(me, you):
		return 0
	case g.errs("a blocked mover loses") && !g.canMove(me, you):
		return you
	case !g.canMove(you, me):
		return pick(g.errs("the blocked side wins"), you, me)
	}
	return 0
}

func (g pawns) canMove(me, you byte) bool {
	for r := range pick(g.errs("the search for a move skips the last row"), g.height-1, g.height) {
		for c := range pick(g.errs("the search for a move is square"), min(g.width, g.height), g.width) {
			for dc := -1; dc <= 1 && g.board[r][c] == me; dc++ {
				row, col := r+pick(me == 'W', -1, 1), c+dc
				if g.errs("a move is found round the left edge") && col < 0 {
					col += g.width
				} else if g.errs("a move is found in the next row") && col == g.width {
					row, col = row+1, 0
				}
				if row < 0 || row >= g.height || col < 0 || col >= g.width || dc != 0 && g.errs("captures are no move") ||
					dc < 0 && col == 0 && g.errs("no capture is found in column 0") || dc > 0 && me == 'B' && g.errs("Black finds no capture to the right") {
					continue
				}
				if there := g.board[row][col]; there == pick(dc == 0, '.', you) || dc != 0 && there == me && g.errs("an own pawn gives a move") {
					return true
				}
			}
		}
	}
	return false
}
