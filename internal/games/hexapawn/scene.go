package hexapawn

import (
	"strconv"

	"parlor/internal/game/scene"
	"parlor/internal/lists"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

func (g *hexapawnGame) Scene(n int, overlay render.Overlay) scene.Scene {
	m := g.After(n)
	p := m.Position
	choice := g.selection.Choice(g, n, overlay)
	tile := func(cell rules.Cell) scene.Tile {
		number := p.Number(cell)
		tile := scene.Tile{Look: squareLook(cell, p.At(cell)), Marks: choice.Marks(cell)}
		tile.Note = strconv.Itoa(number)
		if m.Last != nil && number == m.Last.To {
			tile.Marks |= scene.Last
		}
		if m.Last != nil && number == m.Last.From {
			tile.Sign = "."
			tile.Glyph = "·"
		}
		return tile
	}
	s := scene.Scene{Size: p.Size(), Tile: tile, Widths: []int{3}, Tallest: 12, Border: scene.DarkBrown}
	for _, side := range []hexapawn.Side{hexapawn.White, hexapawn.Black} {
		pawns := lists.Filter(p.Size().Cells(), func(cell rules.Cell) bool { return p.At(cell) == side })
		figure := scene.Count(g.seatOf(side).Name, len(pawns))
		look := squareLook(rules.Cell{}, side)
		figure.Sign = look.Sign
		figure.Color = look.Ink
		figure.InTurn = !m.Over() && side == p.Turn()
		s.Figures = append(s.Figures, figure)
	}
	s.Status = g.status(m)
	return s
}

// squareLook returns a light or a dark square, with the pawn of a side if one stands there.
func squareLook(cell rules.Cell, side hexapawn.Side) scene.Look {
	look := scene.Look{Sign: " ", Ground: scene.Brown, Ink: scene.Black}
	if (cell.Row+cell.Col)%2 == 0 {
		look.Ground = scene.Tan
		look.Solid = true
	}
	switch side {
	case hexapawn.White:
		look.Sign = "W"
		look.Glyph = "♙"
		look.Ink = scene.White
		look.Sprites = pawnSprites
	case hexapawn.Black:
		look.Sign = "B"
		look.Glyph = "♟"
		look.Sprites = pawnSprites
	}
	if look.Sprites != nil {
		look.Badge = scene.ForSigns
	}
	return look
}

func picture() scene.Picture {
	light, dark := rules.Cell{}, rules.Cell{Col: 1}
	const drawing = `
		BbB
		dWd
		WdW`
	return scene.NewPicture(drawing, map[byte]scene.Look{
		'B': squareLook(light, hexapawn.Black),
		'b': squareLook(dark, hexapawn.Black),
		'W': squareLook(light, hexapawn.White),
		'd': squareLook(dark, 0),
	})
}
