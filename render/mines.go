package render

import (
	"cmp"
	"strconv"

	"parlor/internal/signs"
	"parlor/rules"
	"parlor/rules/mines"
)

// Mines is what a drawing of Minesweeper shows.
type Mines struct {
	Position mines.Position
	Last     *rules.Cell
	Selected *rules.Cell
	Lost     bool // show all mines and the wrong marks
	Cheat    bool // show the mines under their covers
	// Risk, if it has cells, is drawn on the covers.
	Risk rules.Grid[float64]
}

var numberStyles = [...]Style{Faint, Blue | Bold, Green, Red | Bold, Magenta | Bold, Cyan, Bold, Bold, Bold}

// Draw draws the field, with the mines left and the suspects under it.
func (m Mines) Draw(overlay Overlay) *Canvas {
	p := m.Position
	tiles := p.View().Tiles
	c := minefield(p.Size(), func(cell rules.Cell) (byte, Style) { return m.look(cell, tiles.At(cell)) })
	bracket := func(cell *rules.Cell, left, right string, style Style) {
		if cell != nil {
			at := c.Board.Point(*cell)
			c.put(at, left, style)
			c.styles[c.index(at)+1] |= style
			c.put(Point{at.X + 2, at.Y}, right, style)
		}
	}
	bracket(m.Last, "(", ")", Plain)
	bracket(cmp.Or(overlay.Cursor, m.Selected), "[", "]", Reverse)

	suspects := tiles.Count(mines.Suspected)
	c.Status = "Mines left: " + strconv.Itoa(p.MinesLeft()) + "   Suspects: " + strconv.Itoa(suspects)
	if clock := overlay.Clock; clock != nil {
		c.Status += "   Time: " + signs.Clock(*clock)
	}
	if m.Selected != nil {
		c.Status += "   Selected: " + m.Selected.String()
	}
	if m.Cheat && !m.Lost {
		c.Status += "   Cheat: * hides a mine"
	}
	return c
}

// MinesOdds draws risks on the covers of a field that belongs to no game, such as
// one copied from elsewhere.
func MinesOdds(tiles rules.Grid[mines.Tile], risk rules.Grid[float64]) *Canvas {
	return minefield(tiles.Size, func(cell rules.Cell) (byte, Style) {
		if tile := tiles.At(cell); tile.Uncovered() {
			return numberLook(tile)
		}
		return riskLook(risk.At(cell))
	})
}

// minefield draws a symbol for each cell, in a frame.
func minefield(size rules.Size, look func(rules.Cell) (byte, Style)) *Canvas {
	c := frame{size: size, cellWidth: 2, padding: 1, firstRow: 1, column: rules.ColumnName}.canvas()
	for cell := range size.Cells() {
		symbol, style := look(cell)
		at := c.Board.Point(cell)
		c.set(Point{at.X + 1, at.Y}, symbol, style)
	}
	return c
}

func (m *Mines) look(cell rules.Cell, tile mines.Tile) (byte, Style) {
	if tile.Uncovered() {
		return numberLook(tile)
	}
	sign := signs.OnCover(&m.Position, cell, tile, m.Lost || m.Cheat)
	if sign != signs.Blast && m.Risk.Area() > 0 {
		return riskLook(m.Risk.At(cell))
	}
	return sign, coverStyles[sign]
}

var coverStyles = [...]Style{
	signs.Cover:     Faint,
	signs.Blast:     Red | Bold | Reverse,
	signs.Flag:      Red | Bold | Reverse,
	signs.WrongFlag: Magenta | Bold,
	signs.Mine:      Red | Bold,
	signs.Suspect:   Magenta | Reverse,
}

func numberLook(tile mines.Tile) (byte, Style) {
	if tile == 0 {
		return '.', Faint
	}
	return tile.Symbol(), numberStyles[tile]
}

// riskLook uses letters, because digits on covers would read as the numbers.
func riskLook(risk float64) (byte, Style) {
	switch {
	case risk <= 0:
		return '+', Green | Reverse
	case risk >= 1:
		return '*', Red | Bold | Reverse
	}
	tenth := min(int(risk*10+1e-9), 9)
	return 'a' + byte(tenth), [...]Style{Cyan, Yellow, Magenta}[min(tenth/2, 2)] | Reverse
}

// RiskKey explains the symbols that a drawing gives to Risk.
func RiskKey() []string {
	return []string{
		"Risk: + is safe, * is a mine, and a letter is a chance in percent, from",
		"      a 0  b 10  c 20  d 30  e 40  f 50  g 60  h 70  i 80  j 90",
	}
}
