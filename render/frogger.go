package render

import (
	"strconv"

	"parlor/rules"
	"parlor/rules/frogger"
)

var riverLooks = [...]brickLook{
	frogger.Water: {"~ ", Blue},
	frogger.Bank:  {"..", Green},
	frogger.Log:   {"==", Yellow | Reverse},
	frogger.Frog:  {"@@", Magenta | Reverse},
}

var riverKey = [...]string{
	"@@   frog",
	"==   log",
	"><   a frog was lost",
	"1/3  drifts in 1 tick,",
	"     then every 3",
}

// Frogger is what a drawing of Frogger shows.
type Frogger struct{ Game frogger.Game }

// Draw draws the river, each lane's pace, and the side panel.
func (f Frogger) Draw(overlay Overlay) *Canvas {
	view, info := f.Game.View(), f.Game.UpdateCurrentState(0)
	loss, lost := f.Game.LastLoss()
	// The mark of a loss stays until the next frog sets out.
	lost = lost && (f.Game.Stats().Lives == 0 || view.Frog.Row == rules.FieldHeight-1)
	const width = 54
	c := drawConsole(width, func(cell rules.Cell) brickLook {
		brick := info.Field[cell.Row][cell.Col]
		if lost && cell == loss.At && (brick == frogger.Water || f.Game.Over()) {
			return brickLook{"><", Red | Bold}
		}
		return riverLooks[brick]
	})
	at := c.beside()
	for row, lane := range view.River {
		if lane.Pace > 0 {
			c.put(Point{at.X - 2, row}, strconv.Itoa(lane.Pace-view.Ticks%lane.Pace)+"/"+strconv.Itoa(lane.Pace), Faint)
		}
	}
	at.X += 4
	c.putPanel(at, info, f.Game.Phase(), overlay, figure{"Frogs", f.Game.Stats().Lives})
	for i, line := range riverKey {
		c.put(Point{at.X, rules.FieldHeight - 6 + i}, line, Faint)
	}
	return c
}
