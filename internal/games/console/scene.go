package console

import (
	"strconv"

	"parlor/internal/game/scene"
	"parlor/internal/signs"
	"parlor/render"
	"parlor/rules"
)

// Scene returns the console's field and figures. own is the figure that only this game has.
func Scene(
	info rules.GameInfo, overlay render.Overlay, own scene.Figure, look func(rules.Cell) scene.Look,
) scene.Scene {
	return scene.Scene{
		Size:       rules.Size{Width: rules.FieldWidth, Height: rules.FieldHeight},
		Tile:       func(cell rules.Cell) scene.Tile { return scene.Tile{Look: look(cell)} },
		Widths:     []int{2},
		Tallest:    3,
		Border:     scene.DarkGrey,
		HasFloor:   true,
		RowName:    strconv.Itoa,
		ColumnName: strconv.Itoa,
		Figures: []scene.Figure{
			scene.Count("Score", info.Score),
			scene.Best(overlay, info.Score),
			scene.Count("Level", info.Level),
			own,
			{Label: "Speed", Value: signs.Speed(info.Speed)},
		},
	}
}
