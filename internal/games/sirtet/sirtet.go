// Package sirtet joins SIRTET's rules, drawing and bot.
package sirtet

import (
	"context"
	"encoding/json"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/game/boardfile"
	"parlor/internal/games/sirtet/bot"
	"parlor/internal/lists"
	"parlor/internal/signs"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/sirtet"
)

const howToPlay = `Put each piece of your hand anywhere on the board, without overlap. Pieces cannot be turned.
	Full rows and full columns clear at the same moment, and nothing falls. A new hand is dealt when yours is empty.
	A piece scores 1 a block, plus 10 x n x n for n lines cleared. The game ends when no piece in the hand fits.`

const usage = "Type a piece's number, then the row and the column for the top left of the box around it."

// Kind describes the game.
var Kind = game.NewKind("sirtet", "SIRTET", "place blocks to clear rows and columns", howToPlay, usage,
	func() game.Settings { return new(settings) },
	game.Extras{
		Picture: picture,
		Hides:   true,
		Keys:    "space place  [ ] piece",
		Endless: true,
		Variant: "10x10",

		Assignment:       assignment,
		PlayerAssignment: playerAssignment,
		Daily:            daily,
		Puzzles:          puzzles,
	},
)

var boardForm = boardfile.Blocks(rules.Size{Width: 3, Height: 3}, rules.Size{Width: 32, Height: 32})

type settings struct {
	size        rules.Size
	hand        int
	pieces      *int // nil for no limit
	board, deal game.File
	bare        bool
}

func (s *settings) Options() []game.Option {
	return []game.Option{
		game.SizeOption(&s.size, "8x8", "3 to 32 each way"),
		{
			Name:    "hand",
			Arg:     "N",
			Help:    "the pieces in a hand: 1 to 9",
			Phrase:  game.Worded("a hand of %s"),
			Default: "3",
			Value:   game.Int(&s.hand),
			Kept:    true,
		},
		game.BoardOption(&s.board, "rows of . and +"),
		{
			Name:    "deal",
			Arg:     "FILE",
			Help:    "deal these pieces first: drawn in +, with blank lines between",
			File:    &s.deal,
			Unranks: "its deal was given",
		},
		{
			Name:         "bare",
			Help:         "print the classic form, for grading",
			Value:        game.Switch(&s.bare),
			SharesScores: true,
		},
		{
			Name:   "pieces",
			Arg:    "N",
			Help:   "end the game when so many pieces are placed",
			Phrase: game.Counted("piece"),
			Value:  game.Optional(&s.pieces, game.Int),
		},
	}
}

func (s *settings) Start(env *game.Env) (game.Game, error) {
	board, err := s.firstBoard()
	if err != nil {
		return nil, err
	}
	s.size = board.Size
	deal, err := s.firstPieces()
	if err != nil {
		return nil, err
	}
	config := sirtet.Config{Board: board, Deal: deal, Hand: s.hand, Seed: env.Seed}
	if s.pieces != nil {
		config.Limit = *s.pieces
		if config.Limit < 1 {
			return nil, fmt.Errorf("--pieces must be at least 1, not %d", config.Limit)
		}
	}
	start, err := sirtet.New(config)
	if err != nil {
		return nil, err
	}
	return &sirtetGame{History: game.NewHistory(start), bare: s.bare, limit: config.Limit}, nil
}

// firstBoard returns the board of --board, or else an empty one.
func (s *settings) firstBoard() (rules.Grid[bool], error) {
	if !s.board.Given {
		return sirtet.NewBoard(s.size)
	}
	return game.ReadFile(&s.board, boardForm.Board, sirtet.ParseBoard)
}

// firstPieces returns the pieces of --deal, if that is given.
func (s *settings) firstPieces() ([]sirtet.Piece, error) {
	if !s.deal.Given {
		return nil, nil
	}
	parse := func(text string) ([]sirtet.Piece, error) { return sirtet.ParseDeal(text, s.size) }
	return game.ReadFile(&s.deal, boardForm.Pieces, parse)
}

