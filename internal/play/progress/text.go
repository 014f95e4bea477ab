package progress

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/play/lobby"
	"parlor/internal/text"
)

// Facts returns what there is to tell of a game, as short phrases with the chief one first.
func (g Game) Facts() (facts []string) {
	if g.Beaten != nil {
		facts = append(facts, fmt.Sprintf("beat level %d of %d", g.Beaten.Level, game.TopLevel))
	}
	if g.Best != nil {
		facts = append(facts, "best "+lobby.ScoreText(g.Best.Points, g.Best.Millis))
	}
	if g.Played > 0 {
		facts = append(facts, text.Count(g.Played, "game"))
	}
	if g.Puzzles != nil {
		facts = append(facts, fmt.Sprintf("puzzle level %d of %d", g.Puzzles.Level, game.PuzzleLevels))
	}
	if g.Mistakes != nil {
		facts = append(facts, "mistakes "+string(g.Mistakes.Direction))
	}
	return facts
}
