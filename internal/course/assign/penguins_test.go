package assign_test

import (
	"cmp"
	"fmt"
	"strings"
)

var penguinsOrders = []string{
	"same-tile before no-penguin", "same-tile before not-your-penguin", "same-tile before stuck", "stuck before not-your-penguin",
	"not-straight before stuck", "water before not-straight", "occupied before not-straight", "over-water before water",
	"over-water before occupied", "over-penguin before water", "not-one-fish before occupied", "not-one-fish before water",
}

type ice struct {
	*student
	tiles         [][]string
	width, height int
	turn, placed  int
	scores        [3]int
}

func penguins(s *student) {
	g := &ice{student: s, turn: 1}
	for _, line := range strings.Split(strings.TrimSpace(s.read("board.txt")), "\n")[1:] {
		g.tiles = append(g.tiles, strings.Fields(line))
	}
	g.width, g.height = len(g.tiles[0]), len(g.tiles)
	for g.show() {
		for {
			words := s.ask(pick(g.placed < 4, "[cell]", "[from] [to]"))
			if words == nil {
				return
			}
			code := g.play(words)
			if code == "" {
				break
			}
			if s.say("Error: %s", code); s.errs("a refusal passes the turn") {
				g.turn = 3 - g.turn
			}
		}
	}
}

func (g *ice) at(r, c int) string {
	if r < 0 || r >= g.height || c < 0 || c >= g.width {
		return "00"
	}
	return g.tiles[r][c]
}

func (g *ice) fish(r, c int) int  { return int(g.at(r, c)[0] - '0') }
func (g *ice) owner(r, c int) int { return int(g.at(r, c)[1] - '0') }

func (g *ice) play(words []string) (code string) {
	need := pick(g.placed < 4, 1, 2)
	if len(words) < need || len(words) > need && !g.errs("a cell too many is ignored") {
		return "syntax"
	}
	var rows, cols []int
	for i, word := range words[:need] {
		r, c, ok := cell(pick(g.errs("a row has one digit"), word[:2], word))
		if !ok {
			return "syntax"
		}
		if (r < 0 && !g.errs("row 0 is on the board") || r >= pick(g.errs("the rows are bounded by the width"), g.width, g.height) || c >= g.width) &&
			!(i == 1 && g.errs("the second cell is not checked")) {
			code = "out-of-bounds"
		}
		rows, cols = append(rows, r), append(cols, c)
	}
	r, c := rows[need-1], cols[need-1]
	water := check{"water", func() bool { return g.at(r, c) == "00" }}
	occupied := check{"occupied", func() bool {
		return g.owner(r, c) != 0 && !(g.errs("an own penguin is no obstacle") && g.owner(r, c) == g.turn)
	}}
	if code == "" && need == 1 {
		code = g.firstRefusal(water, occupied, check{"not-one-fish", func() bool { return g.fish(r, c) != 1 && !(g.errs("three fish will do") && g.fish(r, c) == 3) }})
	} else if code == "" {
		code = g.judgeSlide(rows[0], cols[0], r, c, water, occupied)
	}
	if code == "" {
		g.move(rows[0], cols[0], r, c)
	}
	return code
}

func (g *ice) judgeSlide(r0, c0, r, c int, water, occupied check) string {
	dr, dc := cmp.Compare(r, r0), cmp.Compare(c, c0)
	straight, obstacle := dr == 0 || dc == 0, ""
	for i := pick(g.errs("the first tile of the way is not checked"), 2, 1); straight && i < abs(r-r0)+abs(c-c0); i++ {
		row, col := r0+i*dr, c0+i*dc
		if g.fish(row, col) > 0 || g.errs("the way up is not checked") && dr < 0 || g.errs("own penguins are jumped") && g.owner(row, col) == g.turn {
			continue
		}
		if obstacle == "" || g.errs("the last obstacle decides") || g.errs("water decides") && g.owner(row, col) == 0 {
			obstacle = pick(g.owner(row, col) == 0, "water", "penguin")
		}
	}
	return g.firstRefusal(
		check{"no-penguin", func() bool { return g.owner(r0, c0) == 0 }},
		check{"not-your-penguin", func() bool { return g.owner(r0, c0) != g.turn && !g.errs("any penguin moves") }},
		check{"stuck", func() bool { return !g.free(r0, c0) && !g.errs("nobody is stuck") }},
		check{"same-tile", func() bool { return dr == 0 && dc == 0 }},
		check{"not-straight", func() bool { return !straight && !(g.errs("diagonal slides") && abs(r-r0) == abs(c-c0)) }},
		water, occupied,
		check{"over-water", func() bool { return obstacle == "water" }},
		check{"over-penguin", func() bool { return obstacle == "penguin" }})
}

