package contest

// This file is all that a match knows of its games. The rest deals in seats, players and scores.

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"parlor/internal/game"
	hexapawngame "parlor/internal/games/hexapawn"
	penguinsgame "parlor/internal/games/penguins"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/penguins"
)

// A Game is one that a match can be of.
type Game struct {
	Kind *game.Kind
	Size rules.Size // the usual one

	mostSeats int
	shapes    []rules.Size // a small, a wide and a tall board, to check one player on
	hasFish   bool         // and so a map and penguins
	// openingMoves are made at random on every board but the first, in a game that always
	// begins alike. Two programs would otherwise repeat one game, and the intervals would lie.
	openingMoves int
	newBot       func(name string, seed rules.Seed) game.Player // nil for a name that is no bot's
}

// The games.
var (
	Penguins = &Game{
		Kind:      &penguinsgame.Kind,
		Size:      rules.Size{Width: 10, Height: 10},
		mostSeats: penguins.MaxPlayers,
		shapes:    []rules.Size{{Width: 5, Height: 5}, {Width: 14, Height: 4}, {Width: 4, Height: 14}},
		hasFish:   true,
		newBot:    botMaker(penguinsgame.Bots(time.Time{})), // with no deadline, games repeat
	}
	Hexapawn = &Game{
		Kind:         &hexapawngame.Kind,
		Size:         rules.Size{Width: 4, Height: 4},
		mostSeats:    2,
		shapes:       []rules.Size{{Width: 4, Height: 4}, {Width: 5, Height: 4}, {Width: 3, Height: 5}},
		openingMoves: 2,
		newBot:       botMaker(hexapawngame.Bots()),
	}
)

// FindGame returns the game with this name.
func FindGame(name string) (*Game, error) {
	for _, g := range []*Game{Hexapawn, Penguins} {
		if strings.EqualFold(name, g.Kind.Name) {
			return g, nil
		}
	}
	return nil, fmt.Errorf("a match is of hexapawn or penguins, not %s", rules.Quote(name))
}

func botMaker[V any, M fmt.Stringer](bots game.Bots[V, M]) func(string, rules.Seed) game.Player {
	return func(name string, seed rules.Seed) game.Player {
		bot, found := bots.Find(name)
		if !found {
			return nil
		}
		random := rules.NewRand(seed)
		return game.NewPlayer(func(ctx context.Context, visible V) (M, error) {
			return bot.Choose(ctx, visible, &random)
		})
	}
}

// Settings are those of the game.
type Settings struct {
	// Dialogue, if set, is the game, and programs speak the dialogue of package program.
	// Otherwise they play Penguins by its state file.
	Dialogue *Game
	Size     rules.Size // if zero, the boards are small, wide and tall in turn
	Map      penguins.Map
	Penguins int // for each player
}

// Game returns the game that is played.
func (s Settings) Game() *Game {
	if s.Dialogue != nil {
		return s.Dialogue
	}
	return Penguins
}

// size returns the size of a board, from 0.
func (s Settings) size(board int) rules.Size {
	if s.Size != (rules.Size{}) {
		return s.Size
	}
	shapes := s.Game().shapes
	return shapes[board%len(shapes)]
}

// describe words the settings of so many boards, as in "10x10 island, 2 penguins each".
func (s Settings) describe(boards int) string {
	var sizes []rules.Size
	for board := range boards {
		sizes = appendNew(sizes, s.size(board))
	}
	if !s.Game().hasFish {
		return text.List(sizes, "and") + " " + s.Game().Kind.Title
	}
	return fmt.Sprintf("%s %s, %s each", text.List(sizes, "and"), s.Map, text.Count(s.Penguins, "penguin"))
}

// begin starts a game on a board, from 0.
func (c Config) begin(board int, players []*player) (game.Beginning, error) {
	var names []string
	for _, p := range players {
		names = append(names, p.seatName())
	}
	kind := c.Game().Kind
	setup := kind.NewSetup(c.Seed.Derive(board))
	setup.Settings = map[string]string{"size": c.size(board).String(), "players": strings.Join(names, ",")}
	if c.Game().hasFish {
		setup.Settings["map"] = string(c.Map)
		setup.Settings["penguins"] = strconv.Itoa(c.Penguins)
	}
	return kind.BeginAfter(game.Beginning{}, nil, setup)
}

// scores returns the fish of each seat or, in a game with none, 1 for the winner.
func (s Settings) scores(g game.Game) []int {
	switch {
	case s.Game().hasFish:
		return g.(interface{ Position() penguins.Position }).Position().Scores()
	case g.Over():
		return g.Outcome().Standings
	}
	return make([]int, len(g.Seats()))
}
