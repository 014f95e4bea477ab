package penguins

// This file reads lines that say less than a move, or more.

import (
	"strings"
	"unicode"

	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/penguins"
)

// moveOnto returns the one move that ends on a floe, or "" if none does.
func moveOnto(p penguins.Position, floe rules.Cell) (string, error) {
	var moves []string
	for _, move := range p.Moves() {
		if move.To == floe {
			moves = append(moves, move.String())
		}
	}
	switch len(moves) {
	case 0:
		return "", nil
	case 1:
		return moves[0], nil
	}
	return "", penguins.NoPenguin.Refuse("%d of your penguins can reach %s; type %s.", len(moves), floe, text.List(moves, "or"))
}

// shorthand reads e7e9 as e7 e9, and a route as its moves.
func (g *penguinsGame) shorthand(line string) ([]string, error) {
	spaced := text.SplitBetween(line, unicode.IsDigit, unicode.IsLetter)
	route := parseRoute(spaced)
	if len(route) < 2 || g.Position().Phase() != penguins.Movement {
		return []string{spaced}, nil
	}
	return movesOfRoute(g.Position(), route)
}

// parseRoute reads what describeRoute writes. It returns nil for anything else.
func parseRoute(line string) (route []penguins.Move) {
	for leg := range strings.SplitSeq(strings.ToLower(line), "then") {
		stops := penguins.ParseCells(leg)
		if len(stops) < 2 {
			return nil
		}
		for i, to := range stops[1:] {
			route = append(route, penguins.Move{From: stops[i], To: to})
		}
	}
	return route
}

// movesOfRoute tries a whole route first, so that a slip in it leaves no penguin half way.
// It returns no moves if another player would move between them.
func movesOfRoute(p penguins.Position, route []penguins.Move) (moves []string, err error) {
	mover := p.Turn()
	for i, move := range route {
		switch {
		case i > 0 && p.Over():
			return nil, rules.Syntax.Refuse("the game ends with %s, so the route cannot go on.", route[i-1])
		case p.Turn() != mover:
			return nil, nil
		}
		p, err = p.Play(move)
		if err != nil {
			return nil, err
		}
		moves = append(moves, move.String())
	}
	return moves, nil
}
