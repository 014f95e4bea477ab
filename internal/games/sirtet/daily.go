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
	return game.Mark{Points: stats.Score, Text: summary, Picture: g.dailyPicture()}
}

// dailyPicture has a sign for every five pieces. It rises with the lines that they
// cleared, from _ for none to # for three or more, and is a dot if they were never reached.
func (g *sirtetGame) dailyPicture() string {
	const perSign, heights = 5, "_-=#"
	linesAfter := func(n int) int {
		stats := g.After(min(n, g.MovesMade())).Position.Stats()
		return stats.Rows + stats.Columns
	}
	var picture []byte
	for n := 0; n < dailyPieces; n += perSign {
		sign := byte('.')
		if n < g.MovesMade() {
			sign = heights[min(linesAfter(n+perSign)-linesAfter(n), len(heights)-1)]
		}
		picture = append(picture, sign)
	}
	return string(picture)
}
