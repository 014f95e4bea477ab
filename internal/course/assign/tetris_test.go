package assign_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/testkit/longtest"
)

var tetrisOrders = []string{"out-of-bounds before syntax", "not-started before out-of-bounds"}

// A well is a game of Tetris. It is a plain value, so a line is tried on a copy.
type well struct {
	*student
	field                 [20][10]bool
	deal                  string // the pieces that have not appeared
	piece                 falling
	score, level          int
	started, paused, over bool
}

type falling struct {
	letter          byte // 0 for no piece
	row, col, turns int
}

var boxes = map[byte]string{
	'I': ".... @@@@ .... ....", 'O': "@@ @@", 'T': ".@. @@@ ...",
	'S': ".@@ @@. ...", 'Z': "@@. .@@ ...", 'J': "@.. @@@ ...", 'L': "..@ @@@ ...",
}

// The handout's kicks, as rows down and columns to the right.
var (
	kicks = [4][4][2]int{
		{{0, -1}, {-1, -1}, {2, 0}, {2, -1}},
		{{0, 1}, {1, 1}, {-2, 0}, {-2, 1}},
		{{0, 1}, {-1, 1}, {2, 0}, {2, 1}},
		{{0, -1}, {1, -1}, {-2, 0}, {-2, -1}},
	}
	kicksOfI = [4][4][2]int{
		{{0, -2}, {0, 1}, {1, -2}, {-2, 1}},
		{{0, -1}, {0, 2}, {-2, -1}, {1, 2}},
		{{0, 2}, {0, -1}, {-1, 2}, {2, -1}},
		{{0, 1}, {0, -2}, {2, 1}, {-1, -2}},
	}
)

func tetris(s *student) {
	g := well{student: s, deal: strings.TrimSpace(s.read("deal.txt")), level: 1}
	rows := grid(s.read("board.txt"))
	for r, row := range rows {
		for c, symbol := range row {
			g.field[20-len(rows)+r][c] = symbol == '+'
		}
	}
	g.show()
	for !g.over {
		words := s.ask("[buttons]")
		if words == nil {
			return
		}
		after, code := g.play(words)
		if code == "" || s.errs("a refused line keeps its first buttons") && code == "paused" {
			g = after
		}
		if code != "" {
			s.say("Error: %s", code)
			continue
		}
		g.show()
	}
	s.say("Game over")
}

type press struct {
	button string
	count  int
}

// parse returns the presses of a line, as far as it is well formed.
func (g well) parse(words []string) (presses []press, ok bool) {
	buttons := strings.Fields("start pause end left right up down action tick")
	for i, word := range words {
		count, err := strconv.Atoi(word)
		follows := i > 0 && (slices.Contains(buttons, words[i-1]) || g.errs("a second count is taken"))
		switch {
		case slices.Contains(buttons, word) && !(word == "up" && g.errs("up is no button")):
			presses = append(presses, press{word, 1})
		case err != nil || !follows || count < 0 && g.errs("a minus sign is syntax"):
			return presses, false
		case g.errs("a count has one digit"):
			presses[len(presses)-1].count = int(word[0] - '0')
		default:
			presses[len(presses)-1].count = count
		}
	}
	return presses, true
}

// play returns the game after a line, and its refusal.
func (g well) play(words []string) (well, string) {
	presses, wellFormed := g.parse(words)
	badCount := func(p press) bool {
		return p.count < pick(g.errs("a count may be 0"), 0, 1) || p.count > 100_000 && !g.errs("a count has no limit")
	}
	code := g.firstRefusal(
		check{"syntax", func() bool { return !wellFormed }},
		check{"out-of-bounds", func() bool { return slices.ContainsFunc(presses, badCount) }},
		check{"not-started", func() bool { return g.refusal(words[0]) == "not-started" }})
	if code != "" {
		return g, code
	}
	for _, p := range presses {
		dealt := len(g.deal)
		for range pick(p.button == "pause" && g.errs("pause ignores its count"), 1, p.count) {
			if g.over && !g.errs("a line goes on after the end") {
				return g, ""
			}
			if code := g.refusal(p.button); code != "" {
				return g, code
			}
			before := g
			g.press(p.button)
			if g == before || len(g.deal) != dealt && g.errs("a count stops at a landing") {
				break
			}
		}
	}
	return g, ""
}

