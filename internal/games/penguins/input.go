package penguins

import (
	"slices"

	"parlor/internal/game"
	"parlor/rules"
	"parlor/rules/penguins"
)

func (g *penguinsGame) Prompt() string {
	switch {
	case g.Position().Phase() == penguins.Placement:
		return "[cell]"
	case g.selection.Cell != nil:
		return "[to]"
	}
	return "[from] [to]"
}

// interpret selects a penguin whose cell is typed alone, and moves it to the next.
// With none selected, a floe alone moves the penguin that can reach it.
func (g *penguinsGame) interpret(line string) (string, error) {
	p := g.Position()
	cells := penguins.ParseCells(line)
	if len(cells) != 1 || p.Phase() != penguins.Movement {
		return line, nil
	}
	if g.Over() {
		return "", rules.RefuseOver()
	}
	cell := cells[0]
	if err := p.Size().Check(cell); err != nil {
		return "", err
	}
	if g.selection.Cell != nil && (cell == *g.selection.Cell || p.At(cell).Owner() != p.Turn()) {
		return penguins.Move{From: *g.selection.Cell, To: cell}.String(), nil
	}
	if !g.bare {
		if move, err := moveOnto(p, cell); move != "" || err != nil {
			return move, err
		}
	}
	err := p.CheckPenguin(cell)
	if err == nil {
		g.selection.Cell = &cell
	}
	return "", err
}

func (g *penguinsGame) Home() rules.Cell {
	if targets := g.Targets(); len(targets) > 0 {
		return targets[len(targets)/2]
	}
	return rules.Cell{}
}

// Targets returns the floes to place on, the penguins that can move or, once one
// is selected, where it can go.
func (g *penguinsGame) Targets() []rules.Cell {
	var cells []rules.Cell
	for _, move := range g.Position().Moves() {
		switch {
		case move.Placing, g.selection.Cell != nil && *g.selection.Cell == move.From:
			cells = append(cells, move.To)
		case g.selection.Cell == nil:
			cells = append(cells, move.From)
		}
	}
	return slices.Compact(cells)
}

func (g *penguinsGame) Press(key rune, at rules.Cell) (string, error) {
	switch {
	case key == game.Cancel || key == game.Alternate:
		g.selection.Cell = nil
	case key == game.Choose && (g.selection.Cell == nil || *g.selection.Cell != at):
		return at.String(), nil
	}
	return "", nil
}
