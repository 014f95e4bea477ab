package render

import (
	"parlor/internal/signs"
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
	loss, showLoss := signs.LostFrog(&f.Game, &info)
	const width = 54
	c := drawConsole(width, func(cell rules.Cell) brickLook {
		if showLoss && cell == loss {
			return brickLook{"><", Red | Bold}
		}
		return riverLooks[info.Field[cell.Row][cell.Col]]
	})
	at := c.beside()
	for row, lane := range view.River {
		if pace := signs.Pace(lane, view.Ticks); pace != "" {
			c.put(Point{at.X - 2, row}, pace, Faint)
		}
	}
	at.X += 4
	c.putPanel(at, info, f.Game.Phase(), overlay, figure{"Frogs", f.Game.Stats().Lives})
	for i, line := range riverKey {
		c.put(Point{at.X, rules.FieldHeight - 6 + i}, line, Faint)
	}
	return c
}
