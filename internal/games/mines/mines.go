// Package mines joins Minesweeper's rules, drawing and bot.
package mines

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/mines"
)

const howToPlay = `A number counts the mines among its eight neighbours. The first cell that you uncover is
	safe, and opens an area. Mark a covered cell as a mine (F) or as suspected (?). You win when every mine is
	marked and every other cell is uncovered. Uncovering a mine loses: the board then shows it as @, the other mines
	as * or F, and wrong marks as X.`

const usage = `Type a cell to select it, then u to uncover, m to mark a mine, s to suspect or c to clear the
	mark. One line does both, for any number of cells. chord c4 uncovers around a number whose mines are all
	marked.`

// Kind describes the game.
var Kind = game.NewKind("mines", "Minesweeper", "uncover the safe cells and mark the mines", howToPlay, usage,
	func() game.Settings { return new(settings) },
	game.Extras{
		Picture: picture,
		Hides:   true,
		Keys:    "space open  m mark  x suspect",
		KeysHelp: "Choosing a number, c or a middle click chords: with the right count of marks around it, " +
			"the rest is uncovered.",
		Words:   []string{"uncover", "mine", "flag", "suspect", "clear", "chord"},
		Variant: "expert",

		Assignment:       assignment,
		PlayerAssignment: playerAssignment,
		Daily:            daily,
		Puzzles:          puzzles,
	},
)

type minesGame struct {
	*game.History[mines.Position, mines.Move]
	game.Solo
	selection game.Selection
	seed      rules.Seed
	noGuess   bool
	cheat     bool
	bare      bool
}

func (g *minesGame) Scoring() game.Scoring { return game.ByTime() }

func (g *minesGame) Features() game.Features {
	features := game.Features{
		Review:    g.Review,
		Why:       g.why,
		Bench:     g.bench,
		Screen:    game.CursorScreen(g),
		Selection: &g.selection,
		Interpret: g.interpret,
		Shorthand: g.shorthand,
		Commands:  g.commands(),
		Finisher:  g.finisher(),
		Guide:     g.guide,
	}
	if g.Position().Size().Area() > largeField {
		features.QuickHint = g.quickHint
	}
	if g.bare {
		features.Bare = g.drawBare
	}
	return features
}

func (g *minesGame) Draw(n int, overlay render.Overlay) *render.Canvas {
	m := g.After(n)
	drawing := render.Mines{Position: m.Position, Lost: isLost(m), Cheat: g.cheat}
	if m.Last != nil {
		drawing.Last = &m.Last.Cells[len(m.Last.Cells)-1]
	}
	if n == g.At() {
		drawing.Selected = g.selection.Cell
	}
	return drawing.Draw(overlay)
}

func (g *minesGame) Remarks() []string {
	if p := g.Position(); p.SafeLeft() == 0 && !p.Over() {
		left := text.Count(p.MinesLeft(), "mine")
		return []string{"Every safe cell is uncovered. Only the marking is left: " + left + "."}
	}
	return nil
}

func (g *minesGame) Hint(ctx context.Context) (game.Hint, error) {
	advice, err := bot.Advise(ctx, g.Position().View())
	return game.Hint{
		Move:     advice.Move.String(),
		Reason:   advice.Reason,
		Estimate: advice.Estimate,
		Risk:     &advice.Risk,
		Proof:    proofOf(advice.Proof),
	}, err
}

// largeField is the cells above which a whole game of proofs takes long enough to notice.
const largeField = 1000

func (g *minesGame) quickHint(ctx context.Context) (game.Hint, error) {
	move, err := bot.Choose(ctx, g.Position().View())
	return game.Hint{Move: move.String()}, err
}

func (g *minesGame) Outcome() game.Outcome {
	p := g.Position()
	safe := p.Size().Area() - p.View().Mines
	moves := text.Count(g.MovesMade(), "move")
	outcome := game.Outcome{
		Result:  "lost by resignation",
		Summary: []string{fmt.Sprintf("Uncovered %d of %d safe cells in %s.", safe-p.SafeLeft(), safe, moves)},
		Won:     p.Won(),
	}
	if blast, exploded := p.Blast(); exploded {
		outcome.Result = "lost to the mine at " + blast.String()
		outcome.Cause = g.wrongMarks(blast)
	} else if p.Won() {
		outcome.Result = "won, with every mine marked"
	}
	return outcome
}

// wrongMarks explains a mine that a chord set off.
func (g *minesGame) wrongMarks(blast rules.Cell) string {
	p := g.Position()
	last := g.Now().Last
	for _, number := range last.Cells {
		around := slices.Collect(p.Size().Around(number))
		if last.Action == mines.Chord && slices.Contains(around, blast) {
			wrong := slices.DeleteFunc(around, func(cell rules.Cell) bool {
				return p.At(cell) != mines.Flagged || p.Mined(cell)
			})
			return fmt.Sprintf("The chord at %s trusted a wrong mark: no mine is at %s.",
				number, text.List(wrong, "or"))
		}
	}
	return ""
}

func isLost(m game.Moment[mines.Position, mines.Move]) bool { return m.Over() && !m.Position.Won() }

// rows returns what the player sees. After a loss, that is every mine.
func rows(m game.Moment[mines.Position, mines.Move]) []string {
	p := m.Position
	tiles := p.View().Tiles
	lost := isLost(m)
	return tiles.Rows(func(cell rules.Cell) byte {
		if lost && p.Mined(cell) {
			return '*'
		}
		return tiles.At(cell).Symbol()
	})
}

func (g *minesGame) drawBare(n int) *render.Canvas { return render.Lines(bareLines(g.After(n))...) }

func bareLines(m game.Moment[mines.Position, mines.Move]) []string {
	status := fmt.Sprint("Mines left: ", m.Position.MinesLeft())
	if m.Position.Won() {
		status = "You win"
	} else if m.Over() {
		status = "You lose"
	}
	return append(rows(m), status)
}

func (g *minesGame) JSON(common *game.CommonKeys) ([]byte, error) {
	p := g.Position()
	return json.Marshal(struct {
		Board     []string `json:"board"`
		Won       bool     `json:"won"`
		MinesLeft int      `json:"mines_left"`
		*game.CommonKeys
	}{rows(g.Now()), p.Won(), p.MinesLeft(), common})
}
