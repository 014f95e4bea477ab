package mines

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/text"
)

func daily() game.Daily {
	return game.Daily{
		About:    "a 16x16 minefield that needs no guess",
		Settings: map[string]string{"mode": "advanced", "no-guess": "true", "auto-mark": "true"},
		// The mines are laid around the first cell, so it must be the same for everybody.
		Opening: "u h8",
		Mark:    func(g game.Game) game.Mark { return g.(*minesGame).dailyMark() },
	}
}

// dailyMark ranks a lost game by the share of the safe cells that were uncovered.
func (g *minesGame) dailyMark() game.Mark {
	p := g.Position()
	if p.Won() {
		moves := g.MovesMade() - 1 // the opening was not the player's
		return game.Mark{Points: 100, Text: "cleared with " + text.Count(moves, "move")}
	}
	safe := p.Size().Area() - p.View().Mines
	percent := 100 * (safe - p.SafeLeft()) / safe
	return game.Mark{Points: percent, Text: fmt.Sprintf("lost at %d%%", percent)}
}
