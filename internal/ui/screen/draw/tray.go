package draw

import (
	"slices"

	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
)

// A tray is the boxes of a scene's waiting pieces. They stand in columns, and those of one column share their lines.
type tray struct {
	scale         int        // the lines that a block takes
	box           rules.Size // with its outline
	rows, columns int
	at            render.Point
}

// newTray fits a scene's tray beside a board, in a room that it must not exceed.
func newTray(pieces scene.Tray, b board, room rules.Size) tray {
	count := len(pieces.Pieces)
	if count == 0 {
		return tray{}
	}
	for scale := b.cell.Height; scale > 1; scale-- {
		t := tray{scale: scale, box: boxSize(pieces.Slot, scale), rows: count, columns: 1}
		if t.size().Width <= widestSide && t.size().Height <= min(b.size().Height+1, room.Height) {
			return t
		}
	}
	t := tray{scale: 1, box: boxSize(pieces.Slot, 1)}
	t.box.Width = min(t.box.Width, room.Width)
	t.box.Height = max(min(t.box.Height, room.Height), 3)
	t.rows = max(min((room.Height-1)/(t.box.Height-1), count), 1)
	t.columns = min((count+t.rows-1)/t.rows, room.Width/t.box.Width)
	return t
}

func boxSize(slot rules.Size, scale int) rules.Size {
	return rules.Size{Width: 2*scale*slot.Width + 2, Height: scale*slot.Height + 2}
}

func (t tray) size() rules.Size {
	if t.rows == 0 {
		return rules.Size{}
	}
	return rules.Size{Width: t.columns * t.box.Width, Height: t.rows*(t.box.Height-1) + 1}
}

// boxes returns the area of each piece. If they do not all fit, those around the held one have any.
func (t tray) boxes(pieces []scene.Piece) []render.Area {
	places := t.rows * t.columns
	if places == 0 {
		return nil
	}
	held := max(slices.IndexFunc(pieces, func(piece scene.Piece) bool { return piece.Held }), 0)
	first := held / places * places
	boxes := make([]render.Area, len(pieces))
	for place := range min(places, len(pieces)-first) {
		at := moved(t.at, place/t.rows*t.box.Width, place%t.rows*(t.box.Height-1))
		boxes[first+place] = areaAt(at, t.box)
	}
	return boxes
}

func (f *Frame) putTray(t tray, pieces []scene.Piece) {
	for i, box := range t.boxes(pieces) {
		if width(box) == 0 {
			continue
		}
		piece := pieces[i]
		switch {
		case piece.Held:
			f.putBox(box, "<"+piece.Label+">", render.Bold|render.Reverse)
		case len(piece.Blocks) == 0:
			f.putBox(box, piece.Label, render.Faint)
		default:
			f.putBox(box, piece.Label, render.Bold)
		}
		if box.Min.Y > t.at.Y {
			f.Put(box.Min, f.lines().joinLeft, render.Faint)
			f.Put(render.Point{X: box.Max.X - 1, Y: box.Min.Y}, f.lines().joinRight, render.Faint)
		}
		inside := render.Area{Min: moved(box.Min, 1, 1), Max: moved(box.Max, -1, -1)}
		f.putPiece(piece, t.scale, centre(inside), inside)
	}
}

// putPiece paints a piece around a point, but for the blocks that would not lie within an area.
func (f *Frame) putPiece(piece scene.Piece, scale int, around render.Point, within render.Area) {
	if len(piece.Blocks) == 0 {
		return
	}
	least, most := piece.Blocks[0], piece.Blocks[0]
	for _, block := range piece.Blocks {
		least = rules.Cell{Row: min(least.Row, block.Row), Col: min(least.Col, block.Col)}
		most = rules.Cell{Row: max(most.Row, block.Row), Col: max(most.Col, block.Col)}
	}
	size := rules.Size{Width: 2 * scale, Height: scale}
	corner := moved(around, -(least.Col+most.Col+1)*size.Width/2, -(least.Row+most.Row+1)*size.Height/2)
	for _, block := range piece.Blocks {
		area := areaAt(moved(corner, block.Col*size.Width, block.Row*size.Height), size)
		if within.Contains(area.Min) && within.Contains(moved(area.Max, -1, -1)) {
			f.putTile(area, scene.Tile{Look: piece.Look}, (block.Row+block.Col)%2 == 1)
		}
	}
}

func centre(area render.Area) render.Point { return moved(area.Min, width(area)/2, height(area)/2) }
