package game

import (
	"context"
	"fmt"

	"parlor/internal/lists"
	"parlor/rules"
)

// A Bot is a computer player, as --players names it. V is what it sees of a
// position, and M is the game's move.
type Bot[V any, M fmt.Stringer] struct {
	Name   string
	Level  Level // that --level gave it, if any
	Choose func(ctx context.Context, visible V, random *rules.Rand) (M, error)
}

// Random returns the bot that makes any legal move, in a game that hides nothing.
func Random[P rules.Position[P, M], M fmt.Stringer]() Bot[P, M] {
	choose := func(_ context.Context, position P, random *rules.Rand) (M, error) {
		return rules.Pick(random, position.Moves()), nil
	}
	return Bot[P, M]{Name: "random", Choose: choose}
}

// Player returns the bot as a player in the game with this seed. It draws on the seed
// and the move's number alone, so that a resumed game goes on as it would have.
func (b Bot[V, M]) Player(seed rules.Seed) Player {
	return playerFunc(func(ctx context.Context, view View) (string, error) {
		random := rules.NewRand(seed.Derive(view.At()))
		choose := func(ctx context.Context, visible V) (M, error) { return b.Choose(ctx, visible, &random) }
		return NewPlayer(choose).Move(ctx, view)
	})
}

// Bots lists the computer players of one game.
type Bots[V any, M fmt.Stringer] []Bot[V, M]

// Names returns the names of the bots.
func (b Bots[V, M]) Names() []string {
	return lists.Map(b, func(bot Bot[V, M]) string { return bot.Name })
}

// Find returns the bot with this name.
func (b Bots[V, M]) Find(name string) (Bot[V, M], bool) {
	for _, bot := range b {
		if bot.Name == name {
			return bot, true
		}
	}
	return Bot[V, M]{}, false
}

// Seats returns a seat for each name. A name that is no bot's is a person's.
func (b Bots[V, M]) Seats(names []string, seed rules.Seed) []Seat {
	seats := make([]Seat, len(names))
	for i, name := range names {
		seats[i].Name = name
		if bot, ok := b.Find(name); ok {
			seats[i].Player = bot.Player(seed)
			seats[i].Level = bot.Level
		}
	}
	return seats
}
