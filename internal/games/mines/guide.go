package mines

import (
	"fmt"

	"parlor/internal/game"
	"parlor/rules/mines"
)

func (g *minesGame) guide() game.Guide {
	guide := game.Guide{
		Aim:  "Uncover the safe cells and mark the mines. A number counts the mines around it.",
		Keys: "A click or Space uncovers; a right click or m marks a mine.",
	}
	p := g.Position()
	if !p.Laid() && p.At(g.Home()) != mines.Flagged {
		guide.Try = fmt.Sprintf("Try u %s to uncover that cell: the first is always safe. m CELL marks a mine.", g.Home())
		return guide
	}
	// From here on no uncovering is sure to be safe, so the example is a mark, which can be taken back.
	for cell := range p.Size().Cells() {
		if p.At(cell) == mines.Covered && p.MinesLeft() > 0 {
			guide.Try = fmt.Sprintf("For example, m %s would mark that cell, and u %[1]s would uncover it.", cell)
			break
		}
	}
	return guide
}
