package frogger

import (
	"parlor/internal/game/scene"
	"parlor/internal/games/console"
	"parlor/internal/signs"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/frogger"
)

func (g froggerGame) Scene(n int, overlay render.Overlay) scene.Scene {
	machine := g.Shown(n)
	view := machine.View()
	info := machine.UpdateCurrentState(0)
	loss, showLoss := signs.LostFrog(&machine, &info)

	look := func(cell rules.Cell) scene.Look {
		brick := info.Field[cell.Row][cell.Col]
		switch {
		case showLoss && cell == loss:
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
	s := console.Scene(info, overlay, scene.Count("Frogs", machine.Stats().Lives), look)
	s.Legend = []scene.Meaning{
		{Look: frogLook(frogger.Bank), Text: "frog"},
		{Look: logLook, Text: "log"},
		{Look: lossLook, Text: "lost frog"},
	}
	return s
}

func picture() scene.Picture {
	const drawing = `
		......
		==~~==
		~===~~
		~~=@=~
		==~~~=
		......`
	return scene.NewPicture(drawing, map[byte]scene.Look{
		'.': bankLook,
		'=': logLook,
		'~': waterLook(rules.Cell{Col: 1}),
		'@': frogLook(frogger.Log),
	})
}
