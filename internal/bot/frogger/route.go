package frogger

import (
	"container/heap"

	"parlor/rules"
	game "parlor/rules/frogger"
)

// hops gives the step that each arrow makes.
var hops = [...]struct {
	button rules.Button
	step   rules.Cell
}{
	{rules.Up, rules.Cell{Row: -1}},
	{rules.Left, rules.Cell{Col: -1}},
	{rules.Right, rules.Cell{Col: 1}},
	{rules.Down, rules.Cell{Row: 1}},
}

var field = rules.Size{Width: rules.FieldWidth, Height: rules.FieldHeight}

// A leg is a wait and then a hop.
type leg struct {
	wait   int
	button rules.Button
	to     rules.Cell
}

// A route is a way from the frog's place to some cell.
type route struct {
	first  leg
	at     rules.Cell
	rested bool // a tick has passed since the last hop
	rushes int  // hops made without a tick before them
	ticks  int
	hops   int
}

// better prefers a route that a person could keep up with, then a quick one.
func (r route) better(other route) bool {
	switch {
	case r.rushes != other.rushes:
		return r.rushes < other.rushes
	case r.ticks != other.ticks:
		return r.ticks < other.ticks
	}
	return r.hops < other.hops
}

// waited returns the route after one more tick, unless that carries the frog off.
func (r route) waited(v *game.View) (route, bool) {
	r.ticks++
	r.rested = true
	if v.River[r.at.Row].Drifts(v.Ticks + r.ticks) {
		r.at.Col++
	}
	return r, field.Contains(r.at)
}

// hopped returns the route after one more hop, if that lands on a log or a bank.
func (r route) hopped(v *game.View, button rules.Button, step rules.Cell) (route, bool) {
	r.at = r.at.Add(step)
	if r.hops++; r.hops == 1 {
		r.first = leg{r.ticks, button, r.at}
	}
	if !r.rested {
		r.rushes++
	}
	r.rested = false
	return r, field.Contains(r.at) && v.River[r.at.Row].At(r.at.Col, v.Ticks+r.ticks) != game.Water
}

// visits records where routes have been. The river repeats itself, so there are
// only so many places in space and time.
type visits [2][game.Period][rules.FieldHeight][rules.FieldWidth]bool

func (v *visits) of(r route) *bool {
	rested := 0
	if r.rested {
		rested = 1
	}
	return &v[rested][r.ticks%game.Period][r.at.Row][r.at.Col]
}

// cross finds the best route to the far bank, by Dijkstra's algorithm.
func cross(v *game.View) (route, bool) {
	var seen visits
	open := queue{{at: v.Frog}}
	consider := func(r route, safe bool) {
		if safe && !*seen.of(r) {
			heap.Push(&open, r)
		}
	}
	for len(open) > 0 {
		r := heap.Pop(&open).(route)
		if r.at.Row == 0 {
			return r, true
		}
		if *seen.of(r) {
			continue
		}
		*seen.of(r) = true
		for _, hop := range hops {
			consider(r.hopped(v, hop.button, hop.step))
		}
		consider(r.waited(v))
	}
	return route{}, false
}

// A queue is a heap of routes, the best first.
type queue []route

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].better(q[j]) }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(r any)        { *q = append(*q, r.(route)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
