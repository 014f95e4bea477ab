package games

import (
	"slices"

	"parlor/internal/session"
	"parlor/rules"
	"parlor/rules/penguins"
)

func (g *penguinsGame) Prompt() string {
	switch {
	case g.Position().Phase() == penguins.Placement:
		return "[cell]"
	case g.cell != nil:
		return "[to]"
	}
	return "[from] [to]"
}

// Interpret selects a penguin whose cell is typed alone, and moves it to the next.
func (g *penguinsGame) Interpret(line string) (string, error) {
	p, cells := g.Position(), penguins.ParseCells(line)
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
	if g.cell != nil && (cell == *g.cell || p.At(cell).Owner() != p.Turn()) {
		return penguins.Move{From: *g.cell, To: cell}.String(), nil
	}
	err := p.CheckPenguin(cell)
	if err == nil {
		g.choose(cell, g.At())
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
		case move.Placing, g.cell != nil && *g.cell == move.From:
			cells = append(cells, move.To)
		case g.cell == nil:
			cells = append(cells, move.From)
		}
	}
	return slices.Compact(cells)
}

func (g *penguinsGame) Point(gesture session.Gesture) (string, error) {
	switch {
	case gesture.Key == session.Cancel || gesture.Key == session.Alternate:
		g.Deselect()
	case gesture.Key == session.Choose && (g.cell == nil || *g.cell != gesture.At):
		return gesture.At.String(), nil
	}
	return "", nil
}
