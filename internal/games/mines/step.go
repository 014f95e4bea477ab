package mines

import (
	"cmp"
	"slices"

	"parlor/internal/game/topics"
	"parlor/rules"
	"parlor/rules/mines"
)

// A step is a line of an assignment's test, with what topics ask about it.
type step struct {
	*dialogue
	form   form
	action mines.Action
	cell   rules.Cell // for an action alone, the selected one
	word   string     // of a malformed line
}

// A dialogue is a position and what the lines so far have left beside it.
type dialogue struct {
	mines.Position
	board    string
	numbers  rules.Grid[int] // what each cell would show, or -1 for a mine
	selected *rules.Cell
}

// A form is what a line is made of.
type form uint8

const (
	actionAndCell form = iota
	cellAlone
	actionAlone
	nonsense
)

var actions = []mines.Action{mines.Uncover, mines.Mark, mines.Suspect, mines.Clear}

// boards draws the boards of topics. A size that is not zero stands in for their own.
type boards struct{ size rules.Size }

// random lays so many mines.
func (b boards) random(width, height, count int) topics.Board[step] {
	usual := rules.Size{Width: width, Height: height}
	size := cmp.Or(b.size, usual)
	return func(random *rules.Rand) (step, bool) {
		count := count
		if size != usual { // some topics need few mines, and some need them close together
			count = min(count, size.Area()-1)
			count = rules.Pick(random, []int{count, max(count*size.Area()/usual.Area(), 1)})
		}
		cells := slices.Collect(size.Cells())
		rules.Shuffle(random, cells)
		board := topics.Text(size.Rows(func(cell rules.Cell) byte {
			if slices.Contains(cells[:count], cell) {
				return '*'
			}
			return '.'
		}))
		start, err := mines.Parse(board, false)
		numbers := rules.NewGrid[int](size)
		for _, mine := range cells[:count] {
			for near := range size.Around(mine) {
				numbers.Set(near, numbers.At(near)+1)
			}
		}
		for _, mine := range cells[:count] {
			numbers.Set(mine, -1)
		}
		return step{dialogue: &dialogue{Position: start, board: board, numbers: numbers}}, err == nil
	}
}

func (s step) Files() map[string]string { return map[string]string{"board.txt": s.board} }

func (s step) String() string {
	switch s.form {
	case actionAndCell:
		return s.action.String() + " " + s.cell.String()
	case cellAlone:
		return s.cell.String()
	case actionAlone:
		return s.action.String()
	}
	return s.word
}

func (s step) Play() (step, rules.Code) {
	after := &dialogue{Position: s.Position, board: s.board, numbers: s.numbers}
	var code rules.Code
	switch {
	case s.form == nonsense:
		code = rules.Syntax
	case !s.Size().Contains(s.cell):
		code = rules.OutOfBounds
	case s.form == cellAlone:
		after.selected = new(s.cell)
	case s.form == actionAlone && s.selected == nil:
		code = mines.NoSelection
	default:
		next, err := s.Position.Play(mines.Move{Action: s.action, Cells: []rules.Cell{s.cell}})
		if err != nil {
			return s, topics.Code(err)
		}
		after.Position = next
	}
	return step{dialogue: after}, code
}

// Legal also lists some refused lines, which the search passes over.
func (s step) Legal() []step { return s.lines(slices.Collect(s.Size().Cells())) }

func (s step) Attempts(*rules.Rand) []step {
	steps := s.lines(topics.NamedCells(s.Size()))
	for _, word := range topics.Nonsense {
		steps = append(steps, step{dialogue: s.dialogue, form: nonsense, word: word})
	}
	return steps
}

func (s step) lines(cells []rules.Cell) []step {
	steps := make([]step, 0, 5*len(cells)+10)
	for _, action := range actions {
		alone := step{dialogue: s.dialogue, form: actionAlone, action: action}
		if s.selected != nil {
			alone.cell = *s.selected
		}
		steps = append(steps, alone)
		for _, cell := range cells {
			steps = append(steps, step{dialogue: s.dialogue, action: action, cell: cell})
		}
	}
	for _, cell := range cells {
		steps = append(steps, step{dialogue: s.dialogue, form: cellAlone, cell: cell})
	}
	return steps
}

// Plain marks a mine, with nothing selected. Only near the end does it uncover a
// number, so that a mistake in counting costs few tests.
func (s step) Plain() bool {
	if s.selected != nil {
		return false
	}
	if s.does(mines.Mark, mines.Covered) {
		return s.mined()
	}
	late := s.SafeLeft() <= 4 || s.MinesLeft() == 0
	return late && s.does(mines.Uncover, mines.Covered) && s.number() > 0
}

// does reports whether the line names an action and a cell that shows this tile.
func (s step) does(action mines.Action, tile mines.Tile) bool {
	return s.form == actionAndCell && s.action == action && s.Size().Contains(s.cell) && s.At(s.cell) == tile
}

func (s step) mined() bool   { return s.mineAt(s.cell) }
func (s step) number() int   { return s.numbers.At(s.cell) }
func (s step) onCover() bool { return s.Size().Contains(s.cell) && s.At(s.cell) == mines.Covered }
func (s step) onNumber() bool {
	return s.Size().Contains(s.cell) && s.At(s.cell).Uncovered()
}

func (s step) mineAt(cell rules.Cell) bool { return s.numbers.Contains(cell) && s.numbers.At(cell) < 0 }

// flood returns the cells that the line would uncover, if it never spread where barred.
func (s step) flood(barred func(from, to rules.Cell) bool) []rules.Cell {
	cells := []rules.Cell{s.cell}
	seen := rules.NewGrid[bool](s.Size())
	seen.Set(s.cell, true)
	for i := 0; i < len(cells); i++ {
		if s.numbers.At(cells[i]) != 0 {
			continue
		}
		for near := range s.Size().Around(cells[i]) {
			if !seen.At(near) && !s.At(near).Uncovered() && !barred(cells[i], near) {
				seen.Set(near, true)
				cells = append(cells, near)
			}
		}
	}
	return cells
}

// opened returns the cells that the line uncovers.
func (s step) opened() []rules.Cell { return s.flood(func(_, _ rules.Cell) bool { return false }) }

// needs reports whether the flood would fall short if it never spread in some way.
func (s step) needs(way func(from, to rules.Cell) bool) bool {
	return len(s.flood(way)) < len(s.opened())
}
