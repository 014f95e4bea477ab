package penguins

import (
	"fmt"
	"time"

	"parlor/internal/game"
	"parlor/rules"
	"parlor/rules/penguins"
)

type settings struct {
	size     rules.Size
	players  []string
	penguins int
	seaMap   penguins.Map
	level    game.Level
	board    game.File
	bare     bool
}

func (s *settings) Options() []game.Option {
	return []game.Option{
		game.SizeOption(&s.size, "10x10", "2 to 200 each way"),
		game.PlayersOption(&s.players, "human,bot", penguins.MaxPlayers, botNames),
		{
			Name:    "penguins",
			Arg:     "N",
			Help:    "the penguins for each player: 1 to 10",
			Phrase:  game.Worded("%s a side"),
			Default: "2",
			Value:   game.Int(&s.penguins),
			Kept:    true,
		},
		{
			Name:     "map",
			Arg:      "MAP",
			Help:     "the map: island or random",
			Phrase:   game.Worded("%s map"),
			Default:  string(penguins.Island),
			Choices:  []string{string(penguins.Island), string(penguins.Random)},
			Value:    game.Choice(&s.seaMap),
			Kept:     true,
			Replaces: []string{"board"},
		},
		game.BoardOption(&s.board, "a contest's state file"),
		game.BareOption(&s.bare),
		game.LevelOption(&s.level),
	}
}

func (s *settings) Start(env *game.Env) (game.Game, error) {
	start, err := s.opening(env)
	s.size = start.Size()
	g := &penguinsGame{History: game.NewHistory(start), level: s.level, seed: env.Seed, bare: s.bare}
	bots := Bots(time.Time{})
	bots[0] = botAt(s.level, env.Seed) // in place of bot at its full strength
	g.seats = bots.Seats(s.players, env.Seed)
	s.level = game.LevelIn(g.seats) // it is dropped with the seat bot
	return g, err
}

func (s *settings) opening(env *game.Env) (penguins.Position, error) {
	config := penguins.Config{Players: len(s.players), Penguins: s.penguins}
	switch {
	case s.penguins < 1 || s.penguins > penguins.MaxPenguins:
		return penguins.Position{}, fmt.Errorf("each player has 1 to %d penguins, not %d",
			penguins.MaxPenguins, s.penguins)
	case s.board.Given:
		s.seaMap = ""
		return game.ReadFile(&s.board, nil, func(text string) (penguins.Position, error) { return parse(text, config) })
	case env.Generated == "":
		board, err := penguins.Generate(s.seaMap, s.size, config.Players*config.Penguins, env.Seed)
		if err != nil {
			return penguins.Position{}, err
		}
		env.Generated = penguins.File{Board: board}.String()
	}
	return parse(env.Generated, config)
}

func parse(content string, config penguins.Config) (penguins.Position, error) {
	file, err := penguins.ParseFile(content)
	if err != nil {
		return penguins.Position{}, err
	}
	config.Board = file.Board
	config.Scores = make([]int, penguins.MaxPlayers)
	for _, row := range file.Rows {
		config.Scores[row.ID-1] = row.Score
	}
	start, err := penguins.New(config)
	if err != nil {
		err = fmt.Errorf("%w; seat more with --players", err)
	}
	return start, err
}
