package tetris

import (
	"parlor/internal/game/scene"
	"parlor/internal/games/console"
	"parlor/internal/signs"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/tetris"
)

var shapeColors = [...]struct{ face, shade scene.Color }{
	tetris.I:      {scene.Cyan, scene.Teal},
	tetris.O:      {scene.Yellow, scene.DarkYellow},
	tetris.T:      {scene.Violet, scene.Purple},
	tetris.S:      {scene.Green, scene.DarkGreen},
	tetris.Z:      {scene.Red, scene.DarkRed},
	tetris.J:      {scene.Blue, scene.DeepBlue},
	tetris.L:      {scene.Orange, scene.DarkOrange},
	tetris.Rubble: {scene.LightGrey, scene.Grey},
}

func blockLook(sign string, brick rules.Brick) scene.Look {
	return scene.Block(sign, shapeColors[brick].face, shapeColors[brick].shade)
}

// landingLook is the shadow of the falling piece, where it would land.
var landingLook = scene.Look{Sign: "::", Glyph: "::", Ground: scene.DarkGrey, Ink: scene.LightGrey, Edge: scene.Charcoal}

// emptyLook is not chequered, since each change of colour along a row costs a frame 14 bytes.
var emptyLook = scene.Look{Sign: " .", Ground: scene.Soot, Ink: scene.Grey, Edge: scene.Black}

func (g tetrisGame) Scene(n int, overlay render.Overlay) scene.Scene {
	machine := g.Shown(n)
	view := machine.View()
	info := machine.UpdateCurrentState(0)
	landing := signs.Landing(&view)
	look := func(cell rules.Cell) scene.Look {
		brick := info.Field[cell.Row][cell.Col]
		switch block := signs.Tetris(&view, landing, cell, brick); block {
		case signs.Empty:
			return emptyLook
		case signs.Shadow:
			return landingLook
		default:
			return blockLook(block.Sign(), brick)
		}
	}
	s := console.Scene(info, overlay, scene.Count("Lines", machine.Stats().Lines), look)
	s.Tray = nextTray(info)
	return s
}

func nextTray(info rules.GameInfo) scene.Tray {
	slot := rules.Size{Width: len(info.Next[0]), Height: len(info.Next)}
	next := scene.Piece{Label: "Next"}
	for cell := range slot.Cells() {
		if brick := info.Next[cell.Row][cell.Col]; brick != 0 {
			next.Blocks = append(next.Blocks, cell)
			next.Look = blockLook("[]", brick)
		}
	}
	return scene.Tray{Slot: slot, Pieces: []scene.Piece{next}}
}

func picture() scene.Picture {
	const drawing = `
		..TTT.
		...T..
		I.....
		I.....
		IOO.SS
		IOOSSJ`
	return scene.NewPicture(drawing, map[byte]scene.Look{
		'.': emptyLook,
		'I': blockLook("[]", rules.Brick(tetris.I)),
		'O': blockLook("[]", rules.Brick(tetris.O)),
		'T': blockLook("[]", rules.Brick(tetris.T)),
		'S': blockLook("[]", rules.Brick(tetris.S)),
		'J': blockLook("[]", rules.Brick(tetris.J)),
	})
}
