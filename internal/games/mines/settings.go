package mines

import (
	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/rules"
	"parlor/rules/mines"
)

// A mode is the name of a size and a number of mines.
type mode string

var modes = map[mode]mines.Config{
	"beginner":     {Size: rules.Size{Width: 9, Height: 9}, Mines: 10},
	"advanced":     {Size: rules.Size{Width: 16, Height: 16}, Mines: 40},
	"intermediate": {Size: rules.Size{Width: 16, Height: 16}, Mines: 40},
	"expert":       {Size: rules.Size{Width: 30, Height: 16}, Mines: 99},
}

const cheated = "it used cheat"

type settings struct {
	mode                           mode
	size                           *rules.Size // nil for the mode's
	mines                          *int        // nil for the mode's, or the size's
	board                          game.File
	autoMark, noGuess, cheat, bare bool
}

func (s *settings) Options() []game.Option {
	return []game.Option{
		{
			Name:     "mode",
			Arg:      "MODE",
			Help:     "beginner (9x9 with 10 mines), advanced (16x16, 40) or expert (30x16, 99)",
			Default:  "beginner",
			Choices:  []string{"beginner", "advanced", "intermediate", "expert"},
			Value:    game.Choice(&s.mode),
			Kept:     true,
			Replaces: []string{"size", "mines", "board"},
		},
		{
			Name:     "size",
			Arg:      "WxH",
			Help:     "the size of the board: 1 to 100 each way, with a mine to eight cells",
			Phrase:   game.Worded("%s"),
			Value:    game.Optional(&s.size, game.Size),
			Kept:     true,
			Replaces: []string{"mines", "board"},
		},
		{
			Name:     "mines",
			Arg:      "N",
			Help:     "the number of mines: 1 to the cells less 9, or less 1 below 16 cells",
			Phrase:   game.Counted("mine"),
			Value:    game.Optional(&s.mines, game.Int),
			Kept:     true,
			Replaces: []string{"board"},
		},
		game.BoardOption(&s.board, "rows of * and ."),
		{
			Name:       "auto-mark",
			Help:       "mark the last mines for you",
			Value:      game.Switch(&s.autoMark),
			ForProgram: "true",
			Kept:       true,
		},
		{
			Name:  "no-guess",
			Help:  "lay only boards that logic alone can clear",
			Value: game.Switch(&s.noGuess),
			Kept:  true,
		},
		{
			Name:    "cheat",
			Help:    "show what is under the covers",
			Value:   game.Switch(&s.cheat),
			Unranks: cheated,
			Private: true,
		},
		game.BareOption(&s.bare),
	}
}

func (s *settings) Start(env *game.Env) (game.Game, error) {
	start, err := s.field(env.Seed)
	if err != nil {
		return nil, err
	}
	size := start.Size()
	// A save and a score table name the size and the mines, however those were chosen.
	s.mode = ""
	s.size = &size
	s.mines = new(start.MinesLeft())
	return &minesGame{
		History:   game.NewHistory(start),
		selection: game.Selection{DropOnSlip: true},
		seed:      env.Seed,
		noGuess:   s.noGuess,
		cheat:     s.cheat,
		bare:      s.bare,
	}, nil
}

func (s *settings) field(seed rules.Seed) (mines.Position, error) {
	if s.board.Given {
		s.noGuess = false
		parse := func(text string) (mines.Position, error) { return mines.Parse(text, s.autoMark) }
		return game.ReadFile(&s.board, boardForm.Board, parse)
	}
	config := modes[s.mode]
	config.Seed = seed
	config.AutoMark = s.autoMark
	if s.size != nil {
		config.Size = *s.size
		config.Mines = max(s.size.Area()/8, 1)
	}
	if s.mines != nil {
		config.Mines = *s.mines
	}
	start, err := mines.New(config)
	if err == nil && s.noGuess {
		err = bot.CheckNoGuess(config.Size, config.Mines)
	}
	return start, err
}
