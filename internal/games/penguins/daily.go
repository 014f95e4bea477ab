package penguins

import (
	"fmt"
	"math"

	"parlor/internal/game"
)

const dailyLevel = "3"

func daily() game.Daily {
	return game.Daily{
		About:    "one board against level " + dailyLevel,
		Settings: map[string]string{"level": dailyLevel},
		Mark:     func(g game.Game) game.Mark { return g.(*penguinsGame).dailyMark() },
	}
}

// dailyMark ranks a game by the lead in fish. To resign is worse than any loss.
func (g *penguinsGame) dailyMark() game.Mark {
	if g.Now().Resigned {
		return game.Mark{Points: math.MinInt16, Text: "resigned"}
	}
	fish := g.Position().Scores()
	lead := fish[0] - fish[1]
	verb := "tied at"
	switch {
	case lead > 0:
		verb = "won by"
	case lead < 0:
		verb = "lost by"
	}
	return game.Mark{Points: lead, Text: fmt.Sprintf("%s %d fish to %d", verb, fish[0], fish[1])}
}
