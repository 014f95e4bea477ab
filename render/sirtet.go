package render

import (
	"strconv"
	"strings"

	"parlor/internal/signs"
	"parlor/rules"
	"parlor/rules/sirtet"
)

// Sirtet is what a drawing of SIRTET shows.
type Sirtet struct {
	View  sirtet.View
	Stats sirtet.Stats
	Last  []rules.Cell // the blocks of the piece last placed
	Held  int          // the piece that hovers at the cursor, if there is one
	// NoHighScore leaves that figure out, for a position that no table ranks.
	NoHighScore bool
}

var blockStyles = [...]Style{
	signs.Empty:    Faint,
	signs.Settled:  Blue | Reverse,
	signs.Latest:   Magenta | Reverse,
	signs.Shadow:   Red | Reverse,
	signs.Fitting:  Green | Reverse,
	signs.Clashing: Red | Reverse | Bold,
	signs.Clearing: Yellow | Reverse,
}

// Draw draws the board with the hand below it, side by side.
func (s Sirtet) Draw(overlay Overlay) *Canvas {
	board := s.View.Board
	panelAndHand := rules.Size{Width: 22, Height: 7}
	c := frame{size: board.Size, cellWidth: 2, padding: 1, column: strconv.Itoa, spare: panelAndHand}.canvas()
	shown := signs.Sirtet{View: s.View, Last: s.Last}
	if overlay.Cursor != nil {
		c.Status = shown.Hover(sirtet.Move{Piece: s.Held, At: *overlay.Cursor})
	}
	for cell := range board.Cells() {
		block := shown.At(cell)
		c.setPair(c.Board.Point(cell), block.Sign(), blockStyles[block])
	}
	at := c.putFigures(c.beside(), figure{"Score", s.Stats.Score})
	if !s.NoHighScore {
		at = c.putFigures(at, figure{"High score", overlay.highScore(s.Stats.Score)})
	}
	c.putFigures(at, figure{"Pieces", s.Stats.Pieces}, figure{"Lines", s.Stats.Rows + s.Stats.Columns})
	s.drawHand(c, overlay.Cursor != nil)
	return c
}

func (s Sirtet) drawHand(c *Canvas, hovering bool) {
	const slot, gap, lineWidth = 10, 3, 80 // a slot holds any random piece
	at := Point{0, c.height() + 1}
	for i, piece := range s.View.Hand {
		width := max(slot, 2*piece.Size().Width)
		if at.X+width > lineWidth {
			at = Point{0, c.height() + 1}
		}
		switch label := "Piece " + strconv.Itoa(i); {
		case piece.Used():
			c.put(at, label, Faint)
			c.put(Point{at.X, at.Y + 1}, "(placed)", Faint)
		case hovering && i == s.Held:
			c.put(at, "<"+label+">", Bold|Reverse)
		default:
			c.put(at, label, Plain)
		}
		for _, block := range piece.Blocks() {
			c.put(Point{at.X + 2*block.Col, at.Y + 1 + block.Row}, "[]", Green|Reverse)
		}
		c.Choices = append(c.Choices, Area{at, Point{at.X + width, at.Y + 1 + piece.Size().Height}})
		at.X += width + gap
	}
}

// DrawBare draws the classic form, which other programs are graded against byte
// for byte.
func (s Sirtet) DrawBare() *Canvas {
	board := s.View.Board
	symbol := func(cell rules.Cell) byte {
		if board.At(cell) {
			return '+'
		}
		return ' '
	}
	edge := " " + strings.Repeat("-", board.Width)
	lines := []string{edge}
	for _, row := range board.Rows(symbol) {
		lines = append(lines, "|"+row+"|")
	}
	lines = append(lines, edge)
	for i, piece := range s.View.Hand {
		if piece.Used() {
			continue
		}
		lines = append(lines, "Piece "+strconv.Itoa(i))
		for _, row := range piece.Rows() {
			lines = append(lines, strings.ReplaceAll(row, ".", " "))
		}
		lines = append(lines, "")
	}
	return Lines(lines...)
}
