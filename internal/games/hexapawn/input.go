package hexapawn

import (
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
	return g.choose(p.Cell(number[0])), nil
}

// shorthand reads 85 as 8 5, and b1-b2 as a chess player means it.
func (g *hexapawnGame) shorthand(line string) ([]string, error) {
	p := g.Position()
	if move, ok := chessMove(p, line); ok {
		return []string{move.String()}, nil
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
	spaced := text.SplitBetween(line, unicode.IsDigit, unicode.IsLetter)
	for _, word := range rules.Words(spaced) {
		cell, ok := rules.ParseCell(strings.TrimPrefix(word, "x"))
		cell.Row = p.Size().Height - 1 - cell.Row
		if !ok || !p.Size().Contains(cell) {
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
	switch key {
	case game.Cancel, game.Alternate:
		g.selection.Cell = nil
	case game.Choose:
		return g.choose(at), nil
	}
	return "", nil
}

// choose selects the mover's pawn on a cell, or else returns the move to that cell.
func (g *hexapawnGame) choose(cell rules.Cell) string {
	p := g.Position()
	if p.At(cell) == p.Turn() {
		g.selection.Cell = &cell
		return ""
	}
	from := cell // with no pawn selected, the rules say that this cell holds none
	if g.selection.Cell != nil {
		from = *g.selection.Cell
	}
	return hexapawn.Move{From: p.Number(from), To: p.Number(cell)}.String()
}
