package tetris

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/rules"
	"parlor/rules/tetris"
)

func (g tetrisGame) View() game.View {
	p := g.Position()
	visible := console.Visible[tetris.View]{Phase: p.Phase(), View: p.View()}
	return game.NewView(g.History, visible, lines)
}

// lines returns the bare position: the field, and under it what else a player sees.
func lines(m game.Moment[tetris.Game, rules.Presses]) []string {
	p := m.Position
	shown := append(p.Rows(),
		fmt.Sprint("Next: ", p.View().Next),
		fmt.Sprint("Score: ", p.Stats().Score),
		fmt.Sprint("Level: ", p.Level()))
	if p.State() == tetris.Paused {
		shown = append(shown, "Paused")
	}
	return shown
}

func (g tetrisGame) Bench(game.Terms) game.Bench {
	return game.Bench{Opening: rules.Start.String(), Limited: true, Readings: g.readings}
}

func (g tetrisGame) readings(game.Played) []game.Reading {
	stats := g.Position().Stats()
	return []game.Reading{
		{Name: "points a cleared row", Value: float64(stats.Score) / float64(max(stats.Lines, 1))},
		game.Yes("lost", g.Over()),
		game.Number("score", stats.Score),
	}
}
