package hexapawn

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn/bot"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

// botAt returns the player of the seat bot.
func botAt(level game.Level) game.Bot[hexapawn.Position, hexapawn.Move] {
	choose := func(ctx context.Context, p hexapawn.Position, random *rules.Rand) (hexapawn.Move, error) {
		if level.IsWeakened() {
			return bot.AtLevel(ctx, p, int(level), random)
		}
		advice, err := bot.Advise(ctx, p)
		return advice.Move, err
	}
	return game.Bot[hexapawn.Position, hexapawn.Move]{Name: game.BotName, Level: level, Choose: choose}
}
