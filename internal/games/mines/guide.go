package mines

import (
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
		guide.Example = "u " + g.Home().String()
		guide.Does = "uncovers that cell; the first is always safe. m marks a mine"
		return guide
	}
	// From here on no uncovering is sure to be safe, so the example only selects.
	for cell := range p.Size().Cells() {
		if p.At(cell) == mines.Covered {
			guide.Example = cell.String()
			guide.Does = "selects that cell; then u uncovers it, or m marks it"
			break
		}
	}
	return guide
}
