package penguins

import (
	"strconv"

	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/penguins"
)

func (g *penguinsGame) Scene(n int, overlay render.Overlay) scene.Scene {
	m := g.After(n)
	p := m.Position
	choice := g.selection.Choice(g, n, overlay)
	tile := func(cell rules.Cell) scene.Tile {
		tile := scene.Tile{Look: tileLook(p.At(cell)), Marks: choice.Marks(cell)}
		if m.Last != nil && cell == m.Last.To {
			tile.Marks |= scene.Last
		}
		if m.Last != nil && cell == m.Last.From && !m.Last.Placing {
			tile.Look = rippleLook
		}
		return tile
	}
	s := scene.Scene{
		Size:       p.Size(),
		Tile:       tile,
		Widths:     []int{3},
		Tallest:    5,
		Border:     scene.Navy,
		RowName:    scene.FromOne,
		ColumnName: rules.ColumnName,
		Legend: []scene.Meaning{
			{Look: floeLook(2), Text: "fish"},
			{Look: waterLook, Text: "water"},
			{Look: rippleLook, Text: "just left"},
		},
	}
	for i, seat := range g.seats {
		id := penguins.ID(i + 1)
		figure := scene.Count(seat.Name, p.Score(id))
		figure.Sign = render.PenguinLetter(id)
		figure.Color = playerColor(id)
		figure.InTurn = !m.Over() && id == p.Turn()
		s.Figures = append(s.Figures, figure)
	}
	if !m.Over() {
		s.Status = g.status(p, choice.Selected, "a marked floe")
	}
	return s
}

var (
	waterLook  = scene.Look{Sign: "~", Ground: scene.Navy, Ink: scene.SkyBlue, Edge: scene.Navy}
	rippleLook = scene.Look{Sign: "o", Glyph: "○", Ground: scene.Navy, Ink: scene.PaleBlue, Edge: scene.Navy}
)

func tileLook(tile penguins.Tile) scene.Look {
	switch {
	case tile.Owner() != 0:
		return penguinLook(tile.Owner())
	case tile.Fish() > 0:
		return floeLook(tile.Fish())
	}
	return waterLook
}

var iceLook = scene.Look{Ground: scene.White, Edge: scene.Navy, Alternate: scene.PaleCyan}

// shoals has the ink and the picture for each count of fish.
var shoals = [...]struct {
	ink   scene.Color
	lines []string
}{
	1: {scene.DarkGrey, []string{"", " ><> ", ""}},
	2: {scene.DeepBlue, []string{"", "><>  ", "  ><>"}},
	3: {scene.DarkOrange, []string{"><>  ", "  ><>", "><>  "}},
}

func floeLook(fish int) scene.Look {
	look := iceLook
	look.Sign = strconv.Itoa(fish)
	look.Glyph = look.Sign
	look.Ink = shoals[fish].ink
	look.Lines = shoals[fish].lines
	return look
}

func penguinLook(id penguins.ID) scene.Look {
	look := iceLook
	look.Sign = render.PenguinLetter(id)
	look.Solid = true
	look.Glyph = look.Sign
	look.Badge = scene.Always
	look.Ink = playerColor(id)
	look.Sprites = penguinSprites
	return look
}

func playerColor(id penguins.ID) scene.Color {
	colors := [...]scene.Color{scene.DarkRed, scene.Black, scene.Purple, scene.DarkGreen, scene.Blue, scene.DarkBrown}
	return colors[int(id-1)%len(colors)]
}

func picture() scene.Picture {
	const drawing = `
		A2~
		1~3
		~2B`
	return scene.NewPicture(drawing, map[byte]scene.Look{
		'A': penguinLook(1),
		'B': penguinLook(2),
		'1': floeLook(1),
		'2': floeLook(2),
		'3': floeLook(3),
		'~': waterLook,
	})
}
