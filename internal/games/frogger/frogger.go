// Package frogger joins Frogger's rules, drawing and bot.
package frogger

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/internal/games/frogger/bot"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/frogger"
)

const howToPlay = `Get one of your three frogs to the top bank. The arrows hop one cell. Logs drift to the
	right, each lane at its own pace, and carry the frog. It is lost in the water, or when carried off the field;
	the banks in between are safe. Each new row scores 10. Winning adds 100 for each frog left, and 300 less one for
	each tick.`

const usage = console.Usage + " A line such as tick 2 up waits, then hops."

// Kind describes the game.
var Kind = game.NewKind("frogger", "Frogger", "hop across a river on drifting logs", howToPlay, usage,
	func() game.Settings { return new(settings) },
	game.Extras{
		Picture: picture,
		Hides:   true,
		Keys:    "arrows hop",
		Words:   console.Words,
		Variant: "level 3",
	},
)

const lastLevel = 10

type settings struct{ level int }

func (s *settings) Options() []game.Option {
	return []game.Option{
		{
			Name:    "level",
			Arg:     "N",
			Help:    "the level: 1 to 10, ever faster and with shorter logs",
			Phrase:  game.Worded("level %s"),
			Default: "1",
			Value:   game.Int(&s.level),
			Kept:    true,
		},
	}
}

func (s *settings) Start(env *game.Env) (game.Game, error) {
	start, err := frogger.New(frogger.Config{Seed: env.Seed, Level: s.level})
	return froggerGame{Game: console.New(start), frogs: start.Stats().Lives}, err
}

type froggerGame struct {
	console.Game[frogger.Game, *frogger.Game]
	frogs int // at the start
}

func (g froggerGame) Scoring() game.Scoring { return game.ByPoints(g.points) }

func (g froggerGame) Features() game.Features {
	return game.Features{
		Review:    g.Review,
		Why:       g.why,
		Bench:     g.bench,
		Screen:    game.ConsoleScreen(g),
		Shorthand: console.Shorthand,
		Guide:     g.guide,
	}
}

func (g froggerGame) points() int { return g.Position().Stats().Score }

func (g froggerGame) Spent() int { return g.frogs - g.Position().Stats().Lives }

// Respite outlasts the wait before a held key first repeats, so that such a key cannot drown the next frog.
func (g froggerGame) Respite() time.Duration { return 800 * time.Millisecond }

func (g froggerGame) Draw(n int, overlay render.Overlay) *render.Canvas {
	return render.Frogger{Game: g.Shown(n)}.Draw(overlay)
}

func (g froggerGame) Remarks() []string {
	lives := g.Position().Stats().Lives
	if lives == g.Now().Before.Stats().Lives {
		return nil
	}
	loss, _ := g.Position().LastLoss()
	fate := "fell in the water"
	if loss.CarriedOff {
		fate = "was carried off"
	}
	left := text.Count(lives, "frog")
	return []string{fmt.Sprintf("The frog %s at row %d, col %d: %s left.", fate, loss.At.Row, loss.At.Col, left)}
}

func (g froggerGame) Hint(context.Context) (game.Hint, error) {
	if g.Phase() != rules.Running {
		return console.StartHint(g.Phase()), nil
	}
	advice := bot.Advise(g.Position().View())
	return game.Hint{Move: advice.Move.String(), Reason: advice.Reason}, nil
}

func (g froggerGame) Outcome() game.Outcome {
	stats := g.Position().Stats()
	ending := "lost by giving up"
	if stats.Won {
		ending = "won on the far bank"
	} else if stats.Lives == 0 {
		ending = "lost with the last frog"
	}
	outcome := game.Outcome{
		Won:     stats.Won,
		Result:  fmt.Sprintf("%s; score %d", ending, stats.Score),
		Summary: []string{fmt.Sprintf("Rows: %d of %d   Frogs left: %d", stats.Rows, rules.FieldHeight-1, stats.Lives)},
	}
	if level := g.Display().Level; stats.Won && level < lastLevel {
		outcome.NextLevel = fmt.Sprint("new --level ", level+1)
	}
	return outcome
}

func (g froggerGame) JSON(common *game.CommonKeys) ([]byte, error) {
	p := g.Shown(g.At())
	return json.Marshal(struct {
		Board []string      `json:"board"`
		Score int           `json:"score"`
		Lives int           `json:"lives"`
		Won   bool          `json:"won"`
		State frogger.State `json:"state"`
		*game.CommonKeys
	}{p.Rows(), p.Stats().Score, p.Stats().Lives, p.Stats().Won, p.State(), common})
}
