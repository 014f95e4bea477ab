package mines

import (
	"bytes"
	"context"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/internal/text"
	"parlor/rules/mines"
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
		return game.Mark{Points: 100, Text: "cleared with " + text.Count(moves, "move"), Picture: g.dailyPicture()}
	}
	percent := percentUncovered(p)
	return game.Mark{Points: percent, Text: fmt.Sprintf("lost at %d%%", percent), Picture: g.dailyPicture()}
}

func percentUncovered(p mines.Position) int {
	safe := p.Size().Area() - p.View().Mines
	return 100 * (safe - p.SafeLeft()) / safe
}

// dailyPicture has a sign for each eighth of the safe cells: # if it was uncovered,
// ? if that took a guess, * where a mine went off, and a dot if it was never reached.
func (g *minesGame) dailyPicture() string {
	const signs = 8
	signAt := func(p mines.Position) int { return min(percentUncovered(p)*signs/100, signs-1) }
	picture := bytes.Repeat([]byte("."), signs)
	reached := signAt(g.Position())
	copy(picture, bytes.Repeat([]byte("#"), reached+1))
	for n := 2; n <= g.MovesMade(); n++ { // the opening was not the player's
		if judged, _ := g.judge(context.Background(), n, bot.JudgeBriefly); judged.risk > 0 {
			picture[signAt(g.After(n).Before)] = '?'
		}
	}
	if _, lost := g.Position().Blast(); lost {
		picture[reached] = '*'
	}
	return string(picture)
}
