package mines

import (
	"fmt"

	"parlor/internal/game/scene"
	"parlor/internal/signs"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/mines"
)

func (g *minesGame) Scene(n int, overlay render.Overlay) scene.Scene {
	m := g.After(n)
	p := m.Position
	lost := isLost(m)
	choice := scene.Choice{Cursor: overlay.Cursor}
	if overlay.Cursor == nil && m.Last != nil && !m.Over() {
		// With no cursor, as for a watcher, this shows where the player is at work.
		choice.Targets = m.Last.Cells[len(m.Last.Cells)-1:]
	}
	if n == g.At() {
		choice.Selected = g.selection.Cell
	}
	s := scene.Scene{
		Size: p.Size(),
		Tile: func(cell rules.Cell) scene.Tile {
			return scene.Tile{Look: cellLook(p, cell, lost || g.cheat), Marks: choice.Marks(cell)}
		},
		Widths:     []int{3, 2},
		Tallest:    4,
		Border:     scene.DarkGrey,
		RowName:    scene.FromOne,
		ColumnName: rules.ColumnName,
		Figures:    []scene.Figure{scene.Count("Mines left", p.MinesLeft())},
	}
	if clock := overlay.Clock; clock != nil {
		s.Figures = append(s.Figures, scene.Figure{Label: "Time", Value: signs.Clock(*clock)})
	}
	if suspects := p.View().Tiles.Count(mines.Suspected); suspects > 0 {
		s.Figures = append(s.Figures, scene.Count("Suspects", suspects))
	}
	if g.cheat && !lost {
		s.Status = "Cheat: the mines show through their covers."
	}
	return s
}

// cellLook returns what a cell shows. If exposed is set, the mines and the wrong marks show too.
func cellLook(p mines.Position, cell rules.Cell, exposed bool) scene.Look {
	tile := p.At(cell)
	if tile.Uncovered() {
		return numberLook(int(tile))
	}
	switch signs.OnCover(&p, cell, tile, exposed) {
	case signs.Blast:
		return blastLook()
	case signs.WrongFlag:
		return onCover("X", "X", scene.DarkRed, crossSprite)
	case signs.Flag:
		return flagLook()
	case signs.Mine:
		return onCover("*", "●", scene.Black, mineSprite)
	case signs.Suspect:
		return onCover("?", "?", scene.Purple, suspectSprite)
	}
	return coverLook
}

var coverLook = scene.Look{
	Sign:      "#",
	Ground:    scene.SkyBlue,
	Ink:       scene.DeepBlue,
	Edge:      scene.Teal,
	Alternate: scene.GreyBlue,
}

// onCover returns the look of a cover with something on it.
func onCover(sign, glyph string, ink scene.Color, sprite scene.Sprite) scene.Look {
	look := coverLook
	look.Sign = sign
	look.Glyph = glyph
	look.Ink = ink
	look.Solid = true
	look.Badge = scene.ForSigns
	look.Sprites = []scene.Sprite{sprite}
	return look
}

func flagLook() scene.Look {
	look := onCover("F", "⚑", scene.DarkRed, flagSprite)
	look.Ground = scene.Pink
	look.Alternate = scene.None
	return look
}

func blastLook() scene.Look {
	look := onCover("@", "●", scene.Black, mineSprite)
	look.Ground = scene.Red
	look.Alternate = scene.None
	return look
}

var numberInks = [...]scene.Color{
	scene.Grey, scene.DeepBlue, scene.DarkGreen, scene.DarkRed, scene.Purple,
	scene.DarkOrange, scene.Teal, scene.Black, scene.DarkGrey,
}

func numberLook(count int) scene.Look {
	look := scene.Look{
		Sign:      ".",
		Ground:    scene.White,
		Ink:       numberInks[count],
		Edge:      scene.Silver,
		Alternate: scene.Silver,
	}
	if count > 0 {
		look.Sign = fmt.Sprint(count)
		look.Glyph = look.Sign
		look.Sprites = digitSprites[count : count+1]
	}
	return look
}

func picture() scene.Picture {
	const drawing = `
		##F
		12#
		1F#`
	return scene.NewPicture(drawing, map[byte]scene.Look{
		'1': numberLook(1),
		'2': numberLook(2),
		'F': flagLook(),
		'#': coverLook,
	})
}
