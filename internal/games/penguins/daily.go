package penguins

import (
	"cmp"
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
	summary := fmt.Sprintf("%s %d fish to %d", verb, fish[0], fish[1])
	return game.Mark{Points: lead, Text: summary, Picture: g.dailyPicture()}
}

// dailyPicture has a sign for each tenth of the game: - for behind in fish, = for level and + for ahead.
func (g *penguinsGame) dailyPicture() string {
	const signs = 10
	var picture []byte
	for i := 1; i <= signs; i++ {
		n := g.MovesMade() * i / signs
		if n < g.MovesMade() {
			n -= n % 2 // or the player, who moves first, would be a move ahead
		}
		fish := g.After(n).Position.Scores()
		picture = append(picture, "-=+"[1+cmp.Compare(fish[0], fish[1])])
	}
	return string(picture)
}
