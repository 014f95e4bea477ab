package frogger

import (
	"fmt"

	"parlor/internal/game/scene"
	"parlor/internal/games/console"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/frogger"
)

func (g froggerGame) Scene(n int, overlay render.Overlay) scene.Scene {
	machine := g.Shown(n)
	view := machine.View()
	info := machine.UpdateCurrentState(0)
	lives := machine.Stats().Lives
	loss, lost := machine.LastLoss()
	// The mark of a loss stays until the next frog sets out.
	showLoss := lost && (lives == 0 || view.Frog.Row == rules.FieldHeight-1)

	look := func(cell rules.Cell) scene.Look {
		brick := info.Field[cell.Row][cell.Col]
		switch {
		case showLoss && cell == loss.At && (brick == frogger.Water || machine.Over()):
			return lossLook
		case brick == frogger.Frog:
			return frogLook(view.At(cell))
		case brick == frogger.Log:
			return logLook
		case brick == frogger.Bank:
			return bankLook
		}
		return waterLook(cell)
	}
	s := console.Scene(info, overlay, scene.Count("Frogs", lives), look)
	s.RowNote = func(row int) string { return pace(view.River[row], view.Ticks) }
	s.Legend = []scene.Meaning{
		{Look: frogLook(frogger.Bank), Text: "frog"},
		{Look: logLook, Text: "log"},
		{Look: lossLook, Text: "lost frog"},
		{Text: "1/3: drifts"},
		{Text: "in 1 tick,"},
		{Text: "then every 3"},
	}
	return s
}

// pace says in how many ticks a lane drifts next, and how many lie between its drifts.
func pace(lane frogger.Lane, ticks int) string {
	if lane.Pace == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", lane.Pace-ticks%lane.Pace, lane.Pace)
}
