// Package bot finds the way across Frogger's river.
package bot

import (
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/frogger"
)

// Advice is a move and the reason for it.
type Advice struct {
	Move   rules.Presses // any ticks to wait, then one hop
	Reason string
}

// Advise returns the next hop of the best route, in a game that is running.
//
// A view does not say whether the frog has hopped since the last tick. So the
// move opens with a tick wherever that is safe, which keeps whoever follows the
// advice to one hop a tick.
func Advise(v frogger.View) Advice {
	best, ok := cross(&v)
	if !ok {
		return Advice{
			Move:   rules.Presses{}.Add(rules.Up, 1),
			Reason: "no log comes in time to save this frog, so waiting only wastes ticks",
		}
	}
	return Advice{
		Move:   rules.Presses{}.Add(rules.Tick, best.first.wait).Add(best.first.button, 1),
		Reason: explain(&v, best),
	}
}

func explain(v *frogger.View, best route) string {
	if best.hops == 1 {
		return "the far bank is one hop away"
	}
	return purpose(v, best.first) + ", with " + text.Count(best.hops-1, "more hop") + " to the far bank"
}

// purpose says what a leg is for.
func purpose(v *frogger.View, l leg) string {
	onBank := v.River[l.toRow].Pace == 0
	switch {
	case goesHome(l.button, l.toRow):
		return "no log leads on from here, so the only way is back to the bank"
	case l.wait == 0:
		return "the current leaves no time to wait"
	case l.button == rules.Down:
		return "a hop back is the quickest way to a log that leads on"
	case l.button == rules.Left && !onBank:
		return "a hop upstream gains room before the edge"
	case l.button != rules.Up:
		return "a hop aside lines up with the logs to come"
	case onBank:
		return "the bank ahead is a safe place to wait"
	}
	return "in " + text.Count(l.wait, "tick") + " the log ahead is one that leads on"
}
