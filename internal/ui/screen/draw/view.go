package draw

import (
	"slices"
	"strings"

	"parlor/internal/game/scene"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// A View is a scene, and all that the front end adds to it.
type View struct {
	Scene   scene.Scene
	Title   string // of the game
	Heading string
	// Focus is the cell that stays in view. It is nil in a game that cannot scroll, as it has no cursor.
	Focus *rules.Cell
	// Unnamed hides the coordinates.
	Unnamed bool
	Fresh   bool     // no move has been made
	Over    bool     // there is no move left to choose
	Banner  []string // stands over the board
	Card    *Card    // does so once the game has ended
	Moves   *Moves   // nil for no list
	// Dragged is where the pointer holds the tray's held piece, until that is over the board.
	Dragged *render.Point

	Message render.Line
	// Details follow the message. They are long, and a line breaks best where it has three spaces.
	Details []string
	// Typed is the ':' line. Unless it is nil, it stands in place of the message.
	Typed *string
}

// words returns the message and the details, wrapped to a width.
func (v *View) words(width int) []render.Line {
	message := styled(text.Wrap(v.Message.Text, width), v.Message.Style)
	return append(message, styled(text.WrapAll(text.Lines(v.Details...), width), render.Plain)...)
}

// status returns the scene's status, wrapped to a width.
func (v *View) status(width int) []render.Line {
	return styled(text.Line(strings.TrimSpace(v.Scene.Status)).Wrap(width), render.Plain)
}

// styled gives lines a style, and leaves out the empty ones.
func styled(texts []string, s render.Style) []render.Line {
	var lines []render.Line
	for _, line := range texts {
		if line != "" {
			lines = append(lines, render.Line{Text: line, Style: s})
		}
	}
	return lines
}

// isQuietStart reports whether no move has been made and nothing is said. A heading that
// has no room of its own may then stand in place of the message.
func (v *View) isQuietStart() bool {
	return v.Fresh && v.Message.Text == "" && v.Details == nil
}

// PutView paints a view where its layout says.
func (f *Frame) PutView(v *View, l Layout) {
	s := v.Scene
	f.putBoard(l.board, s, !v.Unnamed)
	f.putCentred(l.heading, []render.Line{{Text: v.Heading, Style: render.Bold}})
	f.putTray(l.tray, s.Tray.Pieces)
	if height(l.figures) > 0 {
		f.putFigures(l.figures, v.Title, s.Figures)
	}
	if height(l.legend) > 0 {
		f.putLegend(l.legend, s.Legend, s.Widths[0])
	}
	if height(l.moves) > 0 {
		f.putMoves(l.moves, v.Moves, l.firstMove)
	}
	if v.Focus != nil && !v.Over {
		f.Cursor = new(spareCorner(l.AreaOf(*v.Focus))) // screen readers and magnifiers follow it
	}
	f.putBanner(l.board.tiles(), v.Banner)
	f.putText(v, l)
	if v.Card != nil && v.Typed == nil {
		f.putCard(l.card)
	}
	if v.Dragged != nil {
		f.putDragged(s.Tray.Pieces, l.tray.scale, *v.Dragged)
	}
}

// spareCorner returns where the terminal's cursor hides nothing of a tile.
func spareCorner(tile render.Area) render.Point {
	if height(tile) == 1 {
		return tile.Min
	}
	return moved(tile.Max, -1, -1)
}

func (f *Frame) putBanner(tiles render.Area, words []string) {
	if words == nil {
		return
	}
	s := f.badge(scene.Silver)
	top := tiles.Min.Y + height(tiles)/4
	lines := slices.Concat([]string{""}, words, []string{""})
	for i, line := range lines {
		spare := max(width(tiles)-len(line), 0)
		padded := strings.Repeat(" ", spare/2) + line + strings.Repeat(" ", spare-spare/2)
		f.write(render.Point{X: tiles.Min.X, Y: top + i}, padded, s)
		if i > 0 {
			s.text &^= render.Bold // only the first of the words is bold
		}
	}
}

func (f *Frame) putDragged(pieces []scene.Piece, scale int, pointer render.Point) {
	for _, piece := range pieces {
		if piece.Held {
			f.putPiece(piece, scale, pointer, areaAt(render.Point{}, f.Size))
		}
	}
}
