package sirtet

import (
	"strings"

	"parlor/internal/game"
	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/sirtet"
)

func (g *sirtetGame) Prompt() string { return "[piece #] [row #] [col #]" }

// shorthand reads 102 as 1 0 2, on a board where no number has two digits.
func (g *sirtetGame) shorthand(line string) ([]string, error) {
	const digits = 10
	size := g.Position().View().Board.Size
	if len(line) != 3 || max(size.Width, size.Height) > digits {
		return nil, nil
	}
	return []string{strings.Join(strings.Split(line, ""), " ")}, nil
}

// nextHeld returns the first piece still in the hand, going round from a number.
// The hand is empty only once the last piece of --pieces is placed, and any number then serves.
func (g *sirtetGame) nextHeld(from, step int) int {
	hand := g.Position().View().Hand
	from = (from + len(hand)) % len(hand)
	for range hand {
		if !hand[from].Used() {
			break
		}
		from = (from + step + len(hand)) % len(hand)
	}
	return from
}

func (g *sirtetGame) Home() rules.Cell { return rules.Cell{} }

func (g *sirtetGame) Targets() []rules.Cell {
	view := g.Position().View()
	held := g.nextHeld(g.held, 1)
	return lists.Filter(view.Board.Cells(), func(at rules.Cell) bool {
		return view.Fits(sirtet.Move{Piece: held, At: at})
	})
}

func (g *sirtetGame) Press(key rune, at rules.Cell) (string, error) {
	g.held = g.nextHeld(g.held, 1)
	switch {
	case key == game.Choose:
		return sirtet.Move{Piece: g.held, At: at}.String(), nil
	case key == ']' || key == game.Alternate:
		g.held = g.nextHeld(g.held+1, 1)
	case key == '[':
		g.held = g.nextHeld(g.held-1, -1)
	case key >= '0' && key <= '9':
		piece := int(key - '0')
		if g.nextHeld(piece, 1) != piece {
			_, err := g.Position().Play(sirtet.Move{Piece: piece}) // the rules say why not
			return "", err
		}
		g.held = piece
	}
	return "", nil
}
