package sirtet

import (
	"fmt"
	"slices"
	"strconv"

	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/sirtet"
)

// longestPiece is the most blocks that a random piece spans.
const longestPiece = 5

var emptyLook = scene.Look{
	Sign:      " .",
	Ground:    scene.Charcoal,
	Ink:       scene.Grey,
	Edge:      scene.Black,
	Alternate: scene.Soot,
}

func (g *sirtetGame) Scene(n int, overlay render.Overlay) scene.Scene {
	m := g.After(n)
	view := g.shown(m.Position)
	s := scene.Scene{
		Size:       view.Board.Size,
		Widths:     []int{2},
		Tallest:    5,
		Border:     scene.Black,
		RowName:    strconv.Itoa,
		ColumnName: strconv.Itoa,
		Tray:       handTray(view.Hand),
		Figures:    g.figures(m.Position.Stats(), overlay),
	}
	board := boardState{filled: view.Board}
	if m.Last != nil {
		board.last = cellsOf(m.Before.View(), *m.Last)
	}
	if overlay.Cursor != nil {
		move := sirtet.Move{Piece: g.nextHeld(g.held, 1), At: *overlay.Cursor}
		board.hover(view, move)
		s.Tray.Pieces[move.Piece].Held = true
		s.Status = board.describeHover(move)
	}
	s.Tile = func(cell rules.Cell) scene.Tile { return scene.Tile{Look: board.look(cell)} }
	return s
}

func (g *sirtetGame) figures(stats sirtet.Stats, overlay render.Overlay) []scene.Figure {
	figures := []scene.Figure{scene.Count("Score", stats.Score)}
	if !g.isPuzzle {
		figures = append(figures, scene.Best(overlay, stats.Score))
	}
	pieces := scene.Count("Pieces", stats.Pieces)
	if g.limit > 0 {
		pieces.Value += "/" + strconv.Itoa(g.limit)
	}
	return append(figures, pieces, scene.Count("Lines", stats.Rows+stats.Columns))
}

// A boardState is the board with the last piece, and with the one that hovers over it.
type boardState struct {
	filled         rules.Grid[bool]
	last, hovering []rules.Cell
	fits           bool
	rows, columns  []int // that the hovering piece would clear
}

func (b *boardState) hover(view sirtet.View, move sirtet.Move) {
	b.hovering = cellsOf(view, move)
	b.fits = view.Fits(move)
	if b.fits {
		b.rows, b.columns = view.Clears(move)
	}
}

func (b *boardState) look(cell rules.Cell) scene.Look {
	hovered := slices.Contains(b.hovering, cell)
	switch {
	case hovered && b.fits:
		return scene.Block("@@", scene.Green, scene.DarkGreen)
	case hovered && b.filled.At(cell):
		return scene.Block("XX", scene.Red, scene.DarkRed)
	case hovered:
		return scene.Block("::", scene.Pink, scene.DarkRed)
	case slices.Contains(b.rows, cell.Row), slices.Contains(b.columns, cell.Col):
		return scene.Block("==", scene.Yellow, scene.DarkYellow)
	case !b.filled.At(cell):
		return emptyLook
	case slices.Contains(b.last, cell):
		return scene.Block("##", scene.Violet, scene.Purple)
	}
	return scene.Block("[]", scene.Blue, scene.DeepBlue)
}

func (b *boardState) describeHover(move sirtet.Move) string {
	place := fmt.Sprintf("at row %d, col %d", move.At.Row, move.At.Col)
	lines := linesCleared(len(b.rows), len(b.columns))
	switch {
	case !b.fits:
		return fmt.Sprintf("Piece %d does not fit %s.", move.Piece, place)
	case lines != "":
		return fmt.Sprintf("Piece %d clears %s %s.", move.Piece, lines, place)
	}
	return fmt.Sprintf("Piece %d fits %s.", move.Piece, place)
}

func handTray(hand []sirtet.Piece) scene.Tray {
	look := scene.Block("[]", scene.Green, scene.DarkGreen)
	look.Alternate = scene.MidGreen // so that the blocks can be counted
	tray := scene.Tray{Slot: rules.Size{Width: longestPiece, Height: longestPiece}}
	for i, piece := range hand {
		tray.Slot.Width = max(tray.Slot.Width, piece.Size().Width)
		tray.Slot.Height = max(tray.Slot.Height, piece.Size().Height)
		tray.Pieces = append(tray.Pieces, scene.Piece{
			Label:  "Piece " + strconv.Itoa(i),
			Blocks: piece.Blocks(),
			Look:   look,
		})
	}
	return tray
}

// carried returns the size of the piece at the cursor.
func (g *sirtetGame) carried() rules.Size {
	return g.Position().View().Hand[g.nextHeld(g.held, 1)].Size()
}