type sirtetGame struct {
	*game.History[sirtet.Position, sirtet.Move]
	game.Solo
	bare  bool
	limit int // of pieces; 0 for none
	held  int // the piece at the cursor, or one before it in the hand
	// isPuzzle says that the game has only its first hand, and no high score.
	isPuzzle bool
}

// shown returns what the player sees of a position.
func (g *sirtetGame) shown(p sirtet.Position) sirtet.View {
	view := p.View()
	if g.isPuzzle && p.Stats().Pieces == len(view.Hand) {
		view.Hand = make([]sirtet.Piece, len(view.Hand)) // all placed
	}
	return view
}

func (g *sirtetGame) Scoring() game.Scoring { return game.ByPoints(g.points) }

func (g *sirtetGame) Features() game.Features {
	features := game.Features{
		Review:    g.Review,
		Why:       g.why,
		Bench:     g.bench,
		Screen:    game.CursorScreen(g),
		Shorthand: g.shorthand,
		Guide:     g.guide,
		Carried:   g.carried,
	}
	if g.bare {
		features.Bare = func(n int) *render.Canvas { return drawBare(g.After(n).Position) }
	}
	return features
}

func drawBare(p sirtet.Position) *render.Canvas { return render.Sirtet{View: p.View()}.DrawBare() }

func (g *sirtetGame) points() int { return g.Position().Stats().Score }

func (g *sirtetGame) Draw(n int, overlay render.Overlay) *render.Canvas {
	m := g.After(n)
	drawing := render.Sirtet{
		View:        g.shown(m.Position),
		Stats:       m.Position.Stats(),
		Last:        lastPlaced(m),
		Held:        g.nextHeld(g.held, 1),
		NoHighScore: g.isPuzzle,
	}
	canvas := drawing.Draw(overlay)
	if g.limit > 0 && !m.Over() {
		canvas.Status = text.Count(g.limit-m.Position.Stats().Pieces, "piece") + " to go."
	}
	return canvas
}

func (g *sirtetGame) Remarks() []string {
	was := g.Now().Before.Stats()
	now := g.Position().Stats()
	cleared := signs.Lines(now.Rows-was.Rows, now.Columns-was.Columns)
	if cleared == "" {
		return nil
	}
	return []string{fmt.Sprintf("Cleared %s: %d points.", cleared, now.Score-was.Score)}
}

func (g *sirtetGame) Hint(ctx context.Context) (game.Hint, error) {
	advice, err := bot.Advise(ctx, g.Position().View())
	return game.Hint{Move: advice.Move.String(), Reason: advice.Reason, Estimate: advice.Estimate}, err
}

// isComplete reports whether all the pieces of --pieces have been placed.
func (g *sirtetGame) isComplete() bool { return g.limit > 0 && g.Position().Stats().Pieces == g.limit }

func (g *sirtetGame) Outcome() game.Outcome {
	stats := g.Position().Stats()
	ending := "no piece fits"
	switch {
	case g.Now().Resigned:
		ending = "resigned"
	case g.isComplete():
		ending = "every piece is placed"
	}
	return game.Outcome{
		Result: fmt.Sprintf("%s; score %d", ending, stats.Score),
		Summary: []string{
			fmt.Sprintf("Score: %d   Pieces placed: %d", stats.Score, stats.Pieces),
			fmt.Sprintf("Rows cleared: %d   Columns cleared: %d   Best clear: %s",
				stats.Rows, stats.Columns, text.Count(stats.BestClear, "line")),
		},
	}
}

func (g *sirtetGame) JSON(common *game.CommonKeys) ([]byte, error) {
	hand := lists.Map(g.Position().View().Hand, sirtet.Piece.Rows)
	return json.Marshal(struct {
		Board []string   `json:"board"`
		Score int        `json:"score"`
		Hand  [][]string `json:"hand"`
		*game.CommonKeys
	}{g.Position().Rows(), g.points(), hand, common})
}
