package frogger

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
	collision State = "Collision"
	reached   State = "Reached"
)

// An event is a button, a beat of the clock, or the outcome of a hop or a state.
type event string

const (
	started    event = "start"
	paused     event = "pause"
	terminated event = "end"
	ticked     event = "tick"
	placed     event = "frog placed"
	landed     event = "hop to log or bank"
	splashed   event = "hop into water"
	crossed    event = "hop to far bank"
	afloat     event = "frog in field"
	sweptAway  event = "frog carried off"
	frogsLeft  event = "frogs left"
	lastFrog   event = "last frog"
	scored     event = "bonus scored"
)

var machine = rules.Machine[State, event]{
	{From: Start, On: started, To: spawn},
	{From: Start, On: terminated, To: GameOver},
	{From: spawn, On: placed, To: Moving},
	{From: Moving, On: ticked, To: shifting},
	{From: Moving, On: landed, To: Moving},
	{From: Moving, On: splashed, To: collision},
	{From: Moving, On: crossed, To: reached},
	{From: Moving, On: paused, To: Paused},
	{From: Moving, On: terminated, To: GameOver},
	{From: shifting, On: afloat, To: Moving},
	{From: shifting, On: sweptAway, To: collision},
	{From: collision, On: frogsLeft, To: spawn},
	{From: collision, On: lastFrog, To: GameOver},
	{From: reached, On: scored, To: GameOver},
	{From: Paused, On: paused, To: Moving},
	{From: Paused, On: terminated, To: GameOver},
}

// fire follows the table from an event until the machine comes to rest.
func (g *Game) fire(e event) {
	next, taken := machine.Next(g.state, e)
	if !taken {
		return
	}
	switch g.state = next; next {
	case spawn:
		g.view.Frog = home
		g.fire(placed)
	case shifting:
		g.fire(g.shift())
	case collision:
		g.fire(g.collide(e))
	case reached:
		g.fire(g.reach())
	}
}

func (g *Game) hop(step rules.Cell) {
	to := g.view.Frog.Add(step)
	if g.state != Moving || !fieldSize.Contains(to) {
		return
	}
	g.view.Frog = to
	if g.view.At(to) == Water {
		g.fire(splashed)
		return
	}
	if rows := nearBank - to.Row; rows > g.stats.Rows {
		g.stats.Rows = rows
		g.stats.Score += rowPoints
	}
	if to.Row == farBank {
		g.fire(crossed)
	} else {
		g.fire(landed)
	}
}

func (g *Game) shift() event {
	if g.view.Ticks++; g.view.Ticks == speedPoints+Period {
		g.view.Ticks -= Period
	}
	if !g.view.River[g.view.Frog.Row].Drifts(g.view.Ticks) {
		return afloat
	}
	if g.view.Frog.Col == rules.FieldWidth-1 {
		return sweptAway
	}
	g.view.Frog.Col++
	return afloat
}

func (g *Game) collide(cause event) event {
	g.loss = Loss{At: g.view.Frog, CarriedOff: cause == sweptAway}
	if g.stats.Lives--; g.stats.Lives == 0 {
		return lastFrog
	}
	return frogsLeft
}

func (g *Game) reach() event {
	g.stats.Won = true
	g.stats.Score += g.stats.Lives*frogPoints + max(speedPoints-g.view.Ticks, 0)
	return scored
}