func (g *well) refusal(button string) string {
	switch {
	case button == "start", button == "up" && g.errs("up is never refused"):
	case button == "end" && !g.started && g.errs("end needs a start"):
		return "not-started"
	case button == "end" && !(g.paused && g.errs("a pause refuses end")):
	case !g.started && !(button == "pause" && g.errs("a pause may come before the start")):
		return "not-started"
	case g.paused && button != "pause" && !(button == "tick" && g.errs("a pause does not stop ticks")):
		return "paused"
	}
	return ""
}

func (g *well) press(button string) {
	switch button {
	case "start":
		if !g.started || g.errs("a second start deals again") {
			g.started = true
			g.appear()
		}
		g.paused = g.paused && !g.errs("start ends a pause")
	case "pause":
		g.paused = !g.paused
	case "end":
		g.over = true
		g.paused = g.paused && g.errs("an ended game is still paused")
		if g.errs("end takes the piece away") {
			g.piece.letter = 0
		}
	case "left", "right":
		g.slide(pick(button == "left", -1, 1))
	case "action":
		g.turn()
	case "tick":
		fell := g.move(1, 0)
		if !fell || g.errs("a piece lands as it touches") && !g.fits(g.piece, 1, 0) {
			score := g.score
			g.land()
			g.score = pick(g.errs("only a drop scores"), score, g.score)
		}
	case "down":
		g.drop()
	}
}

func (g *well) blocks(p falling) (cells [][2]int) {
	letter := p.letter
	switch {
	case letter == 'S' && g.errs("the S is a Z"):
		letter = 'Z'
	case letter == 'J' && g.errs("the J is an L"):
		letter = 'L'
	}
	turns := p.turns
	switch {
	case g.errs("turns go anticlockwise"):
		turns = (4 - turns) % 4
	case letter == 'I' && g.errs("the I has two forms"), letter == 'Z' && g.errs("the Z has two forms"):
		turns %= 2
	}
	box := grid(boxes[letter])
	for i := range len(box) * len(box) {
		r, c := i/len(box), i%len(box)
		if box[r][c] != '@' {
			continue
		}
		for range turns {
			r, c = c, len(box)-1-r
		}
		cells = append(cells, [2]int{p.row + r, p.col + c})
	}
	return cells
}

func (g *well) fits(p falling, down, right int) bool {
	for _, cell := range g.blocks(p) {
		r, c := cell[0]+down, cell[1]+right
		switch {
		case r < 0 && g.errs("the top is open"):
		case r < 0 || r > 19 || c < 0 || c > 9:
			return false
		case g.field[r][c] && !(down == 0 && right != 0 && g.errs("only walls stop a slide")):
			return false
		}
	}
	return true
}

func (g *well) move(down, right int) bool {
	if g.piece.letter == 0 || !g.fits(g.piece, down, right) {
		return false
	}
	g.piece.row += down
	g.piece.col += right
	return true
}

func (g *well) slide(right int) {
	side := len(grid(boxes[g.piece.letter]))
	switch {
	case g.errs("the box stops at the left wall") && g.piece.col+right < 0:
	case g.errs("the box stops at the right wall") && g.piece.col+right+side > 10:
	case !g.move(0, right) && g.errs("a blocked slide lands the piece"):
		g.land()
	}
}

func (g *well) turn() {
	before := g.piece
	g.piece.turns = (before.turns + 1) % 4
	if g.move(0, 0) || g.errs("a turn is not checked") {
		return
	}
	table := pick(before.letter == 'I' && !g.errs("kicks: the I has the others'"), kicksOfI, kicks)
	tries := table[pick(g.errs("kicks: by the turns made after"), g.piece.turns, before.turns)][:]
	switch {
	case g.errs("kicks: none"):
		tries = nil
	case g.errs("kicks: only sideways"):
		tries = [][2]int{{0, -1}, {0, 1}, {0, -2}, {0, 2}}
	case g.errs("kicks: the last is not tried"):
		tries = tries[:3]
	case g.errs("kicks: the last that fits"):
		slices.Reverse(tries)
	}
	for _, kick := range tries {
		if g.move(pick(g.errs("kicks: up is down"), -kick[0], kick[0]), kick[1]) {
			return
		}
	}
	g.piece = before
}

func (g *well) drop() {
	for g.move(1, 0) {
	}
	if g.errs("a drop finds the lowest room") {
		for down := 19; down > 0 && !g.move(down, 0); down-- {
		}
	}
	g.land()
}

