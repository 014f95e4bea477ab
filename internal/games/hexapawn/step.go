package hexapawn

import (
	"cmp"
	"slices"
	"strings"

	"parlor/internal/game/topics"
	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

// A step is a line of an assignment's test, with what topics ask about it.
type step struct {
	*hexapawn.Position
	board     string
	move      hexapawn.Move
	from, to  rules.Cell
	malformed string // typed instead of the move
}

// boards draws the boards of topics. A size that is not zero stands in for their own.
type boards struct{ size rules.Size }

// random draws its cells from the symbols, and leaves no pawn on its far row.
func (b boards) random(width, height int, symbols string) topics.Board[step] {
	usual := rules.Size{Width: width, Height: height}
	size := cmp.Or(b.size, usual)
	return func(random *rules.Rand) (step, bool) {
		rows := topics.Rows(random, size.Width, size.Height, topics.Thin(random, symbols, ".", usual, size))
		rows[0] = strings.ReplaceAll(rows[0], "W", ".")
		rows[size.Height-1] = strings.ReplaceAll(rows[size.Height-1], "B", ".")
		start, err := hexapawn.Parse(topics.Text(rows))
		return step{Position: &start, board: topics.Text(rows)}, err == nil
	}
}

func (s step) Files() map[string]string { return map[string]string{"board.txt": s.board} }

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

func (s step) with(move hexapawn.Move, malformed string) step {
	return step{s.Position, s.board, move, s.Cell(move.From), s.Cell(move.To), malformed}
}

func (s step) Legal() []step {
	return lists.Map(s.Moves(), func(move hexapawn.Move) step { return s.with(move, "") })
}

func (s step) Attempts(random *rules.Rand) []step {
	// No topic asks for a move further than reach, except off the board.
	end := s.Size().Area() + 1
	reach := 2*s.Size().Width + 2
	steps := make([]step, 0, (end+1)*(2*reach+4))
	for from := range end + 1 {
		for to := range end + 1 {
			if to >= from-reach && to <= from+reach || to == 0 || to == end {
				steps = append(steps, s.with(hexapawn.Move{From: from, To: to}, ""))
			}
		}
	}
	m := rules.Pick(random, s.Moves())
	off := hexapawn.Move{From: m.From, To: end}
	return append(steps,
		s.with(hexapawn.Move{From: -m.From, To: m.To}, ""),
		s.with(hexapawn.Move{From: m.From, To: -m.To}, ""),
		s.with(hexapawn.Move{}, rules.Pick(random, topics.Nonsense)),
		s.with(m, m.String()+" 1"),
		s.with(off, off.String()+" 1"))
}

// Plain is a step straight ahead that leaves the other side one too.
func (s step) Plain() bool {
	straight := func(s step) bool { return s.across() == 0 }
	return straight(s) && slices.ContainsFunc(s.after().Legal(), straight)
}

func (s step) after() step {
	after, _ := s.Play()
	return after
}

// A content is what a cell holds, as the side in turn sees it.
type content uint8

const (
	offBoard content = iota
	empty
	own
	enemy
)

func (s step) holds(cell rules.Cell) content {
	switch {
	case !s.Size().Contains(cell):
		return offBoard
	case s.At(cell) == hexapawn.Nobody:
		return empty
	case s.At(cell) == s.Turn():
		return own
	}
	return enemy
}

func (s step) across() int { return s.to.Col - s.from.Col }
func (s step) ahead() int  { return (s.to.Row - s.from.Row) * s.forward() }

// forward returns the change of row in one step of the side in turn.
func (s step) forward() int {
	if s.Turn() == hexapawn.White {
		return -1
	}
	return 1
}

// looksLike reports whether the move goes so far ahead and to either side, onto a target.
func (s step) looksLike(ahead, aside int, target content) bool {
	return s.ahead() == ahead && max(s.across(), -s.across()) == aside && s.holds(s.to) == target
}

// diagonal returns the cell that a pawn would capture on, which may be off the board.
func (s step) diagonal(pawn, side rules.Cell) rules.Cell {
	return pawn.Add(side).Add(rules.Cell{Row: s.forward()})
}

// anyPawn reports whether a pawn of the side in turn meets a condition.
func (s step) anyPawn(condition func(rules.Cell) bool) bool {
	return lists.Any(s.Size().Cells(), func(cell rules.Cell) bool { return s.holds(cell) == own && condition(cell) })
}

// moverBlocked reports whether the mover would have no move, were it to go again.
func (s step) moverBlocked() bool {
	after := s.after()
	canMove := func(pawn rules.Cell) bool {
		holds := func(side rules.Cell) content { return after.holds(s.diagonal(pawn, side)) }
		return holds(rules.Cell{}) == empty || holds(topics.Left) == own || holds(topics.Right) == own
	}
	return !lists.Any(s.Size().Cells(), func(cell rules.Cell) bool {
		return after.holds(cell) == enemy && canMove(cell)
	})
}
