package sirtet

import (
	"fmt"
	"strconv"

	"parlor/internal/game"
	"parlor/internal/text"
)

const dailyPieces = 45

func daily() game.Daily {
	return game.Daily{
		About:    fmt.Sprintf("the most points from %d pieces", dailyPieces),
		Settings: map[string]string{"pieces": strconv.Itoa(dailyPieces)},
		Mark:     func(g game.Game) game.Mark { return g.(*sirtetGame).dailyMark() },
	}
}

func (g *sirtetGame) dailyMark() game.Mark {
	stats := g.Position().Stats()
	summary := fmt.Sprintf("%s with %d of %d pieces", text.Count(stats.Score, "point"), stats.Pieces, dailyPieces)
	return game.Mark{Points: stats.Score, Text: summary}
}
