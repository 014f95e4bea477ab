// Package hexapawn joins Hexapawn's rules, drawing, bots and learner.
package hexapawn

import (
	"context"
	"encoding/json"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn/bot"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

const howToPlay = `White starts at the bottom and moves first. A pawn steps straight ahead onto an empty cell,
	or captures one step diagonally ahead. You win by reaching the far row, or when the other side has no move or no
	pawn. The cells' numbers stand beside the board.`

const usage = "Type the number of your pawn's cell, then the number of the cell to go to."

// Kind describes the game.
var Kind = game.NewKind("hexapawn", "Hexapawn", "race pawns against a machine that learns", howToPlay, usage,
	func() game.Settings { return new(settings) },
	game.Extras{
		Picture: picture,
		Keys:    "space choose  tab next",
		Variant: "5x5",

		Assignment:       assignment,
		PlayerAssignment: playerAssignment,
		Puzzles:          puzzles,
	},
)

type settings struct {
	size    rules.Size
	players []string
	level   game.Level
	board   game.File
	bare    bool
}

func (s *settings) Options() []game.Option {
	return []game.Option{
		game.SizeOption(&s.size, "3x3", "2 to 8 wide, 3 to 8 high"),
		game.PlayersOption(&s.players, "human,learner", 2, botNames),
		game.BoardOption(&s.board, "rows of W, B and ., and a line B if Black is to move"),
		game.BareOption(&s.bare),
		game.LevelOption(&s.level),
	}
}

func (s *settings) Start(env *game.Env) (game.Game, error) {
	start, err := hexapawn.New(s.size)
	if s.board.Given {
		start, err = readBoard(&s.board)
		s.size = start.Size()
	}
	g := &hexapawnGame{History: game.NewHistory(start), learner: newLearner(env), seed: env.Seed, bare: s.bare}
	g.level = s.level
	g.seats = bots(g.learner, s.level).Seats(s.players, env.Seed)
	s.level = game.LevelIn(g.seats) // it is dropped with the seat bot
	return g, err
}

type moment = game.Moment[hexapawn.Position, hexapawn.Move]

type hexapawnGame struct {
	*game.History[hexapawn.Position, hexapawn.Move]
	selection game.Selection
	learner   *learner
	seats     []game.Seat // White, then Black
	level     game.Level
	seed      rules.Seed
	bare      bool
}

func (g *hexapawnGame) Seats() []game.Seat { return g.seats }

func (g *hexapawnGame) Scoring() game.Scoring { return game.ByWins() }

func (g *hexapawnGame) Features() game.Features {
	brain := game.Command{
		Name:         "brain",
		Args:         "[reset]",
		Help:         "the learner's boxes and record; or empty them",
		Brief:        "the learner's memory",
		NotForGuests: "reset",
		Run:          g.brain,
	}
	features := game.Features{
		Review:    g.Review,
		Why:       g.why,
		Bench:     g.bench,
		CanWin:    g.canWin,
		Screen:    game.CursorScreen(g),
		Learn:     g.learn,
		Selection: &g.selection,
		Interpret: g.interpret,
		Shorthand: g.shorthand,
		Commands:  []game.Command{brain},
		Guide:     g.guide,
	}
	if g.bare {
		features.Bare = g.drawBare
	}
	return features
}

func (g *hexapawnGame) Turn() int { return int(g.Position().Turn() - hexapawn.White) }

func (g *hexapawnGame) seatOf(side hexapawn.Side) game.Seat { return g.seats[side-hexapawn.White] }

func (g *hexapawnGame) title(side hexapawn.Side) string {
	return side.String() + " (" + g.seatOf(side).Name + ")"
}

func (g *hexapawnGame) Draw(n int, overlay render.Overlay) *render.Canvas {
	m := g.After(n)
	choice := g.selection.Choice(g, n, overlay)
	drawing := render.Hexapawn{Position: m.Position, Selected: choice.Selected, Targets: choice.Targets}
	if m.Last != nil {
		drawing.Last = *m.Last
	}
	canvas := drawing.Draw(overlay)
	canvas.Status = g.status(m)
	return canvas
}

func (g *hexapawnGame) status(m moment) string {
	if m.Over() {
		return ""
	}
	return g.title(m.Position.Turn()) + " to move."
}

func (g *hexapawnGame) drawBare(n int) *render.Canvas { return render.Lines(bareLines(g.After(n))...) }

func bareLines(m moment) []string {
	status := m.Position.Turn().String() + " to move"
	if m.Over() {
		status = winner(m).String() + " wins"
	}
	return append(m.Position.Rows(), status)
}

func (g *hexapawnGame) Remarks() []string {
	if m := g.Now(); !g.seatOf(m.Before.Turn()).AtKeyboard() {
		return []string{g.title(m.Before.Turn()) + " plays " + m.Last.String() + "."}
	}
	return nil
}

func (g *hexapawnGame) Hint(ctx context.Context) (game.Hint, error) {
	advice, err := bot.Advise(ctx, g.Position())
	return game.Hint{Move: advice.Move.String(), Reason: advice.Reason, Estimate: advice.Estimate}, err
}

func winner(m moment) hexapawn.Side {
	if m.Resigner > 0 {
		return (hexapawn.White + hexapawn.Side(m.Resigner-1)).Other()
	}
	if m.Resigned {
		return m.Position.Turn().Other()
	}
	side, _ := m.Position.Winner()
	return side
}

func (g *hexapawnGame) winner() hexapawn.Side { return winner(g.Now()) }

func (g *hexapawnGame) Outcome() game.Outcome {
	_, ending := g.Position().Winner()
	how := [...]string{
		hexapawn.Unfinished: "by resignation",
		hexapawn.FarRow:     "by reaching the far row",
		hexapawn.NoPawn:     "by taking the last pawn",
		hexapawn.NoMove:     "by leaving no move",
	}
	standings := make([]int, 2)
	standings[g.winner()-hexapawn.White] = 1
	return game.Outcome{
		Result:    g.title(g.winner()) + " wins " + how[ending],
		Summary:   []string{"The game took " + text.Count(g.MovesMade(), "move") + "."},
		Standings: standings,
	}
}

func (g *hexapawnGame) JSON(common *game.CommonKeys) ([]byte, error) {
	winner := ""
	if g.Over() {
		winner = g.winner().String()
	}
	return json.Marshal(struct {
		Board  []string `json:"board"`
		Turn   string   `json:"turn"`
		Winner string   `json:"winner,omitempty"`
		*game.CommonKeys
	}{g.Position().Rows(), strings.ToLower(g.Position().Turn().String()), strings.ToLower(winner), common})
}
