package sirtet

import (
	"context"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/sirtet/bot"
	"parlor/rules/sirtet"
)

func greedyMove(_ context.Context, view sirtet.View) (sirtet.Move, error) {
	return bot.Greedy(view), nil
}

func (g *sirtetGame) View() game.View { return game.NewView(g.History, g.Position().View(), bareLines) }

func bareLines(m game.Moment[sirtet.Position, sirtet.Move]) []string {
	drawing := drawBare(m.Position).String()
	return strings.Split(strings.TrimSuffix(drawing, "\n"), "\n")
}

func (g *sirtetGame) bench(game.Terms) game.Bench {
	return game.Bench{
		Baseline:  game.NewPlayer(greedyMove),
		Limited:   true,
		Completed: g.isComplete,
		Readings:  g.readings,
	}
}

func (g *sirtetGame) readings(played game.Played) []game.Reading {
	stats := g.Position().Stats()
	return []game.Reading{
		game.Number("pieces placed", stats.Pieces),
		game.Number("pieces by a greedy baseline", played.BaselineMoves),
		game.Number("score", stats.Score),
	}
}
