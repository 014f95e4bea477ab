package bot

import (
	"parlor/rules"
	"parlor/rules/tetris"
)

// A Route is a place that the falling piece can be steered to, and the buttons that take it there.
type Route struct {
	Piece   tetris.Piece
	Buttons rules.Presses
}

// RoutesWithoutKicks lists the routes of the bot's search that use no wall kick, the shortest first.
// An assignment's tests are drawn from the list, so its order must never change.
func RoutesWithoutKicks(v tetris.View) []Route {
	s := stackOf(&v.Field)
	m := explore(&v, &s)
	var routes []Route
	kicked := make([]bool, len(m.steps))
	for i, step := range m.steps {
		isKick := step.press.Button == rules.Action && step.piece.At != m.steps[step.from].piece.At
		kicked[i] = isKick || kicked[step.from]
		if !kicked[i] {
			routes = append(routes, Route{Piece: step.piece, Buttons: m.pressesTo(i)})
		}
	}
	return routes
}
