package frogger

import (
	"cmp"
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/internal/signs"
	"parlor/rules"
	"parlor/rules/frogger"
)

func (g froggerGame) View() game.View {
	p := g.Position()
	visible := console.Visible[frogger.View]{Phase: p.Phase(), View: p.View()}
	return game.NewViewWithMoves(g.History, visible, lines, moves)
}

// lines returns the field, and under it what else a player sees.
func lines(m game.Moment[frogger.Game, rules.Presses]) []string {
	p := m.Position
	return append(p.Rows(),
		fmt.Sprint("Score: ", p.Stats().Score),
		fmt.Sprint("Level: ", p.UpdateCurrentState(0).Level),
		fmt.Sprint("Lives: ", p.Stats().Lives),
		timers(p.View()))
}

// timers gives the pace of each row, from the top. A bank has 0/0.
func timers(view frogger.View) string {
	words := []string{"Timers:"}
	for _, lane := range view.River {
		words = append(words, cmp.Or(signs.Pace(lane, view.Ticks), "0/0"))
	}
	return strings.Join(words, " ")
}

func moves(p frogger.Game) []string {
	return console.Moves(p.Phase(), func() []string { return []string{"left", "right", "up", "down", "tick"} })
}

func (g froggerGame) bench(game.Terms) game.Bench {
	return game.Bench{Opening: rules.Start.String(), Limited: true, Readings: g.readings}
}

func (g froggerGame) readings(game.Played) []game.Reading {
	stats := g.Position().Stats()
	return []game.Reading{
		game.Yes("crossed with every frog", stats.Won && stats.Lives == g.frogs),
		game.Number("score", stats.Score),
	}
}
