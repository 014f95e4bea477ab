package tetris

import (
	"slices"

	"parlor/internal/game/topics"
	"parlor/internal/games/tetris/bot"
	"parlor/rules"
	"parlor/rules/tetris"
)

// farthestKick is the most rows or columns that a wall kick moves a piece.
const farthestKick = 2

// A step is a line of an assignment's test. It steers the falling piece along a
// route with no wall kick, and then presses the button that a topic asks about.
type step struct {
	*state
	route  bot.Route
	button rules.Button
}

// A state is a position, and what it began from.
type state struct {
	tetris.Game
	start *start
}

func (s step) line() rules.Presses { return slices.Clip(s.route.Buttons).Add(s.button, 1) }

func (s step) String() string { return s.line().String() }

func (s step) Files() map[string]string { return s.start.files(s.Game) }

func (s step) Play() (step, rules.Code) {
	next, err := s.Game.Play(s.line())
	if err != nil {
		return s, topics.Code(err)
	}
	return step{state: &state{next, s.start}}, ""
}

// Legal lists the shortest drop to each landing, and each press that finds something in its way.
func (s step) Legal() (steps []step) {
	view := s.View()
	dropped := map[tetris.Piece]bool{}
	for _, route := range bot.RoutesWithoutKicks(view) {
		landed := view.Field.Landed(route.Piece)
		if !dropped[landed] {
			dropped[landed] = true
			steps = append(steps, step{s.state, route, rules.Down})
		}
		for _, button := range [...]rules.Button{rules.Left, rules.Right, rules.Tick, rules.Action} {
			if !view.Field.Fits(aim(route.Piece, button)) {
				steps = append(steps, step{s.state, route, button})
			}
		}
	}
	return steps
}

// Attempts lists none: the refusals do not depend on the field, so their topics are scripted.
func (s step) Attempts(*rules.Rand) []step { return nil }

// Plain is a straight drop that turns nothing and clears nothing.
func (s step) Plain() bool { return s.drops() && !s.uses(rules.Action) && s.cleared() == 0 }

// aim returns where a button would take a piece if nothing were in its way.
func aim(piece tetris.Piece, button rules.Button) tetris.Piece {
	switch button {
	case rules.Left:
		return piece.Moved(0, -1)
	case rules.Right:
		return piece.Moved(0, 1)
	case rules.Action:
		piece.Turns = (piece.Turns + 1) % 4
		return piece
	}
	return piece.Moved(1, 0)
}

func (s step) after() tetris.Game {
	after, _ := s.Play()
	return after.Game
}

func (s step) field() *tetris.Field { return new(s.View().Field) }

func (s step) uses(button rules.Button) bool {
	return slices.ContainsFunc(s.route.Buttons, func(press rules.Press) bool { return press.Button == button })
}

// drops reports whether the piece is dropped from the top of the field.
func (s step) drops() bool { return s.button == rules.Down && !s.uses(rules.Tick) }

func (s step) cleared() int { return s.after().Stats().Lines - s.Stats().Lines }

// landed returns the cells in which the piece would come to rest.
func (s step) landed() []rules.Cell {
	cells := s.field().Landed(s.route.Piece).Cells()
	return cells[:]
}

// fullRows lists the rows that the landed piece fills, from the top.
func (s step) fullRows() (rows []int) {
	field := s.field()
	for _, cell := range s.landed() {
		field[cell.Row][cell.Col] = tetris.Rubble
	}
	for row := range field {
		if !slices.Contains(field[row][:], 0) {
			rows = append(rows, row)
		}
	}
	return rows
}

// beyond returns how far the button would take the piece out of the field, each way.
func (s step) beyond() (farthest rules.Cell) {
	size := rules.Size{Width: rules.FieldWidth, Height: rules.FieldHeight}
	for _, cell := range aim(s.route.Piece, s.button).Cells() {
		if !size.Contains(cell) {
			farthest = topics.Beyond(size, cell)
		}
	}
	return farthest
}

// kick returns how far a wall kick moves the piece, in a step that turns it. It is zero if none does.
func (s step) kick() rules.Cell {
	if s.button != rules.Action {
		return rules.Cell{}
	}
	from := s.route.Piece.At
	to := s.field().Turned(s.route.Piece).At
	return rules.Cell{Row: to.Row - from.Row, Col: to.Col - from.Col}
}

// hemmedIn reports whether the step tries a turn that no table of wall kicks could allow.
func (s step) hemmedIn() bool {
	if s.button != rules.Action {
		return false
	}
	field := s.field()
	turned := aim(s.route.Piece, rules.Action)
	for down := -farthestKick; down <= farthestKick; down++ {
		for right := -farthestKick; right <= farthestKick; right++ {
			if field.Fits(turned.Moved(down, right)) {
				return false
			}
		}
	}
	return true
}
