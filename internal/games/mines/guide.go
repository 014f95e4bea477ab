package mines

import (
	"parlor/internal/game"
	"parlor/rules/mines"
)

func (g *minesGame) guide() game.Guide {
	guide := game.Guide{
		Aim:  "Uncover the safe cells and mark the mines. A number counts the mines around it.",
		How:  "Type u and a cell to uncover it, or m and a cell to mark a mine.",
		Keys: "A click or Space uncovers; a right click or m marks a mine.",
	}
	// Once the mines are laid, any cell that it named would be a risk or a hint.
	if p := g.Position(); !p.Laid() && p.At(g.Home()) != mines.Flagged {
		guide.Example = "u " + g.Home().String()
		guide.Does = "uncovers that cell; the first is always safe. m marks a mine"
	}
	return guide
}
