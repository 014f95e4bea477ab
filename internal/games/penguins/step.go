package penguins

import (
	"cmp"
	"slices"

	"parlor/internal/game/topics"
	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/penguins"
)

// A step is a line of an assignment's test, with what topics ask about it.
type step struct {
	*penguins.Position
	board     *penguins.Board // at the start
	move      penguins.Move
	malformed string // typed instead of the move
}

// boards draws the boards of topics. A size that is not zero stands in for their own.
type boards struct{ size rules.Size }

// random draws each tile's fish from the digits.
func (b boards) random(width, height int, fish string) topics.Board[step] {
	usual := rules.Size{Width: width, Height: height}
	size := cmp.Or(b.size, usual)
	return func(random *rules.Rand) (step, bool) {
		fish := topics.Thin(random, fish, "0", usual, size)
		board := rules.NewGrid[penguins.Tile](size)
		for cell := range board.Cells() {
			board.Set(cell, penguins.Floe(int(fish[random.IntN(len(fish))]-'0')))
		}
		start, err := penguins.New(penguins.Config{Board: board, Players: 2, Penguins: 2})
		return step{Position: &start, board: &board}, err == nil
	}
}

func (s step) Files() map[string]string {
	return map[string]string{"board.txt": penguins.File{Board: *s.board}.String()}
}

func (s step) String() string { return cmp.Or(s.malformed, s.move.String()) }

func (s step) Play() (step, rules.Code) {
	if s.malformed != "" {
		return s, rules.Syntax
	}
	next, err := s.Position.Play(s.move)
	if err == nil {
		s.Position = &next
	}
	return s, topics.Code(err)
}

func (s step) with(move penguins.Move, malformed string) step {
	return step{s.Position, s.board, move, malformed}
}

func (s step) Legal() []step {
	return lists.Map(s.Moves(), func(move penguins.Move) step { return s.with(move, "") })
}

func (s step) Attempts(random *rules.Rand) []step {
	size := s.Size()
	cells := topics.NamedCells(size)
	legal := rules.Pick(random, s.Moves())
	off := legal
	off.To.Row = size.Height
	starts := []rules.Cell{{}}
	if !legal.Placing {
		starts = slices.Concat(s.Penguins(1), s.Penguins(2),
			[]rules.Cell{rules.Pick(random, cells), legal.To, {Row: -1}, {Row: size.Height}, {Col: size.Width}})
	}
	steps := make([]step, 0, len(starts)*len(cells)+3)
	for _, from := range starts {
		for _, to := range cells {
			steps = append(steps, s.with(penguins.Move{From: from, To: to, Placing: legal.Placing}, ""))
		}
	}
	return append(steps,
		s.with(legal, rules.Pick(random, topics.Nonsense)),
		s.with(legal, legal.String()+" a1"),
		s.with(off, off.String()+" a1"))
}

// Plain skips nobody, and does not cut the placing short.
func (s step) Plain() bool { return !s.skips() && !s.cutsPlacing() }

func (s step) after() step {
	after, _ := s.Play()
	return after
}

func (s step) places() bool { return s.move.Placing }
func (s step) slides() bool { return !s.move.Placing }
func (s step) skips() bool  { return len(s.after().Skipped()) > 0 }

// placed returns how many penguins stand before the line.
func (s step) placed() int { return len(s.Penguins(1)) + len(s.Penguins(2)) }

func (s step) cutsPlacing() bool {
	return s.places() && s.placed() < 3 && s.after().Phase() != penguins.Placement
}

// A content is what a cell holds, as the player in turn sees it.
type content uint8

const (
	offBoard content = iota
	water
	floe
	own
	enemy
)

func (s step) holds(cell rules.Cell) content {
	if !s.Size().Contains(cell) {
		return offBoard
	}
	switch tile := s.At(cell); {
	case tile.Fish() > 0:
		return floe
	case tile.Owner() == 0:
		return water
	case tile.Owner() == s.Turn():
		return own
	}
	return enemy
}

// direction returns the signs of a slide's change of row and column.
func (s step) direction() rules.Cell {
	from, to := s.move.From, s.move.To
	return rules.Cell{Row: cmp.Compare(to.Row, from.Row), Col: cmp.Compare(to.Col, from.Col)}
}

func (s step) straight() bool { return s.slides() && slices.Contains(topics.Straight, s.direction()) }
func (s step) crooked() bool  { return s.slides() && slices.Contains(topics.Diagonal, s.direction()) }

// path returns what lies between the ends of a straight slide.
func (s step) path() (path []content) {
	for cell := s.move.From.Add(s.direction()); s.straight() && cell != s.move.To; cell = cell.Add(s.direction()) {
		path = append(path, s.holds(cell))
	}
	return path
}

// stuck reports whether a penguin on the cell has no floe next to it.
func (s step) stuck(cell rules.Cell) bool {
	return !slices.ContainsFunc(topics.Straight, func(d rules.Cell) bool { return s.holds(cell.Add(d)) == floe })
}
