// Package penguins joins the rules, drawing and bots of Penguins.
package penguins

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/penguins/bot"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/penguins"
)

const howToPlay = `Take turns to place your penguins, each on a free floe with exactly one fish. Then take turns
	to slide one penguin any distance along a row or column, never onto or over water or a penguin. It eats the fish
	where it stops, and the floe that it left sinks. A player who can move must; one who cannot is skipped. When
	nobody can move, the most fish wins.`

const usage = `Type a cell to place a penguin, and two cells to move one. A penguin's cell alone shows where it
	can go. A cell is a letter and a row, or two numbers, column first.`

// Kind describes the game.
var Kind = game.NewKind("penguins", "Penguins", "slide over sinking ice to eat the most fish", howToPlay, usage,
	func() game.Settings { return new(settings) },
	game.Extras{
		Picture: picture,
		Keys:    "space choose  tab next",
		Variant: "12x12",

		Assignment:       assignment,
		PlayerAssignment: playerAssignment,
		Puzzles:          puzzles,
		Daily:            daily,
	},
)

type penguinsGame struct {
	*game.History[penguins.Position, penguins.Move]
	selection game.Selection
	seats     []game.Seat
	level     game.Level
	seed      rules.Seed
	bare      bool
}

func (g *penguinsGame) Seats() []game.Seat { return g.seats }

func (g *penguinsGame) Scoring() game.Scoring { return game.ByWins() }

func (g *penguinsGame) Features() game.Features {
	features := game.Features{
		Review:    g.Review,
		Why:       g.why,
		Bench:     g.bench,
		Screen:    game.CursorScreen(g),
		Selection: &g.selection,
		Interpret: g.interpret,
		Shorthand: g.shorthand,
		Finisher:  g.finisher(),
		Guide:     g.guide,
	}
	if g.bare {
		features.Bare = g.drawBare
	}
	return features
}

func (g *penguinsGame) Turn() int { return int(g.Position().Turn() - 1) }

func (g *penguinsGame) title(id penguins.ID) string {
	return render.PenguinLetter(id) + " (" + g.seats[id-1].Name + ")"
}

func (g *penguinsGame) Draw(n int, overlay render.Overlay) *render.Canvas {
	m := g.After(n)
	p := m.Position
	choice := g.selection.Choice(g, n, overlay)
	drawing := render.Penguins{Board: p.Board(), Last: m.Last, Selected: choice.Selected, Targets: choice.Targets}
	for i, seat := range g.seats {
		id := penguins.ID(i + 1)
		drawing.Players = append(drawing.Players, penguins.Row{Name: seat.Name, ID: id, Score: p.Score(id)})
	}
	if m.Over() {
		return drawing.Draw(overlay)
	}
	drawing.Turn = p.Turn()
	canvas := drawing.Draw(overlay)
	canvas.Status = g.status(p, drawing.Selected, "a floe in ( )")
	return canvas
}

// status says what the player in turn is to do. target is how the drawing shows where a penguin may go.
func (g *penguinsGame) status(p penguins.Position, selected *rules.Cell, target string) string {
	player := "Player " + g.title(p.Turn())
	switch {
	case p.Phase() == penguins.Placement:
		return fmt.Sprintf("%s to place a penguin on a 1 (%d left).", player, p.ToPlace(p.Turn()))
	case selected != nil:
		return player + " to move the penguin at " + selected.String() + " to " + target + "."
	}
	return player + " to move."
}

func (g *penguinsGame) drawBare(n int) *render.Canvas { return render.Lines(bareLines(g.After(n))...) }

func bareLines(m game.Moment[penguins.Position, penguins.Move]) []string {
	p := m.Position
	standings := standings(m)
	status := fmt.Sprintf("Player %d to move", p.Turn())
	first := slices.Index(standings, slices.Max(standings))
	switch {
	case m.Over() && slices.Contains(standings[first+1:], standings[first]):
		status = "Draw"
	case m.Over():
		status = fmt.Sprintf("Player %d wins", first+1)
	case p.Phase() == penguins.Placement:
		status = fmt.Sprintf("Player %d to place", p.Turn())
	}
	scores := "Scores: " + strings.Join(lists.Map(p.Scores(), strconv.Itoa), " ")
	return append(penguins.BoardRows(p.Board()), scores, status)
}

func (g *penguinsGame) Remarks() []string {
	var notes []string
	mover := g.Now().Before.Turn()
	if !g.seats[mover-1].AtKeyboard() {
		notes = append(notes, g.describeLastMove())
	}
	for _, id := range g.Position().Skipped() {
		notes = append(notes, "Player "+g.title(id)+" cannot move and is skipped.")
	}
	return notes
}

func (g *penguinsGame) describeLastMove() string {
	move := *g.Now().Last
	before := g.Now().Before
	mover := g.title(before.Turn())
	if move.Placing {
		return fmt.Sprintf("Player %s places a penguin at %s.", mover, move)
	}
	return fmt.Sprintf("Player %s plays %s and eats %d fish.", mover, move, before.At(move.To).Fish())
}

func (g *penguinsGame) Hint(ctx context.Context) (game.Hint, error) {
	p := g.Position()
	choice, err := bot.Best(ctx, p, bot.Budget{})
	eaten := p.At(choice.Move.To).Fish()
	reason := fmt.Sprintf("%s eats %d fish, and the bot expects you to end with %d", choice.Move, eaten, choice.Fish)
	return game.Hint{Move: choice.Move.String(), Reason: reason, Estimate: !choice.Exact}, err
}

// standings returns what each seat is ranked by: its fish, or -1 if it resigned.
func standings(m game.Moment[penguins.Position, penguins.Move]) []int {
	standings := m.Position.Scores()
	if m.Resigned {
		standings[cmp.Or(m.Resigner, int(m.Position.Turn()))-1] = -1
	}
	return standings
}

func (g *penguinsGame) Outcome() game.Outcome {
	p := g.Position()
	standings := standings(g.Now())
	order := make([]int, len(g.seats))
	outcome := game.Outcome{Summary: []string{"Rank  Fish  Moves  Player"}, Standings: standings}
	for seat := range order {
		order[seat] = seat
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(standings[b], standings[a]) })

	var winners []string
	for _, seat := range order {
		id := penguins.ID(seat + 1)
		rank := 1 + slices.IndexFunc(order, func(other int) bool { return standings[other] == standings[seat] })
		row := fmt.Sprintf("%4d %5d %6d  %s", rank, p.Score(id), p.MovesMade(id), g.title(id))
		if standings[seat] < 0 {
			row += ", resigned"
		}
		outcome.Summary = append(outcome.Summary, row)
		if rank == 1 {
			winners = append(winners, g.title(id))
		}
	}
	fish := strconv.Itoa(standings[order[0]])
	switch {
	case len(winners) > 1:
		outcome.Result = "a tie, shared by " + text.List(winners, "and") + " with " + fish + " fish each"
	case g.Now().Resigned:
		outcome.Result = winners[0] + " wins by resignation"
	default:
		outcome.Result = winners[0] + " wins with " + fish + " fish"
	}
	return outcome
}

func (g *penguinsGame) JSON(common *game.CommonKeys) ([]byte, error) {
	p := g.Position()
	phase := p.Phase()
	if g.Over() {
		phase = penguins.Finished
	}
	return json.Marshal(struct {
		Board  []string    `json:"board"`
		Phase  string      `json:"phase"`
		Turn   penguins.ID `json:"turn"`
		Scores []int       `json:"scores"`
		*game.CommonKeys
	}{penguins.BoardRows(p.Board()), phase.String(), p.Turn(), p.Scores(), common})
}
