package draw

import (
	"strings"

	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
)

// A picture is a tile as square pixels, two to a character.
type picture struct{ rules.Grid[scene.Color] }

// newPicture returns a picture of so many characters. Whatever lies outside its face has the edge's colour.
func newPicture(chars, face rules.Size, ground, edge scene.Color) picture {
	p := picture{rules.NewGrid[scene.Color](rules.Size{Width: chars.Width, Height: 2 * chars.Height})}
	for pixel := range p.Cells() {
		if face.Contains(pixel) {
			p.Set(pixel, ground)
		} else {
			p.Set(pixel, edge)
		}
	}
	return p
}

// putPicture writes a picture in half blocks.
func (f *Frame) putPicture(at render.Point, p picture) {
	for row := 0; row < p.Height; row += 2 {
		for col := range p.Width {
			upper := p.At(rules.Cell{Row: row, Col: col})
			lower := p.At(rules.Cell{Row: row + 1, Col: col})
			if upper == lower {
				f.set(moved(at, col, row/2), ' ', style{ground: upper})
			} else {
				f.set(moved(at, col, row/2), '▄', style{ink: lower, ground: upper})
			}
		}
	}
}

// A fittedSprite is a sprite, enlarged to fill the face of a tile.
type fittedSprite struct {
	rows  []string
	scale int
}

func (s fittedSprite) size() rules.Size {
	if s.scale == 0 {
		return rules.Size{}
	}
	return rules.Size{Width: len(s.rows[0]) * s.scale, Height: len(s.rows) * s.scale}
}

// fitSprite returns the sprite that fills a face best, if any fits it.
func fitSprite(sprites []scene.Sprite, face rules.Size) (best fittedSprite, fits bool) {
	for _, sprite := range sprites {
		rows := strings.Fields(string(sprite))
		fitted := fittedSprite{rows: rows, scale: min(face.Width/len(rows[0]), face.Height/len(rows))}
		if fitted.size().Area() >= best.size().Area() {
			best = fitted
		}
	}
	return best, best.scale > 0
}

// paint puts the sprite in the middle of a face. It returns the pixel for the sign, if there is one.
func (s fittedSprite) paint(p picture, face rules.Size, look scene.Look) (signAt *rules.Cell) {
	size := s.size()
	corner := rules.Cell{Row: (face.Height - size.Height) / 2, Col: (face.Width - size.Width) / 2}
	for offset := range size.Cells() {
		pixel := corner.Add(offset)
		switch s.rows[offset.Row/s.scale][offset.Col/s.scale] {
		case '#':
			p.Set(pixel, look.Ink)
		case '+':
			p.Set(pixel, look.Shade)
		case 'w':
			p.Set(pixel, scene.Silver)
		case 'k':
			p.Set(pixel, scene.Black)
		case 'o':
			p.Set(pixel, scene.Orange)
		case '@':
			p.Set(pixel, p.At(pixel.Add(rules.Cell{Col: -1})))
			signAt = &pixel
		}
	}
	return signAt
}
