package mines

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/rules/mines"
)

func hintedMove(ctx context.Context, view mines.View) (mines.Move, error) {
	advice, err := bot.Advise(ctx, view)
	return advice.Move, err
}

func (g *minesGame) View() game.View { return game.NewView(g.History, g.Position().View(), bareLines) }

// Bench measures a bot that guesses as a hint does, but is much quicker between guesses.
func (g *minesGame) Bench(game.Terms) game.Bench {
	return game.Bench{Bot: game.NewPlayer(bot.Sweep), Uncounted: true, DeadEnd: noLayout, Readings: g.readings}
}

func (g *minesGame) readings(game.Played) []game.Reading {
	return []game.Reading{game.Yes("won", g.Position().Won())}
}
