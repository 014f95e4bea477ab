package nim

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/render"
)

// A nimGame is a game.Game. Its History gives it moves, undo, redo and saves.
type nimGame struct {
	*game.History[position, move]
	seats []game.Seat
}

func (g *nimGame) Seats() []game.Seat { return g.seats }

func (g *nimGame) Turn() int { return g.Position().turn }

func (g *nimGame) Scoring() game.Scoring { return game.ByWins() }

func (g *nimGame) Prompt() string { return "[heap] [sticks]" }

func (g *nimGame) Features() game.Features { return game.Features{} }

// View gives a bot the position itself, since that hides nothing.
func (g *nimGame) View() game.View { return game.NewView(g.History, g.Position(), rows) }

func (g *nimGame) Draw(n int, _ render.Overlay) *render.Canvas {
	m := g.After(n)
	canvas := render.Lines(rows(m)...)
	if !m.Over() {
		canvas.Status = g.title(m.Position.turn) + " to move."
	}
	return canvas
}

// rows draws each heap on a line.
func rows(m game.Moment[position, move]) []string {
	var rows []string
	for i, sticks := range m.Position.heaps() {
		rows = append(rows, fmt.Sprintf("Heap %d:%s (%d)", i+1, strings.Repeat(" |", sticks), sticks))
	}
	return rows
}

func (g *nimGame) title(seat int) string {
	return fmt.Sprintf("Player %d (%s)", seat+1, g.seats[seat].Name)
}

// Remarks tells of a move that was not typed here.
func (g *nimGame) Remarks() []string {
	m := g.Now()
	mover := m.Before.turn
	if g.seats[mover].AtKeyboard() {
		return nil
	}
	return []string{fmt.Sprintf("%s takes %d from heap %d.", g.title(mover), m.Last.sticks, m.Last.heap)}
}

func (g *nimGame) Hint(context.Context) (game.Hint, error) {
	m, wins := best(g.Position())
	if !wins {
		return game.Hint{Move: m.String(), Reason: "every move loses against best play"}, nil
	}
	return game.Hint{Move: m.String(), Reason: "it leaves heaps whose exclusive or is 0, which wins"}, nil
}

func (g *nimGame) Outcome() game.Outcome {
	m := g.Now()
	loser := m.Position.turn
	if m.Resigner > 0 { // a seat of a shared game can resign out of turn
		loser = m.Resigner - 1
	}
	how := "by taking the last stick"
	if m.Resigned {
		how = "by resignation"
	}
	winner := 1 - loser
	standings := make([]int, 2)
	standings[winner] = 1
	return game.Outcome{Result: g.title(winner) + " wins " + how, Standings: standings}
}

func (g *nimGame) JSON(common *game.CommonKeys) ([]byte, error) {
	return json.Marshal(struct {
		Board []int `json:"board"`
		Turn  int   `json:"turn"`
		*game.CommonKeys
	}{g.Position().heaps(), g.Turn() + 1, common})
}
