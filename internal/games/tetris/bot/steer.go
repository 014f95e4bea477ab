package bot

import (
	"slices"

	"parlor/rules"
	"parlor/rules/tetris"
)

// box is the side of the largest square that a piece turns in.
const box = 4

// lowestOpenRow returns the last row at which a piece is clear of the stack,
// however it is turned.
func lowestOpenRow(s *stack) int { return height - s.top() - box }

// inTheOpen reports whether it is enough to turn, slide and drop the piece: nothing
// is in its way, and there is nothing to tuck it under.
func inTheOpen(s *stack, p tetris.Piece) bool {
	return p.At.Row >= 0 && p.At.Row <= lowestOpenRow(s) && !s.hasOverhang()
}

// steerInTheOpen returns the buttons that take a piece in the open to a spot.
func steerInTheOpen(v *tetris.View, to spot) rules.Presses {
	piece, turns := v.Piece, 0
	for ; spotOf(piece).columns != to.columns; turns++ {
		piece = v.Field.Turned(piece)
	}
	right := to.col - spotOf(piece).col
	return make(rules.Presses, 0, 3).Add(rules.Action, turns).
		Add(rules.Left, max(-right, 0)).Add(rules.Right, max(right, 0)).Add(rules.Down, 1)
}

// A step is a place that the piece can be steered to, and the way there.
type step struct {
	piece tetris.Piece
	from  int // the index of the step before
	press rules.Press
}

// A reachable holds every place that the buttons can take a piece, the nearest first.
type reachable struct {
	steps []step
	seen  [4][height + box]uint16 // by turns and row, a bit for each column
}

// explore searches breadth first, so it finds the ways round a tall stack, under
// an overhang and through a wall kick.
func explore(v *tetris.View, s *stack) reachable { return exploreIn(make([]step, 0, 256), v, s) }

// exploreIn is explore, with an empty list to keep the steps in.
func exploreIn(room []step, v *tetris.View, s *stack) reachable {
	m := reachable{steps: room}
	m.visit(step{piece: v.Piece})
	openRow := lowestOpenRow(s)
	for from := 0; from < len(m.steps); from++ {
		piece := m.steps[from].piece
		at := spotOf(piece)
		m.visit(step{turned(v, s, piece), from, rules.Press{Button: rules.Action, Count: 1}})
		nudge := func(button rules.Button, down, right int) {
			if s.fits(spot{at.form, at.col + right, at.level - down}) {
				m.visit(step{piece.Moved(down, right), from, rules.Press{Button: button, Count: max(down, 1)}})
			}
		}
		nudge(rules.Left, 0, -1)
		nudge(rules.Right, 0, 1)
		nudge(rules.Tick, max(openRow-piece.At.Row, 1), 0) // the open rows are all alike
	}
	return m
}

// turned is Field.Turned, but quicker for a turn that needs no kick.
func turned(v *tetris.View, s *stack, piece tetris.Piece) tetris.Piece {
	inPlace := piece
	inPlace.Turns = (piece.Turns + 1) % 4
	if s.fits(spotOf(inPlace)) {
		return inPlace
	}
	return v.Field.Turned(piece)
}

func (m *reachable) visit(s step) {
	// The box may overhang the top or the left wall.
	row, bit := &m.seen[s.piece.Turns][s.piece.At.Row+box], uint16(1)<<(s.piece.At.Col+box)
	if *row&bit == 0 {
		*row |= bit
		m.steps = append(m.steps, s)
	}
}

// landings appends each spot where the piece can come to rest.
func (m *reachable) landings(s *stack, spots []spot) []spot {
	for _, step := range m.steps {
		if at := spotOf(step.piece); s.landed(at) == at && !slices.ContainsFunc(spots, at.same) {
			spots = append(spots, at)
		}
	}
	return spots
}

// steer returns the buttons that take the piece to one of its landings.
func (m *reachable) steer(s *stack, to spot) rules.Presses {
	last := slices.IndexFunc(m.steps, func(step step) bool { return s.landed(spotOf(step.piece)).same(to) })
	return m.pressesTo(last).Add(rules.Down, 1)
}

func (m *reachable) pressesTo(index int) rules.Presses { return m.appendPresses(nil, index) }

// appendPresses adds the way to a step to an empty line.
func (m *reachable) appendPresses(line rules.Presses, index int) rules.Presses {
	if index == 0 {
		return line
	}
	step := &m.steps[index]
	line = m.appendPresses(line, step.from)
	if last := len(line) - 1; last >= 0 && line[last].Button == step.press.Button {
		line[last].Count += step.press.Count
		return line
	}
	return append(line, step.press)
}