func (g *well) land() {
	for _, cell := range g.blocks(g.piece) {
		g.field[cell[0]][cell[1]] = true
	}
	g.piece.letter = 0
	early := g.errs("the top is judged before clearing") && g.used(0)
	g.award(g.clear())
	g.over = early || g.used(0) && !g.errs("the top row is not judged") || g.used(1) && g.errs("row 1 ends the game")
	if !g.over {
		g.appear()
	}
}

func (g *well) used(row int) bool { return slices.Contains(g.field[row][:], true) }

func (g *well) clear() (rows int) {
	for r := 19 - pick(g.errs("the bottom row stays"), 1, 0); r >= 0; r-- {
		first := pick(g.errs("a row is full without its first cell"), 1, 0)
		end := pick(g.errs("a row is full without its last cell"), 9, 10)
		if slices.Contains(g.field[r][first:end], false) {
			if rows > 0 && g.errs("full rows must touch") {
				break
			}
			continue
		}
		rows++
		if g.errs("the rows above stay") {
			g.field[r] = [10]bool{}
			continue
		}
		copy(g.field[1:], g.field[:r])
		if !g.errs("the top row is copied down") {
			g.field[0] = [10]bool{}
		}
		if !g.errs("the row that moved down is skipped") {
			r++
		}
	}
	if rows > 0 && g.errs("blocks fall into gaps") {
		g.compact()
	}
	return rows
}

// compact lets each block fall as far as it can.
func (g *well) compact() {
	for c := range 10 {
		floor := 19
		for r := 19; r >= 0; r-- {
			if g.field[r][c] {
				g.field[r][c] = false
				g.field[floor][c] = true
				floor--
			}
		}
	}
}

func (g *well) award(rows int) {
	points := []int{0, 100, 300, 700, 1500}[rows]
	switch {
	case g.errs("each row scores 100"):
		points = 100 * rows
	case g.errs("three rows score 500") && rows == 3:
		points = 500
	case g.errs("points grow with the level"):
		points *= g.level
	case g.errs("the score is that of the last rows") && rows > 0:
		g.score = 0
	}
	g.score += points
	level := 1 + pick(g.errs("a level needs more than 600"), g.score-1, g.score)/600
	if g.errs("one level at a time") {
		level = min(level, g.level+1)
	}
	g.level = min(level, pick(g.errs("the level has no limit"), level, 10))
}

func (g *well) appear() {
	p := falling{letter: g.deal[0], col: 3}
	switch {
	case p.letter == 'O' && !g.errs("the O appears in column 3"):
		p.col = 4
	case p.letter == 'I' && g.errs("the I appears in row 0"):
		p.row = -1
	}
	if g.errs("a new piece keeps the turns") {
		p.turns = g.piece.turns
	}
	hasRoom := g.fits(p, 0, 0) || g.errs("a new piece needs no room")
	g.over = !hasRoom || g.errs("a piece that cannot fall ends the game") && !g.fits(p, 1, 0)
	if hasRoom || g.errs("a piece with no room is shown") {
		g.piece = p
	}
	if hasRoom || g.errs("a piece with no room is dealt") {
		g.deal = g.deal[1:]
	}
}

func (g *well) show() {
	blocks := g.blocks(g.piece)
	for r, row := range g.field {
		line := []byte("..........")
		for c, settled := range row {
			if settled {
				line[c] = '+'
			} else if slices.Contains(blocks, [2]int{r, c}) {
				line[c] = '@'
			}
		}
		g.say("%s", line)
	}
	g.say("Next: %c\nScore: %d\nLevel: %d", g.deal[0], g.score, g.level)
	if g.paused {
		g.say("Paused")
	}
}

// The handout tells students that they can leave the wall kicks until last.
func TestOnlyThreeTestsOfTetrisNeedWallKicks(t *testing.T) {
	longtest.Only(t)
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		files := readAll(assign(t, "tetris", seed))
		points := 0
		for _, one := range readTests(t, files) {
			if strings.HasPrefix(one.dir, "hidden/kicks-") {
				points += one.points
				continue
			}
			for _, mistake := range []string{"kicks: none", "kicks: only sideways", "kicks: up is down"} {
				if !one.passes("tetris", mistake, files) {
					t.Errorf("seed %d: %q fails %s", seed, mistake, one.dir)
				}
			}
		}
		if points != 6 {
			t.Errorf("seed %d: the wall kicks are worth %d points", seed, points)
		}
	}
}
