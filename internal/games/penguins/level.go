package penguins

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/games/penguins/bot"
	"parlor/rules"
	"parlor/rules/penguins"
)

// botAt returns the player of the seat bot.
func botAt(level game.Level, seed rules.Seed) game.Bot[penguins.Position, penguins.Move] {
	choose := func(ctx context.Context, p penguins.Position, random *rules.Rand) (penguins.Move, error) {
		if level.IsWeakened() {
			return bot.NewLevel(int(level), seed).Choose(ctx, p, random)
		}
		return best(ctx, p, bot.Budget{})
	}
	return game.Bot[penguins.Position, penguins.Move]{Name: game.BotName, Level: level, Choose: choose}
}

// levelBench plays the game's level against the one below, and the first against a greedy player.
func (g *penguinsGame) levelBench() game.Bench {
	greedy := func(_ context.Context, p penguins.Position, random *rules.Rand) (penguins.Move, error) {
		return bot.Greedy(p, random), nil
	}
	floor := game.Bot[penguins.Position, penguins.Move]{Name: "greedy", Choose: greedy}
	atLevel := func(level game.Level) game.Bot[penguins.Position, penguins.Move] { return botAt(level, g.seed) }
	return game.LevelBench(g.level, g.seed, atLevel, floor, g.readings)
}
