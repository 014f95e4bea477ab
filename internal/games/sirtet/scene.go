package sirtet

import (
	"strconv"

	"parlor/internal/game"
	"parlor/internal/game/scene"
	"parlor/internal/signs"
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
	board := signs.Sirtet{View: view, Last: lastPlaced(m)}
	if overlay.Cursor != nil {
		move := sirtet.Move{Piece: g.nextHeld(g.held, 1), At: *overlay.Cursor}
		s.Tray.Pieces[move.Piece].Held = true
		s.Status = board.Hover(move)
	}
	s.Tile = func(cell rules.Cell) scene.Tile { return scene.Tile{Look: blockLook(board.At(cell))} }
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

// blockLooks has a glyph for all but a settled block, so that colour is not all that tells them apart.
var blockLooks = [...]struct {
	face, shade scene.Color
	glyph       string
}{
	signs.Settled:  {scene.Blue, scene.DeepBlue, ""},
	signs.Latest:   {scene.Cyan, scene.Navy, "·"},
	signs.Shadow:   {scene.Pink, scene.DarkRed, "::"},
	signs.Fitting:  {scene.Lime, scene.DarkGreen, "●"},
	signs.Clashing: {scene.DarkRed, scene.Pink, "XX"},
	signs.Clearing: {scene.White, scene.Grey, "=="},
}

func blockLook(block signs.Block) scene.Look {
	if block == signs.Empty {
		return emptyLook
	}
	look := scene.Block(block.Sign(), blockLooks[block].face, blockLooks[block].shade)
	look.Glyph = blockLooks[block].glyph
	return look
}

// lastPlaced returns the cells of the piece that was placed last, if there is one.
func lastPlaced(m game.Moment[sirtet.Position, sirtet.Move]) []rules.Cell {
	if m.Last == nil {
		return nil
	}
	return signs.Covered(m.Before.View(), *m.Last)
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

func picture() scene.Picture {
	const drawing = `
		##...#
		#.....
		..@...
		==@@==
		.#..##
		##..##`
	return scene.NewPicture(drawing, map[byte]scene.Look{
		'#': blockLook(signs.Settled),
		'.': emptyLook,
		'@': blockLook(signs.Fitting),
		'=': blockLook(signs.Clearing),
	})
}
