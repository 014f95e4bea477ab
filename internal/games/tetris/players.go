package tetris

import (
	"fmt"
	"strconv"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/internal/games/tetris/bot"
	"parlor/rules"
	"parlor/rules/tetris"
)

func (g tetrisGame) View() game.View {
	p := g.Position()
	visible := console.Visible[tetris.View]{Phase: p.Phase(), View: p.View()}
	return game.NewViewWithMoves(g.History, visible, lines, moves)
}

func moves(p tetris.Game) []string {
	return console.Moves(p.Phase(), func() []string { return landingLines(p.View()) })
}

// landingLines gives the buttons for each landing, and in a comment the row and column of each block.
func landingLines(view tetris.View) []string {
	const usualCount = 48
	lines := make([]string, 0, usualCount)
	var line []byte
	for landing := range bot.Landings(&view) {
		line = append(line[:0], landing.Move.String()...)
		line = append(line, " #"...)
		for _, cell := range landing.Cells {
			line = strconv.AppendInt(append(line, ' '), int64(cell.Row), 10)
			line = strconv.AppendInt(append(line, ' '), int64(cell.Col), 10)
		}
		lines = append(lines, string(line))
	}
	return lines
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
	return game.Bench{Opening: rules.Start.String(), Limited: true, Spent: g.Spent, Readings: g.readings}
}

func (g tetrisGame) readings(game.Played) []game.Reading {
	stats := g.Position().Stats()
	return []game.Reading{
		{Name: "points a cleared row", Value: float64(stats.Score) / float64(max(stats.Lines, 1))},
		game.Yes("lost", g.Over()),
		game.Number("score", stats.Score),
	}
}
