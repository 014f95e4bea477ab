package hexapawn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

func (g *hexapawnGame) Prompt() string {
	if g.selection.Cell != nil {
		return "[to]"
	}
	return "[from] [to]"
}

// interpret selects a pawn whose cell is typed alone, and moves it to the next.
func (g *hexapawnGame) interpret(line string) (string, error) {
	p := g.Position()
	number, ok := rules.ParseNumbers(line, 1)
	switch {
	case !ok || g.bare || number[0] < 1 || number[0] > p.Size().Area():
		return line, nil
	case g.Over():
		return "", rules.RefuseOver()
	}
	return g.Press(game.Choose, p.Cell(number[0]))
}

// shorthand reads 85 as 8 5, and tells a chess player the numbers for b1-b2.
func (g *hexapawnGame) shorthand(line string) ([]string, error) {
	p := g.Position()
	if move, ok := chessMove(p, line); ok {
		return nil, rules.Syntax.Refuse("the cells have numbers here, shown beside the board; for %s, type %s.",
			rules.Quote(line), move)
	}
	isCell := func(digits string) bool {
		n, err := strconv.Atoi(digits)
		return err == nil && strconv.Itoa(n) == digits && n >= 1 && n <= p.Size().Area()
	}
	var readings []string
	for cut := range min(len(line), 3) {
		if isCell(line[:cut]) && isCell(line[cut:]) {
			readings = append(readings, line[:cut]+" "+line[cut:])
		}
	}
	if len(readings) != 1 {
		return nil, nil
	}
	return readings, nil
}

// chessMove reads two cells whose rows count from the bottom, as in b1-b2 or b1xa2.
func chessMove(p hexapawn.Position, line string) (hexapawn.Move, bool) {
	var numbers []int
	for _, word := range rules.Words(text.SplitBetween(line, unicode.IsDigit, unicode.IsLetter)) {
		cell, ok := rules.ParseCell(strings.TrimPrefix(word, "x"))
		if cell.Row = p.Size().Height - 1 - cell.Row; !ok || !p.Size().Contains(cell) {
			return hexapawn.Move{}, false
		}
		numbers = append(numbers, p.Number(cell))
	}
	if len(numbers) != 2 {
		return hexapawn.Move{}, false
	}
	return hexapawn.Move{From: numbers[0], To: numbers[1]}, true
}

func (g *hexapawnGame) Home() rules.Cell {
	if targets := g.Targets(); len(targets) > 0 {
		return targets[0]
	}
	return rules.Cell{}
}

// Targets returns the pawns that can move or, once one is selected, where it can go.
func (g *hexapawnGame) Targets() []rules.Cell {
	var cells []rules.Cell
	p := g.Position()
	for _, move := range p.Moves() {
		if g.selection.Cell == nil {
			cells = append(cells, p.Cell(move.From))
		} else if *g.selection.Cell == p.Cell(move.From) {
			cells = append(cells, p.Cell(move.To))
		}
	}
	return slices.Compact(cells)
}

func (g *hexapawnGame) Press(key rune, at rules.Cell) (string, error) {
	switch p := g.Position(); {
	case key == game.Cancel || key == game.Alternate:
		g.selection.Cell = nil
	case key != game.Choose:
	case p.At(at) == p.Turn():
		g.selection.Cell = &at
	default:
		// With no pawn selected, the rules say that this cell holds none.
		return hexapawn.Move{From: p.Number(*cmp.Or(g.selection.Cell, &at)), To: p.Number(at)}.String(), nil
	}
	return "", nil
}
