// Package tetris joins Tetris's rules, drawing and bot.
package tetris

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/internal/games/tetris/bot"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/tetris"
)

const howToPlay = `Left and right move the falling piece (##), and action turns it clockwise. Down drops it to
	its landing place (::) and attaches it. A tick lowers it a row, or attaches it where it cannot fall. Clearing 1,
	2, 3 or 4 rows scores 100, 300, 700 or 1500, and each 600 points is a faster level, up to 10. The game ends when
	a block rests in the top row, or a new piece has no room.`

const usage = console.Usage + " A line such as rotate left 3 drop places a piece."

// Kind describes the game.
var Kind = game.NewKind("tetris", "Tetris", "steer falling pieces into full rows", howToPlay, usage,
	func() game.Settings { return new(settings) },
	game.Extras{
		Picture: picture,
		Hides:   true,
		Keys:    "space turn  down drop",
		Words:   console.Words,
		Endless: true,
		Variant: "level 5",

		Assignment:       assignment,
		PlayerAssignment: playerAssignment,
	},
)

// A randomizer is the name of a way to deal.
type randomizer string

var randomizers = map[randomizer]tetris.Randomizer{"bag": tetris.Bag, "uniform": tetris.Uniform}

const topLevel = 10

type settings struct {
	randomizer randomizer
	sequence   []tetris.Shape
	board      game.File
	deal       game.File
	level      *int // nil for the first
	keys       keys
	bare       bool
}

func (s *settings) Options() []game.Option {
	letters := func(shapes []tetris.Shape) string { return text.Join(shapes, "") }
	return []game.Option{
		{
			Name:    "randomizer",
			Arg:     "KIND",
			Help:    "the deal: bag (all seven at a time) or uniform",
			Phrase:  game.Worded("%s deal"),
			Default: "bag",
			Choices: []string{"bag", "uniform"},
			Value:   game.Choice(&s.randomizer),
			Kept:    true,
		},
		{
			Name:     "sequence",
			Arg:      "IOTSZJL",
			Help:     "the first pieces",
			Value:    game.Bind(&s.sequence, tetris.ParseSequence, letters),
			Unranks:  "its deal was given",
			Replaces: []string{"deal"},
		},
		{
			Name:     "deal",
			Arg:      "FILE",
			Help:     "the first pieces, as letters in a file",
			File:     &s.deal,
			Unranks:  "its deal was given",
			Replaces: []string{"sequence"},
		},
		game.BoardOption(&s.board, "up to 20 rows of . and +, on the floor"),
		{
			Name:   "level",
			Arg:    "N",
			Help:   "start at this level, 1 to 10; each has its own scores",
			Phrase: game.Worded("from level %s"),
			Value:  game.Optional(&s.level, game.Int),
			Kept:   true,
		},
		{
			Name:         "keys",
			Arg:          "KIND",
			Help:         "in full screen: console, or modern (Up or x turns, z turns back, Down lowers, Space drops)",
			Phrase:       game.Worded("%s keys"),
			Choices:      []string{string(consoleKeys), string(modernKeys)},
			Value:        game.Choice(&s.keys),
			SharesScores: true,
			Remembered:   true,
		},
		game.BareOption(&s.bare),
	}
}

func (s *settings) Start(env *game.Env) (game.Game, error) {
	sequence, err := s.firstPieces()
	if err != nil {
		return nil, err
	}
	config := tetris.Config{
		Seed:        env.Seed,
		Randomizer:  randomizers[s.randomizer],
		Sequence:    sequence,
		UpTurnsBack: s.keys == modernKeys,
	}
	if s.level != nil {
		config.Level = *s.level
		if config.Level < 1 || config.Level > topLevel {
			return nil, fmt.Errorf("the levels run from 1 to %d, not %d", topLevel, config.Level)
		}
	}
	// The defaults are left unset, so that such a game keeps its first line and its scores.
	if config.Level == 1 {
		s.level = nil
	}
	if s.keys == consoleKeys {
		s.keys = ""
	}
	if s.board.Given {
		field, err := game.ReadFile(&s.board, boardForm.Board, tetris.ParseField)
		if err != nil {
			return nil, err
		}
		config.Field = field
	}
	return tetrisGame{Game: console.New(tetris.New(config)), modern: config.UpTurnsBack, bare: s.bare}, nil
}

