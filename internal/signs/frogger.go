package signs

import (
	"strconv"

	"parlor/rules"
	"parlor/rules/frogger"
)

// LostFrog returns the cell that shows where a frog was lost, if one does. The mark
// stays until the next frog sets out, but a log that drifts by hides it.
func LostFrog(g *frogger.Game, info *rules.GameInfo) (at rules.Cell, shown bool) {
	loss, lost := g.LastLoss()
	if !lost || g.Stats().Lives > 0 && g.View().Frog.Row != rules.FieldHeight-1 {
		return rules.Cell{}, false
	}
	return loss.At, g.Over() || info.Field[loss.At.Row][loss.At.Col] == frogger.Water
}

// Pace says when a lane drifts: 1/3 is in 1 tick, and then every 3. It is empty for a bank.
func Pace(lane frogger.Lane, ticks int) string {
	if lane.Pace == 0 {
		return ""
	}
	return strconv.Itoa(lane.Pace-ticks%lane.Pace) + "/" + strconv.Itoa(lane.Pace)
}
