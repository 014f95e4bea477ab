package assign_test

import (
	"bytes"
	"strings"
)

var minesOrders = []string{"no-marks-left before already-uncovered"}

type field struct {
	*student
	mines, shown  [][]byte
	width, height int
	left          int
}

func mines(s *student) {
	text := s.read("board.txt")
	g := &field{student: s, mines: grid(text), shown: grid(strings.NewReplacer("*", "#", ".", "#").Replace(text)), left: strings.Count(text, "*")}
	g.width, g.height = len(g.mines[0]), len(g.mines)
	g.show(false)
	selected := ""
	for {
		words := s.ask(pick(selected == "", "[cell]", "[u]ncover [m]ine [s]uspect [c]lear or [cell]"))
		if words == nil {
			return
		}
		action, name := "", words[len(words)-1]
		if strings.Contains("umsc", words[0]) || s.errs("only the first letter is read") && strings.Contains("umsc", words[0][:1]) {
			action = words[0][:1]
			name = pick(len(words) == 1 || s.errs("the selection beats a named cell") && selected != "", selected, name)
		}
		r, c, code := 0, 0, "no-selection"
		if name != "" {
			r, c, code = g.judge(action, name)
		}
		switch {
		case code != "":
			s.say("Error: %s", code)
			if code == "syntax" && !s.errs("syntax keeps the selection") || code == "out-of-bounds" && !s.errs("out-of-bounds keeps the selection") ||
				s.errs("every refusal drops the selection") {
				selected = ""
			} else if s.errs("a refused cell is selected") && code != "out-of-bounds" {
				selected = name
			}
		case action == "":
			selected = pick(s.errs("the first selection stays") && selected != "", selected, name)
		default:
			if !s.errs("a move keeps the selection") && !(s.errs("a named move keeps the selection") && len(words) == 2) {
				selected = ""
			}
			if g.show(g.act(action, r, c)) {
				return
			}
		}
	}
}

func (g *field) judge(action, name string) (r, c int, code string) {
	r, c, ok := cell(pick(g.errs("a row has one digit"), name[:2], name))
	switch {
	case !ok, g.errs("row 0 is syntax") && r < 0:
		return r, c, "syntax"
	case r < 0 || r >= pick(g.errs("the rows are bounded by the width"), g.width, g.height) || c >= g.width+pick(g.errs("one column too many"), 1, 0):
		return r, c, "out-of-bounds"
	case action == "" && !g.errs("a number cannot be selected"):
		return r, c, ""
	}
	tile := g.shown[r][c]
	return r, c, g.firstRefusal(
		check{"already-uncovered", func() bool { return tile >= '0' && tile <= '8' && !(g.errs("c covers a number") && action == "c") }},
		check{"marked", func() bool {
			return action == "u" && (tile == 'F' && !g.errs("a marked cell is uncovered") || tile == '?' && g.errs("a suspect is protected"))
		}},
		check{"no-marks-left", func() bool {
			return (action == "m" || action == "s" && g.errs("suspects need marks")) && g.left == 0 &&
				(tile != 'F' || g.errs("a second m needs a mark")) && !g.errs("marks never run out")
		}})
}

func (g *field) act(action string, r, c int) (lost bool) {
	was := g.shown[r][c]
	if action == "u" {
		if g.mines[r][c] != '*' {
			g.uncover(r, c, 0)
		}
		return g.mines[r][c] == '*'
	}
	now := map[string]byte{"m": 'F', "s": '?', "c": '#'}[action]
	if now == was && g.errs("marks toggle") {
		now = '#'
	}
	if was == 'F' && !(now == '?' && g.errs("s keeps the mark's count")) && !(now == 'F' && g.errs("a second m counts twice")) ||
		was == '?' && now == '#' && g.errs("clearing a suspect gives a mark") {
		g.left++
	}
	if now == 'F' && !(g.errs("only right marks count") && g.mines[r][c] != '*') {
		g.left--
	}
	g.shown[r][c] = now
	return false
}

func (g *field) inside(r, c int) bool { return r >= 0 && r < g.height && c >= 0 && c < g.width }

func (g *field) count(r, c int) (n byte) {
	for i := range 9 {
		row, col := r+i/3-1, c+i%3-1
		if g.errs("numbers wrap at the top") && row < 0 {
			row += g.height
		} else if g.errs("numbers spill at the right") && col == g.width {
			row, col = row+1, 0
		}
		if !g.inside(row, col) || g.errs("one neighbour is missed") && i == 6 || g.errs("column 0 is not counted") && col == 0 ||
			g.errs("the counting is square") && max(row, col) >= min(g.width, g.height) || g.errs("marked mines are not counted") && g.shown[row][col] == 'F' {
			continue
		}
		if g.mines[row][col] == '*' {
			n++
		}
	}
	return n
}

func (g *field) uncover(r, c, depth int) {
	if g.shown[r][c] == 'F' && !g.errs("a flood keeps the marks' count") {
		g.left++
	}
	if g.shown[r][c] = '0' + g.count(r, c); g.shown[r][c] != '0' || depth > 0 && g.errs("a flood goes one step") {
		return
	}
	for i := range 9 {
		row, col := r+i/3-1, c+i%3-1
		if g.errs("a flood wraps at the left") && col < 0 {
			col += g.width
		}
		if !g.inside(row, col) || g.mines[row][col] == '*' || i%2 == 0 && g.errs("a flood has four directions") || i == 2 && g.errs("a flood misses a direction") ||
			i%2 == 0 && g.count(row, col) == 0 && g.errs("zeros join only by their sides") {
			continue
		}
		if tile := g.shown[row][col]; tile == '#' || tile == 'F' && !g.errs("a flood stops at marks") || tile == '?' && !g.errs("a flood stops at suspects") {
			g.uncover(row, col, depth+1)
		}
	}
}

func (g *field) show(lost bool) (over bool) {
	marked, cleared, covers := true, true, false
	for r, row := range g.shown {
		for c, tile := range row {
			mine := g.mines[r][c] == '*'
			marked = marked && (!mine || tile == 'F' || tile == '?' && g.errs("a suspect wins"))
			cleared = cleared && (mine || tile >= '0' && tile <= '8')
			covers = covers || tile == '#' || tile == '?'
			if lost && mine && !(tile == 'F' && g.errs("a loss keeps right marks")) {
				row[c] = '*'
			} else if lost && tile == 'F' && !mine && g.errs("a loss drops wrong marks") {
				row[c] = '#'
			}
		}
	}
	g.say("%s", bytes.Join(g.shown, []byte("\n")))
	won := marked && cleared || marked && g.errs("marking alone wins") || cleared && g.errs("uncovering alone wins") ||
		cleared && g.left == 1 && covers && g.errs("the last mark is not needed")
	if lost || won {
		g.say("You %s\nGame over", pick(lost, "lose", "win"))
	} else {
		g.say("Mines left: %d", g.left)
	}
	return lost || won
}
