package tetris

import "parlor/rules"

// A State is one of the states of the game's machine.
type State string

// The states that a game rests in.
const (
	Start    State = "Start"
	Moving   State = "Moving"
	GameOver State = "GameOver"
	Paused   State = "Paused"
)

// The states that it passes through at once.
const (
	spawn     State = "Spawn"
	shifting  State = "Shifting"
	attaching State = "Attaching"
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
	{From: Start, On: started, To: spawn},
	{From: Start, On: terminated, To: GameOver},
	{From: spawn, On: room, To: Moving},
	{From: spawn, On: noRoom, To: GameOver},
	{From: Moving, On: steered, To: Moving},
	{From: Moving, On: dropped, To: attaching},
	{From: Moving, On: ticked, To: shifting},
	{From: Moving, On: paused, To: Paused},
	{From: Moving, On: terminated, To: GameOver},
	{From: shifting, On: room, To: Moving},
	{From: shifting, On: noRoom, To: attaching},
	{From: attaching, On: topFree, To: spawn},
	{From: attaching, On: topReached, To: GameOver},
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
	case spawn:
		g.fire(g.spawn())
	case shifting:
		g.fire(g.shift())
	case attaching:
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
