package penguins

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/penguins/bot"
	"parlor/rules"
	"parlor/rules/penguins"
)

var botNames = Bots(time.Time{}).Names()

// Bots returns the computer players, for the prompt and for contests. The one
// that searches stops at the deadline or, if that is zero, after a count of positions.
func Bots(deadline time.Time) game.Bots[penguins.Position, penguins.Move] {
	return game.Bots[penguins.Position, penguins.Move]{
		{Name: "bot", Choose: func(ctx context.Context, p penguins.Position, _ *rules.Rand) (penguins.Move, error) {
			return best(ctx, p, bot.Budget{Deadline: deadline})
		}},
		{Name: "easy", Choose: func(_ context.Context, p penguins.Position, random *rules.Rand) (penguins.Move, error) {
			return bot.Easy(p, random), nil
		}},
		game.Random[penguins.Position](),
	}
}

// A search finds a move within a budget.
type search func(context.Context, penguins.Position, bot.Budget) (penguins.Move, error)

// best is the search that a hint makes.
func best(ctx context.Context, p penguins.Position, budget bot.Budget) (penguins.Move, error) {
	choice, err := bot.Best(ctx, p, budget)
	return choice.Move, err
}

// searcher returns a player that has so long for each move or, if that is 0, a count of positions.
func searcher(find search, perMove time.Duration) game.Player {
	return game.NewPlayer(func(ctx context.Context, p penguins.Position) (penguins.Move, error) {
		var budget bot.Budget
		if perMove > 0 {
			budget.Deadline = time.Now().Add(perMove)
		}
		return find(ctx, p, budget)
	})
}

// View gives a bot the position itself, since that hides nothing.
func (g *penguinsGame) View() game.View { return game.NewView(g.History, g.Position(), bareLines) }

// bench plays the bot against the baseline search, on equal budgets, or a level against the one below.
func (g *penguinsGame) bench(terms game.Terms) game.Bench {
	if g.level != game.NoLevel {
		return g.levelBench()
	}
	bench := game.Bench{
		Bot:      searcher(best, terms.Time),
		Rival:    searcher(bot.Baseline, terms.Time),
		Readings: g.readings,
	}
	if terms.Time > 0 {
		bench.TimedBot = bench.Bot
	}
	return bench
}

func (g *penguinsGame) readings(played game.Played) []game.Reading {
	scores := g.Position().Scores()
	own := scores[played.Seat]
	others := slices.Delete(scores, played.Seat, played.Seat+1)
	lead := own - slices.Max(others)
	resigned := g.Now().Resigned // by a program's foul

	points := game.Yes("points against "+cmp.Or(played.Rival, "the baseline"), lead > 0 && !resigned)
	if lead == 0 && !resigned {
		points.Value = 0.5
	}
	return []game.Reading{points, game.Number("lead in fish", lead)}
}
