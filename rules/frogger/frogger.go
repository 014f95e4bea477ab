// Package frogger is Frogger for the brick console, as a finite-state machine.
//
// Three frogs, one at a time, try to cross a river on drifting logs. A front end
// drives a *Game through rules.Console. A Game value is also a rules.Position,
// whose moves are lines of buttons and ticks.
package frogger

import (
	"fmt"
	"time"

	"parlor/rules"
)

const (
	frogs       = 3
	topLevel    = 10
	rowPoints   = 10  // for each row reached for the first time
	frogPoints  = 100 // for each frog left on winning
	speedPoints = 300 // on winning, less one for each tick
)

var (
	fieldSize = rules.Size{Width: rules.FieldWidth, Height: rules.FieldHeight}
	home      = rules.Cell{Row: nearBank, Col: 4}
)

// Config describes the start of a game.
type Config struct {
	Seed      rules.Seed
	Level     int // 1 to 10: faster, with shorter logs
	HighScore int // of earlier games
}

// A View is what the player sees, each lane's pace included.
type View struct {
	River River
	Ticks int // since the start, less whole Periods once speed scores nothing
	Frog  rules.Cell
}

// At returns the water, log or bank in a cell now.
func (v *View) At(cell rules.Cell) rules.Brick { return v.River[cell.Row].At(cell.Col, v.Ticks) }

// Stats is the tally of a game so far.
type Stats struct {
	Score int
	Lives int
	Rows  int // the furthest that any frog has come
	Won   bool
}

// A Loss is where and how a frog was lost.
type Loss struct {
	At         rules.Cell
	CarriedOff bool // rather than drowned
}

// A Game is a plain value: a copy is a separate game with the same future.
type Game struct {
	config    Config
	state     State
	view      View
	stats     Stats
	loss      Loss
	sinceTick time.Duration
}

var (
	_ rules.Console                       = (*Game)(nil)
	_ rules.Position[Game, rules.Presses] = Game{}
)

// New returns a game that waits for Start.
func New(config Config) (Game, error) {
	if config.Level < 1 || config.Level > topLevel {
		return Game{}, fmt.Errorf("the level is from 1 to %d, not %d", topLevel, config.Level)
	}
	view := View{River: newRiver(config.Level, config.Seed), Frog: home}
	return Game{config: config, state: Start, view: view, stats: Stats{Lives: frogs}}, nil
}

// UserInput presses a button. The arrows hop, and repeat when held. Action does
// nothing.
func (g *Game) UserInput(action rules.Button, hold bool) {
	switch {
	case action == rules.Up:
		g.hop(rules.Cell{Row: -1})
	case action == rules.Down:
		g.hop(rules.Cell{Row: 1})
	case action == rules.Left:
		g.hop(rules.Cell{Col: -1})
	case action == rules.Right:
		g.hop(rules.Cell{Col: 1})
	case hold:
	case action == rules.Start:
		g.fire(started)
	case action == rules.Pause:
		g.fire(paused)
	case action == rules.Terminate:
		g.fire(terminated)
	case action == rules.Tick:
		g.fire(ticked)
	}
}

// UpdateCurrentState lets time pass, a tick for each full Speed of it, and
// returns what the display shows. Next shows a brick for each frog left.
func (g *Game) UpdateCurrentState(elapsed time.Duration) rules.GameInfo {
	speed := time.Duration(310-10*g.config.Level) * time.Millisecond
	if g.state == Moving {
		g.sinceTick += max(elapsed, 0)
	}
	for ; g.state == Moving && g.sinceTick >= speed; g.sinceTick -= speed {
		g.fire(ticked)
	}
	info := rules.GameInfo{
		Score:     g.stats.Score,
		HighScore: max(g.config.HighScore, g.stats.Score),
		Level:     g.config.Level,
		Speed:     speed,
		Pause:     g.state == Paused,
	}
	for row, lane := range g.view.River {
		info.Field[row] = lane.bricks(g.view.Ticks)
	}
	if g.stats.Lives > 0 {
		info.Field[g.view.Frog.Row][g.view.Frog.Col] = Frog
	}
	for i := range g.stats.Lives {
		info.Next[0][i] = Frog
	}
	return info
}

// State returns the state that the machine rests in.
func (g Game) State() State { return g.state }

// Phase returns the state in the terms that all console games share.
func (g *Game) Phase() rules.Phase {
	switch g.state {
	case Start:
		return rules.Waiting
	case Paused:
		return rules.Halted
	case GameOver:
		return rules.Ended
	}
	return rules.Running
}

// View returns what the player sees.
func (g Game) View() View { return g.view }

// Stats returns the tally so far.
func (g Game) Stats() Stats { return g.stats }

// LastLoss returns how the last frog to be lost was lost, if any was.
func (g Game) LastLoss() (Loss, bool) { return g.loss, g.stats.Lives < frogs }

// Rows draws the field with dots for banks, ~ for water, = for logs and @ for the frog.
func (g Game) Rows() []string {
	shown := g.UpdateCurrentState(0).Field
	return fieldSize.Rows(func(cell rules.Cell) byte { return "~.=@"[shown[cell.Row][cell.Col]] })
}

// ParseMove reads a line of buttons.
func (g Game) ParseMove(text string) (rules.Presses, error) { return rules.ParsePresses(text) }

// Play returns the game after a line of buttons.
func (g Game) Play(line rules.Presses) (Game, error) { return rules.PlayPresses(g, line) }

// Moves lists the single buttons that are accepted now.
func (g Game) Moves() []rules.Presses { return g.Phase().Moves() }

// Over reports whether the game has ended.
func (g Game) Over() bool { return g.state == GameOver }
