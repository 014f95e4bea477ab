package contest

// This file is all that a match knows of its game. The rest deals in seats, players and scores.

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"parlor/internal/course/program"
	"parlor/internal/course/statefile"
	"parlor/internal/game"
	games "parlor/internal/games/penguins"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/penguins"
)

const mostSeats = penguins.MaxPlayers

// Settings are those of the game.
type Settings struct {
	Size     rules.Size // if zero, the boards are small, wide and tall in turn
	Map      penguins.Map
	Penguins int // for each player
}

// size returns the size of a board, from 0.
func (s Settings) size(board int) rules.Size {
	if s.Size != (rules.Size{}) {
		return s.Size
	}
	shapes := []rules.Size{{Width: 5, Height: 5}, {Width: 14, Height: 4}, {Width: 4, Height: 14}}
	return shapes[board%len(shapes)]
}

// describe words the settings of so many boards, as in "10x10 island, 2 penguins each".
func (s Settings) describe(boards int) string {
	var sizes []rules.Size
	for board := range boards {
		sizes = appendNew(sizes, s.size(board))
	}
	return fmt.Sprintf("%s %s, %s each", text.List(sizes, "and"), s.Map, text.Count(s.Penguins, "penguin"))
}

// begin starts a game on a board, from 0.
func (c Config) begin(board int, players []*player) (game.Beginning, error) {
	var names []string
	for _, p := range players {
		names = append(names, p.seatName())
	}
	setup := games.Kind.NewSetup(c.Seed.Derive(board))
	setup.Settings = map[string]string{
		"size":     c.size(board).String(),
		"map":      string(c.Map),
		"penguins": strconv.Itoa(c.Penguins),
		"players":  strings.Join(names, ","),
	}
	return games.Kind.BeginAfter(game.Beginning{}, nil, setup)
}

// scores returns the fish of each seat.
func scores(g game.Game) []int {
	return g.(interface{ Position() penguins.Position }).Position().Scores()
}

// bots have no deadline, so that their games repeat.
var bots = games.Bots(time.Time{})

// newBot returns a built-in player for one game.
func newBot(name string, seed rules.Seed) game.Player {
	bot, _ := bots.Find(name)
	random := rules.NewRand(seed)
	return game.NewPlayer(func(ctx context.Context, p penguins.Position) (penguins.Move, error) {
		return bot.Choose(ctx, p, &random)
	})
}

func (m match) newEntrant(p *player) entrant {
	return &statefile.Player{
		Program:  program.Program{Command: p.command, Sandbox: m.sandbox, Own: p.own},
		Penguins: m.Penguins,
		Timeout:  m.Timeout,
		Logged:   m.log != nil,
	}
}
