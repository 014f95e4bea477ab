package penguins

import (
	"context"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/penguins/bot"
	"parlor/rules"
	"parlor/rules/penguins"
)

// botAt returns the player of the seat bot.
func botAt(level game.Level) game.Bot[penguins.Position, penguins.Move] {
	choose := func(ctx context.Context, p penguins.Position, random *rules.Rand) (penguins.Move, error) {
		if level.IsWeakened() {
			return bot.AtLevel(ctx, p, int(level), random)
		}
		return best(ctx, p, bot.Budget{})
	}
	return game.Bot[penguins.Position, penguins.Move]{Name: game.BotName, Choose: choose}
}

// botsAt returns the computer players, with the first of them, bot, at a level.
func botsAt(level game.Level) game.Bots[penguins.Position, penguins.Move] {
	bots := Bots(time.Time{})
	bots[0] = botAt(level)
	return bots
}
