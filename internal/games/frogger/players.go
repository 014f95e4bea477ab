package frogger

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/internal/games/frogger/bot"
	"parlor/rules"
	"parlor/rules/frogger"
)

func hintedMove(view frogger.View) rules.Presses { return bot.Advise(view).Move }

func (g froggerGame) View() game.View {
	p := g.Position()
	visible := console.Visible[frogger.View]{Phase: p.Phase(), View: p.View()}
	return game.NewView(g.History, visible, lines)
}

// lines returns the field, and under it the score and the frogs that are left.
func lines(m game.Moment[frogger.Game, rules.Presses]) []string {
	stats := m.Position.Stats()
	return append(m.Position.Rows(), fmt.Sprint("Score: ", stats.Score), fmt.Sprint("Lives: ", stats.Lives))
}

func (g froggerGame) Bench(game.Terms) game.Bench {
	return game.Bench{Opening: rules.Start.String(), Limited: true, Readings: g.readings}
}

func (g froggerGame) readings(game.Played) []game.Reading {
	stats := g.Position().Stats()
	return []game.Reading{
		game.Yes("crossed with every frog", stats.Won && stats.Lives == g.frogs),
		game.Number("score", stats.Score),
	}
}
