// Package tetris is Tetris for the brick console, as a finite-state machine.
//
// A front end drives a *Game through rules.Console, telling it of buttons and of
// the time that has passed. A Game value is also a rules.Position, whose moves
// are lines of buttons and ticks.
package tetris

import (
	"time"

	"parlor/rules"
)

const (
	pointsPerLevel = 600
	topLevel       = 10
)

// rowPoints is the score for clearing so many rows at once.
var rowPoints = [...]int{0, 100, 300, 700, 1500}

// tickMillis is the time between ticks at each level, from 1.
var tickMillis = [topLevel]time.Duration{800, 680, 570, 470, 380, 300, 230, 170, 130, 100}

// Config describes the start of a game. The zero Config is a standard one.
type Config struct {
	Seed        rules.Seed
	Randomizer  Randomizer
	Sequence    []Shape // the first pieces, each from I to L
	Field       Field
	HighScore   int  // of earlier games
	Level       int  // the least level, up to 10
	UpTurnsBack bool // Up, which is otherwise idle, turns the piece anticlockwise
}

// A View is all that the player sees: not the pieces after the next.
type View struct {
	Field Field
	Piece Piece // falling; its Shape is 0 when there is none
	Next  Shape
}

// Stats is the tally of a game so far.
type Stats struct {
	Score  int
	Lines  int // rows cleared
	Pieces int // attached
}

// Level starts at 1 and rises with each 600 points, up to 10.
func (s Stats) Level() int { return min(1+s.Score/pointsPerLevel, topLevel) }

// A Game is a plain value: a copy is a separate game with the same future.
type Game struct {
	state     State
	view      View
	dealer    dealer
	stats     Stats
	highScore int
	sinceTick time.Duration

	leastLevel  int
	upTurnsBack bool
}

var (
	_ rules.Console                       = (*Game)(nil)
	_ rules.Position[Game, rules.Presses] = Game{}
)

// New returns a game that waits for Start.
func New(config Config) Game {
	g := Game{
		state:       Start,
		dealer:      newDealer(config),
		highScore:   config.HighScore,
		leastLevel:  config.Level,
		upTurnsBack: config.UpTurnsBack,
	}
	g.view = View{Field: config.Field, Next: g.dealer.deal()}
	return g
}

// UserInput presses a button. Action turns the piece clockwise, Down drops and
// attaches it, and Up does nothing unless UpTurnsBack was set.
// Only Left and Right repeat when held.
func (g *Game) UserInput(action rules.Button, hold bool) {
	if hold && action != rules.Left && action != rules.Right {
		return
	}
	switch action {
	case rules.Start:
		g.fire(started)
	case rules.Pause:
		g.fire(paused)
	case rules.Terminate:
		g.fire(terminated)
	case rules.Down:
		g.fire(dropped)
	case rules.Tick:
		g.fire(ticked)
	case rules.Left:
		if g.fire(steered) {
			g.nudge(0, -1)
		}
	case rules.Right:
		if g.fire(steered) {
			g.nudge(0, 1)
		}
	case rules.Up:
		if g.upTurnsBack && g.fire(steered) {
			g.view.Piece = g.view.Field.turnedBack(g.view.Piece)
		}
	case rules.Action:
		if g.fire(steered) {
			g.view.Piece = g.view.Field.Turned(g.view.Piece)
		}
	}
}

// UpdateCurrentState lets time pass, a tick for each full Speed of it, and
// returns what the display shows. Time counts only while a piece is falling.
func (g *Game) UpdateCurrentState(elapsed time.Duration) rules.GameInfo {
	if g.state == Moving {
		g.sinceTick += max(elapsed, 0)
	}
	for g.state == Moving && g.sinceTick >= g.speed() {
		g.sinceTick -= g.speed()
		g.fire(ticked)
	}
	return g.display()
}

func (g *Game) speed() time.Duration { return tickMillis[g.Level()-1] * time.Millisecond }

func (g *Game) display() rules.GameInfo {
	info := rules.GameInfo{
		Score:     g.stats.Score,
		HighScore: max(g.highScore, g.stats.Score),
		Level:     g.Level(),
		Speed:     g.speed(),
		Pause:     g.state == Paused,
	}
	for row := range g.view.Field {
		for col, shape := range g.view.Field[row] {
			info.Field[row][col] = rules.Brick(shape)
		}
	}
	if piece := g.view.Piece; piece.Shape != 0 {
		for _, cell := range piece.Cells() {
			info.Field[cell.Row][cell.Col] = rules.Brick(piece.Shape)
		}
	}
	for _, cell := range (Piece{Shape: g.view.Next}).Cells() {
		info.Next[cell.Row][cell.Col] = rules.Brick(g.view.Next)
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

// Level returns the level of the score, or that of the Config if it is higher.
func (g Game) Level() int { return min(max(g.stats.Level(), g.leastLevel), topLevel) }

// Stats returns the tally so far.
func (g Game) Stats() Stats { return g.stats }

// Rows draws the field with + for a settled block and @ for the falling piece.
func (g Game) Rows() []string {
	shown := g.display().Field
	return fieldSize.Rows(func(cell rules.Cell) byte {
		switch {
		case g.view.Field[cell.Row][cell.Col] != 0:
			return '+'
		case shown[cell.Row][cell.Col] != 0:
			return '@'
		}
		return '.'
	})
}

// ParseMove reads a line of buttons.
func (g Game) ParseMove(text string) (rules.Presses, error) { return rules.ParsePresses(text) }

// Play returns the game after a line of buttons.
func (g Game) Play(line rules.Presses) (Game, error) { return rules.PlayPresses(g, line) }

// Moves lists the single buttons that are accepted now.
func (g Game) Moves() []rules.Presses { return g.Phase().Moves() }

// Over reports whether the game has ended.
func (g Game) Over() bool { return g.state == GameOver }
