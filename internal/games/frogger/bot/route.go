package bot

import (
	"parlor/rules"
	"parlor/rules/frogger"
)

// mostTicks is more ticks than any route needs: each of the three stretches of water
// can be crossed once in every period.
const mostTicks = 5 * frogger.Period

var field = rules.Size{Width: rules.FieldWidth, Height: rules.FieldHeight}

// arrows gives the step that each makes.
var arrows = [...]struct {
	button rules.Button
	step   rules.Cell
}{
	{rules.Up, rules.Cell{Row: -1}},
	{rules.Left, rules.Cell{Col: -1}},
	{rules.Right, rules.Cell{Col: 1}},
	{rules.Down, rules.Cell{Row: 1}},
}

// A leg is a wait and then a hop.
type leg struct {
	wait   int
	button rules.Button
	toRow  int
}

// A route is a way from the frog's place to some cell.
type route struct {
	exists bool
	hops   int
	first  leg
}

func (r route) shorter(other route) bool { return r.exists && (!other.exists || r.hops < other.hops) }

// A reach holds the route of fewest hops to each cell, at one moment.
type reach [rules.FieldHeight][rules.FieldWidth]route

// limits say which routes a search follows.
type limits struct {
	extraHops int  // between two ticks, beyond the one that is always allowed
	mayGoHome bool // by a hop back to the starting bank
}

// cross finds the best route to the far bank: the one with the fewest hops between
// two ticks, then the quickest, then the one with the fewest hops in all. It goes
// back to the starting bank only if there is no other way.
func cross(v *frogger.View) (route, bool) {
	for _, mayGoHome := range [...]bool{false, true} {
		for extraHops := 0; extraHops < 2*field.Area(); extraHops = 2*extraHops + 1 {
			best := quickest(v, limits{extraHops, mayGoHome})
			if best.exists {
				return best, true
			}
		}
	}
	return route{}, false
}

// quickest follows every route at once, tick by tick.
func quickest(v *frogger.View, l limits) route {
	var r reach
	r[v.Frog.Row][v.Frog.Col].exists = true
	for ticks := 0; ticks < mostTicks && r != (reach{}); ticks++ {
		hops := l.extraHops
		if ticks > 0 {
			hops++ // but not before the first tick, since the frog may have just hopped
		}
		for range hops {
			gained := r.hop(v, ticks, l)
			if !gained {
				break
			}
		}
		if best := r.crossing(); best.exists {
			return best
		}
		r.drift(&v.River, v.Ticks+ticks+1)
	}
	return route{}
}

// hop lets each route make one more hop, and reports whether that gained anything.
func (r *reach) hop(v *frogger.View, ticks int, l limits) (gained bool) {
	before := *r
	for from := range field.Cells() {
		if !before[from.Row][from.Col].exists {
			continue
		}
		for _, arrow := range arrows {
			to := from.Add(arrow.step)
			if !field.Contains(to) || goesHome(arrow.button, to.Row) && !l.mayGoHome {
				continue
			}
			next := before[from.Row][from.Col]
			next.hops++
			if next.hops == 1 {
				next.first = leg{ticks, arrow.button, to.Row}
			}
			if next.shorter(r[to.Row][to.Col]) && v.River[to.Row].At(to.Col, v.Ticks+ticks) != frogger.Water {
				r[to.Row][to.Col] = next
				gained = true
			}
		}
	}
	return gained
}

// goesHome reports whether a hop is one back to the starting bank.
func goesHome(button rules.Button, toRow int) bool {
	return button == rules.Down && toRow == field.Height-1
}

// drift carries the routes along with the logs, and those at the edge away.
func (r *reach) drift(river *frogger.River, tick int) {
	for row, lane := range river {
		if lane.Drifts(tick) {
			copy(r[row][1:], r[row][:])
			r[row][0] = route{}
		}
	}
}

// crossing returns the shortest route that has come to the far bank.
func (r *reach) crossing() (best route) {
	for _, route := range r[0] {
		if route.shorter(best) {
			best = route
		}
	}
	return best
}
