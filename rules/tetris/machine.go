package tetris

import "parlor/rules"

// A State is one of the states of the game's machine. Between calls a game is in
// Start, Moving, Paused or GameOver; it passes through the others at once.
type State string

// The states.
const (
	Start     State = "Start"
	Spawn     State = "Spawn"
	Moving    State = "Moving"
	Shifting  State = "Shifting"
	Attaching State = "Attaching"
	GameOver  State = "GameOver"
	Paused    State = "Paused"
)

// An event is a button, a beat of the clock, or the outcome of a passing state.
type event string

const (
	started    event = "start"
	paused     event = "pause"
	terminated event = "end"
	steered    event = "left, right, action"
	dropped    event = "down"
	ticked     event = "tick"
	room       event = "room"
	noRoom     event = "no room"
	topFree    event = "top row free"
	topReached event = "top row reached"
)

var machine = rules.Machine[State, event]{
	{From: Start, On: started, To: Spawn},
	{From: Start, On: terminated, To: GameOver},
	{From: Spawn, On: room, To: Moving},
	{From: Spawn, On: noRoom, To: GameOver},
	{From: Moving, On: steered, To: Moving},
	{From: Moving, On: dropped, To: Attaching},
	{From: Moving, On: ticked, To: Shifting},
	{From: Moving, On: paused, To: Paused},
	{From: Moving, On: terminated, To: GameOver},
	{From: Shifting, On: room, To: Moving},
	{From: Shifting, On: noRoom, To: Attaching},
	{From: Attaching, On: topFree, To: Spawn},
	{From: Attaching, On: topReached, To: GameOver},
	{From: Paused, On: paused, To: Moving},
	{From: Paused, On: terminated, To: GameOver},
}

// fire follows the table from an event until the machine comes to rest. It
// reports whether the state that it was in takes the event at all.
func (g *Game) fire(e event) (taken bool) {
	if g.state, taken = machine.Next(g.state, e); !taken {
		return false
	}
	switch g.state {
	case Spawn:
		g.fire(g.spawn())
	case Shifting:
		g.fire(g.shift())
	case Attaching:
		g.fire(g.attach())
	}
	return true
}

func (g *Game) spawn() event {
	piece := g.view.Next.Spawned()
	if !g.view.Field.Fits(piece) {
		return noRoom
	}
	g.view.Piece, g.view.Next = piece, g.dealer.deal()
	return room
}

func (g *Game) shift() event {
	if !g.nudge(1, 0) {
		return noRoom
	}
	return room
}

func (g *Game) attach() event {
	cleared := g.view.Field.attach(g.view.Field.Landed(g.view.Piece))
	g.view.Piece = Piece{}
	g.stats.Pieces++
	g.stats.Lines += cleared
	g.stats.Score += rowPoints[min(cleared, len(rowPoints)-1)]
	if g.view.Field.reachesTop() {
		return topReached
	}
	return topFree
}

func (g *Game) nudge(down, right int) bool {
	moved := g.view.Piece.Moved(down, right)
	if !g.view.Field.Fits(moved) {
		return false
	}
	g.view.Piece = moved
	return true
}
