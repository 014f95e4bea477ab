package tetris

import (
	"fmt"
	"strings"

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
	// The lines are cut from one text, to save an allocation for each.
	const usualSize = 2 << 10
	text := make([]byte, 0, usualSize)
	for landing := range bot.Landings(&view) {
		text = append(text, landing.Move.String()...)
		text = append(text, " #"...)
		for _, cell := range landing.Cells {
			text = appendNumber(text, cell.Row)
			text = appendNumber(text, cell.Col)
		}
		text = append(text, '\n')
	}
	return strings.Split(string(text[:len(text)-1]), "\n")
}

// appendNumber adds a space, and a number from 0 to 99.
func appendNumber(text []byte, n int) []byte {
	if n < 10 {
		return append(text, ' ', byte('0'+n))
	}
	return append(text, ' ', byte('0'+n/10), byte('0'+n%10))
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

func (g tetrisGame) bench(game.Terms) game.Bench {
	return game.Bench{
		Bot:      console.NewPlayer(bot.Choose),
		Opening:  rules.Start.String(),
		Limited:  true,
		Spent:    g.Spent,
		Readings: g.readings,
	}
}

func (g tetrisGame) readings(game.Played) []game.Reading {
	stats := g.Position().Stats()
	return []game.Reading{
		{Name: "points a cleared row", Value: float64(stats.Score) / float64(max(stats.Lines, 1))},
		game.Yes("lost", g.Over()),
		game.Number("score", stats.Score),
	}
}
