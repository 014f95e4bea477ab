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

// canWin gives both sides a chance on a board that is unsolved, since the bot only guesses
// there. Of a given board it knows nothing, and so promises nothing.
func (g *hexapawnGame) canWin(seat int) bool {
	start := g.After(0).Position
	if opening, _ := hexapawn.New(start.Size()); start != opening {
		return false
	}
	winner := bot.WinnerOn(start.Size())
	return winner == hexapawn.Nobody || winner == hexapawn.White+hexapawn.Side(seat)
}
