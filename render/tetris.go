package render

import (
	"parlor/internal/signs"
	"parlor/rules"
	"parlor/rules/tetris"
)

var shapeColors = [...]Style{
	tetris.I: Cyan, tetris.O: Yellow, tetris.T: Magenta, tetris.S: Green, tetris.Z: Red, tetris.J: Blue,
	tetris.L: Plain, tetris.Rubble: Faint,
}

// Tetris is what a drawing of Tetris shows.
type Tetris struct{ Game tetris.Game }

// Draw draws the field, with the landing place, and the side panel.
func (t Tetris) Draw(overlay Overlay) *Canvas {
	view, info := t.Game.View(), t.Game.UpdateCurrentState(0)
	landing := signs.Landing(&view)
	const width = 46
	c := drawConsole(width, func(cell rules.Cell) brickLook {
		brick := info.Field[cell.Row][cell.Col]
		switch block := signs.Tetris(&view, landing, cell, brick); block {
		case signs.Empty:
			return brickLook{block.Sign(), Faint}
		case signs.Shadow:
			return brickLook{block.Sign(), shapeColors[view.Piece.Shape]}
		default:
			return brickLook{block.Sign(), shapeColors[brick] | Reverse}
		}
	})
	at := c.beside()
	c.put(at, "Next", Plain)
	for row, bricks := range info.Next {
		for col, brick := range bricks {
			if brick != 0 {
				c.put(Point{at.X + 2*col, at.Y + 1 + row}, "[]", shapeColors[brick]|Reverse)
			}
		}
	}
	c.putPanel(Point{at.X, at.Y + 4}, info, t.Game.Phase(), overlay, figure{"Lines", t.Game.Stats().Lines})
	return c
}