func (g *ice) move(r0, c0, r, c int) {
	g.scores[g.turn] += pick(g.errs("three fish count as two"), min(g.fish(r, c), 2), g.fish(r, c))
	for row, col := r0, c0; row != r || col != c; row, col = row+cmp.Compare(r, r0), col+cmp.Compare(c, c0) {
		if g.errs("passed fish are eaten") {
			g.scores[g.turn] += g.fish(row, col)
		} else if g.errs("passed floes sink") {
			g.tiles[row][col] = "00"
		}
	}
	g.tiles[r0][c0] = "00"
	g.tiles[r][c] = fmt.Sprint("0", g.turn)
	g.turn = 3 - g.turn
	if g.placed++; g.placed < 4 && !strings.Contains(fmt.Sprint(g.tiles), "10") && !g.errs("placing never ends early") {
		g.placed, g.turn = 4, pick(g.errs("player 2 may move first"), g.turn, 1)
	}
	if g.placed >= pick(g.errs("players are skipped while placing"), 2, pick(g.errs("the first move is never skipped"), 5, 4)) &&
		!g.canMove(g.turn) && !g.errs("nobody is skipped") {
		g.turn = 3 - g.turn
	}
}

func (g *ice) free(r, c int) bool {
	return g.fish(r-1, c) > 0 && !(g.errs("no move is found in row 1") && r == 1) || g.fish(r+1, c) > 0 || g.fish(r, c-1) > 0 ||
		g.fish(r, c+1) > 0 && !(g.errs("the search for a move is square") && c+1 >= g.height) ||
		g.errs("a move is found round the top") && r == 0 && g.fish(g.height-1, c) > 0 ||
		g.errs("a move is found in the next row") && c == g.width-1 && g.fish(r+1, 0) > 0 ||
		g.errs("a move is found on a diagonal") && g.fish(r-1, c-1)+g.fish(r-1, c+1)+g.fish(r+1, c-1)+g.fish(r+1, c+1) > 0 ||
		g.errs("a move is found by jumping") && g.fish(r-2, c)+g.fish(r+2, c)+g.fish(r, c-2)+g.fish(r, c+2) > 0
}

func (g *ice) canMove(player int) (can bool) {
	for i := range g.width * g.height {
		if r, c := i/g.width, i%g.width; g.owner(r, c) == player {
			if can = can && !g.errs("only the last penguin is tried") || g.free(r, c); g.errs("only the first penguin is tried") {
				break
			}
		}
	}
	return can
}

func (g *ice) show() (goesOn bool) {
	for _, row := range g.tiles {
		g.say("%s", strings.Join(row, " "))
	}
	g.say("Scores: %d %d", g.scores[1], g.scores[2])
	if g.placed < 4 || pick(g.errs("one stuck player ends the game"), g.canMove(1) && g.canMove(2), g.canMove(1) || g.canMove(2)) ||
		g.placed == 4 && g.errs("the game cannot end at the placing") {
		g.say("Player %d to %s", g.turn, pick(g.placed < 4, "place", "move"))
		return true
	}
	lead := pick(g.errs("scores are compared as text"), strings.Compare(fmt.Sprint(g.scores[1]), fmt.Sprint(g.scores[2])), g.scores[1]-g.scores[2])
	if lead == 0 && !g.errs("there is no draw") {
		g.say("Draw\nGame over")
	} else {
		g.say("Player %d wins\nGame over", pick(g.errs("the last mover wins"), g.turn, pick(lead > 0, 1, 2)))
	}
	return false
}
