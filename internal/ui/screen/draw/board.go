package draw

import (
	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
)

// A board is the place of the tiles in the window, and of the border around them.
type board struct {
	cell   rules.Size   // in characters
	first  rules.Cell   // at the top left, if the board is scrolled
	shown  rules.Size   // the cells in view
	origin render.Point // of the first
	border border
}

// A border is how thick each side of it is, with its coordinates.
type border struct{ top, bottom, left, right int }

// newBoard returns a whole board, with only the one edge that names the columns.
func newBoard(s scene.Scene, cell rules.Size, terminal Terminal) board {
	b := board{cell: cell, shown: s.Size, border: border{left: 2, right: 2}}
	if s.RowName != nil {
		name := len(s.RowName(s.Size.Height - 1))
		if !terminal.hasAllColors() {
			name++ // for the line
		}
		b.border.left = max(b.border.left, name)
	}
	if !terminal.hasAllColors() {
		b.border.right = 1
	}
	names := 1
	if s.ColumnName != nil {
		// A name that would touch the next reads downwards.
		if longest := len(s.ColumnName(s.Size.Width - 1)); longest >= cell.Width {
			names = longest
		}
	}
	if s.HasFloor {
		b.border.bottom = names
	} else {
		b.border.top = names
	}
	return b
}

// close gives the board its other edge.
func (b *board) close() {
	b.border.top = max(b.border.top, 1)
	b.border.bottom = max(b.border.bottom, 1)
}

// size returns the size with the border.
func (b board) size() rules.Size {
	return rules.Size{
		Width:  b.border.left + b.shown.Width*b.cell.Width + b.border.right,
		Height: b.border.top + b.shown.Height*b.cell.Height + b.border.bottom,
	}
}

// area returns the area with the border.
func (b board) area() render.Area {
	return areaAt(moved(b.origin, -b.border.left, -b.border.top), b.size())
}

// tiles returns the area inside the border.
func (b board) tiles() render.Area {
	return areaAt(b.origin, rules.Size{Width: b.shown.Width * b.cell.Width, Height: b.shown.Height * b.cell.Height})
}

func (b board) tileArea(cell rules.Cell) render.Area {
	at := moved(b.origin, (cell.Col-b.first.Col)*b.cell.Width, (cell.Row-b.first.Row)*b.cell.Height)
	return areaAt(at, b.cell)
}

// crop leaves in view as many cells as fit a size.
func (b *board) crop(room rules.Size) {
	b.shown.Width = min(b.shown.Width, max((room.Width-b.border.left-b.border.right)/b.cell.Width, 1))
	b.shown.Height = min(b.shown.Height, max((room.Height-b.border.top-b.border.bottom)/b.cell.Height, 1))
}

// follow scrolls as little from an earlier first cell as keeps a cell and its neighbours in view.
func (b *board) follow(focus, earlier rules.Cell, whole rules.Size) {
	b.first.Col = scroll(earlier.Col, focus.Col, b.shown.Width, whole.Width)
	b.first.Row = scroll(earlier.Row, focus.Row, b.shown.Height, whole.Height)
}

func scroll(first, focus, shown, whole int) int {
	margin := min(1, (shown-1)/2)
	first = max(first, focus+margin-shown+1)
	first = min(first, focus-margin)
	return max(min(first, whole-shown), 0)
}

func (f *Frame) putBoard(b board, s scene.Scene, named bool) {
	names := f.putBorder(b, s.Border)
	if named {
		f.putRowNames(b, s, names)
		f.putColumnNames(b, s, names)
	}
	// The brackets of a narrow tile reach into the next, so the tiles are painted from the right.
	for row := range b.shown.Height {
		for col := b.shown.Width - 1; col >= 0; col-- {
			cell := b.first.Add(rules.Cell{Row: row, Col: col})
			f.putTile(b.tileArea(cell), s.Tile(cell), (cell.Row+cell.Col)%2 == 1)
		}
	}
}

// putBorder paints a band of colour or else a line, and returns the style for writing on it.
func (f *Frame) putBorder(b board, color scene.Color) style {
	if f.hasAllColors() {
		s := style{ink: scene.LightGrey, ground: color}
		f.fill(b.area(), s)
		return s
	}
	tiles := b.tiles()
	line := render.Area{Min: moved(tiles.Min, -1, -1), Max: moved(tiles.Max, 1, 1)}
	f.putOutline(line, style{text: render.Faint})
	// A window with no line to spare leaves one edge open.
	if b.border.top == 0 {
		f.fill(render.Area{Min: line.Min, Max: render.Point{X: line.Max.X, Y: tiles.Min.Y}}, style{})
	}
	if b.border.bottom == 0 {
		f.fill(render.Area{Min: render.Point{X: line.Min.X, Y: tiles.Max.Y}, Max: line.Max}, style{})
	}
	return style{}
}

// middle returns the character of a cell that its sign is written in.
func (f *Frame) middle(b board, s scene.Scene, cell rules.Cell) render.Point {
	return f.place(b.tileArea(cell), s.Tile(cell), false).middle()
}

func (f *Frame) putRowNames(b board, s scene.Scene, ink style) {
	if s.RowName == nil {
		return
	}
	end := b.origin.X
	if len(s.RowName(s.Size.Height-1)) < b.border.left {
		end--
	}
	for row := b.first.Row; row < b.first.Row+b.shown.Height; row++ {
		name := s.RowName(row)
		y := f.middle(b, s, rules.Cell{Row: row, Col: b.first.Col}).Y
		f.write(render.Point{X: end - len(name), Y: y}, name, ink)
	}
}

func (f *Frame) putColumnNames(b board, s scene.Scene, ink style) {
	if s.ColumnName == nil {
		return
	}
	lines, lastLine := b.border.top, b.origin.Y-1
	if s.HasFloor {
		lines, lastLine = b.border.bottom, b.area().Max.Y-1
	}
	for col := b.first.Col; col < b.first.Col+b.shown.Width; col++ {
		name := s.ColumnName(col)
		x := f.middle(b, s, rules.Cell{Row: b.first.Row, Col: col}).X
		if lines == 1 {
			f.write(render.Point{X: x - len(name)/2, Y: lastLine}, name, ink)
			continue
		}
		f.writeDown(render.Point{X: x, Y: lastLine - len(name) + 1}, name, ink)
	}
}
