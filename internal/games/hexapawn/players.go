package hexapawn

import (
	"cmp"
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn/bot"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

const learnerName = "learner"

var botNames = bots(nil, game.NoLevel).Names()

// Bots returns the computer players that remember nothing, for contests.
func Bots() game.Bots[hexapawn.Position, hexapawn.Move] {
	isLearner := func(bot game.Bot[hexapawn.Position, hexapawn.Move]) bool { return bot.Name == learnerName }
	return slices.DeleteFunc(bots(nil, game.NoLevel), isLearner)
}

// bots returns the computer players.
func bots(l *learner, level game.Level) game.Bots[hexapawn.Position, hexapawn.Move] {
	return game.Bots[hexapawn.Position, hexapawn.Move]{
		botAt(level),
		{Name: "easy", Choose: func(_ context.Context, p hexapawn.Position, random *rules.Rand) (hexapawn.Move, error) {
			return bot.Easy(p, random), nil
		}},
		game.Random[hexapawn.Position](),
		{Name: learnerName, Choose: l.choose},
	}
}

func (l *learner) choose(_ context.Context, p hexapawn.Position, random *rules.Rand) (hexapawn.Move, error) {
	return rules.Pick(random, l.brain.Choices(p)), nil
}

// View gives a bot the position itself, since that hides nothing.
func (g *hexapawnGame) View() game.View { return game.NewView(g.History, g.Position(), bareLines) }

// bench plays the bot against random moves, or a level against the one below.
func (g *hexapawnGame) bench(game.Terms) game.Bench {
	random := game.Random[hexapawn.Position]()
	if g.level != game.NoLevel {
		return game.LevelBench(g.level, g.seed, botAt, random, g.readings)
	}
	return game.Bench{Rival: random.Player(g.seed), Readings: g.readings}
}

func (g *hexapawnGame) readings(played game.Played) []game.Reading {
	side := hexapawn.White + hexapawn.Side(played.Seat)
	return []game.Reading{game.Yes("won against "+cmp.Or(played.Rival, "random"), g.winner() == side)}
}