// firstPieces returns the pieces of --deal, or else those of --sequence.
func (s *settings) firstPieces() ([]tetris.Shape, error) {
	if !s.deal.Given {
		return s.sequence, nil
	}
	if len(s.sequence) > 0 {
		return nil, errors.New("--deal and --sequence both give the first pieces; use one of them")
	}
	return game.ReadFile(&s.deal, nil, parseDeal)
}

type tetrisGame struct {
	console.Game[tetris.Game, *tetris.Game]
	modern bool
	bare   bool
}

func (g tetrisGame) Scoring() game.Scoring { return game.ByPoints(g.points) }

func (g tetrisGame) Features() game.Features {
	features := game.Features{
		Review:    g.Review,
		Why:       g.why,
		Bench:     g.bench,
		Screen:    game.ConsoleScreen(g),
		Shorthand: console.Shorthand,
		Guide:     g.guide,
	}
	if g.bare {
		features.Bare = g.drawBare
	}
	return features
}

func (g tetrisGame) drawBare(n int) *render.Canvas { return render.Lines(lines(g.After(n))...) }

func (g tetrisGame) points() int { return g.Position().Stats().Score }

func (g tetrisGame) Spent() int { return g.Position().Stats().Pieces }

func (g tetrisGame) Draw(n int, overlay render.Overlay) *render.Canvas {
	return render.Tetris{Game: g.Shown(n)}.Draw(overlay)
}

func (g tetrisGame) Remarks() []string {
	was := g.Now().Before.Stats()
	now := g.Position().Stats()
	if now.Lines == was.Lines {
		return nil
	}
	rows := text.Count(now.Lines-was.Lines, "row")
	return []string{fmt.Sprintf("Cleared %s: %d points.", rows, now.Score-was.Score)}
}

func (g tetrisGame) Hint(context.Context) (game.Hint, error) {
	if g.Phase() != rules.Running {
		return console.StartHint(g.Phase()), nil
	}
	advice := bot.Advise(g.Position().View())
	if g.mustEnd(advice.Move) {
		return game.Hint{Move: advice.Move.String(), Reason: "every landing ends the game"}, nil
	}
	// The advice is an estimate, since the pieces after the next are unknown.
	return game.Hint{Move: advice.Move.String(), Reason: advice.Reason, Estimate: true}, nil
}

// mustEnd reports whether the advised landing ends the game, and every other is proven to as well.
func (g tetrisGame) mustEnd(advised rules.Presses) bool {
	goesOn := func(move rules.Presses) bool {
		after, _ := g.Position().Play(move) // a bot's moves are legal
		return !after.Over()
	}
	// The bot does not turn a piece back, so under the modern keys it may miss a landing.
	if g.modern || goesOn(advised) {
		return false
	}
	view := g.Position().View()
	for landing := range bot.Landings(&view) {
		if goesOn(landing.Move) {
			return false
		}
	}
	return true
}

func (g tetrisGame) Outcome() game.Outcome {
	stats := g.Position().Stats()
	ending := "game over"
	if g.Now().Resigned {
		ending = "resigned"
	}
	return game.Outcome{
		Result: fmt.Sprintf("%s; score %d", ending, stats.Score),
		Summary: []string{fmt.Sprintf("Score: %d   Level: %d   Lines: %d   Pieces: %d",
			stats.Score, g.Position().Level(), stats.Lines, stats.Pieces)},
	}
}

func (g tetrisGame) JSON(common *game.CommonKeys) ([]byte, error) {
	p := g.Shown(g.At())
	return json.Marshal(struct {
		Board []string     `json:"board"`
		Score int          `json:"score"`
		Level int          `json:"level"`
		Lines int          `json:"lines"`
		Next  string       `json:"next"`
		State tetris.State `json:"state"`
		*game.CommonKeys
	}{p.Rows(), p.Stats().Score, p.Level(), p.Stats().Lines, p.View().Next.String(), p.State(), common})
}
