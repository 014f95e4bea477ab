package sirtet

import (
	"fmt"
	"sync"

	"parlor/rules"
	"parlor/rules/sirtet"
)

var dealtPieces = sync.OnceValue(sirtet.Pieces)

// A room holds the number of places on a board for each of dealtPieces.
type room []int

func roomOn(board rules.Grid[bool]) room {
	view := sirtet.View{Board: board, Hand: dealtPieces()}
	places := make(room, len(view.Hand))
	for piece := range places {
		for cell := range board.Cells() {
			if view.Fits(sirtet.Move{Piece: piece, At: cell}) {
				places[piece]++
			}
		}
	}
	return places
}

func (r room) total() (places int) {
	for _, n := range r {
		places += n
	}
	return places
}

// largestLost returns the largest piece that has a place in other but none here.
func (r room) largestLost(other room) (largest sirtet.Piece, ok bool) {
	for i, piece := range dealtPieces() {
		if r[i] == 0 && other[i] > 0 && len(piece.Blocks()) > len(largest.Blocks()) {
			largest, ok = piece, true
		}
	}
	return largest, ok
}

// describe names a piece by its outline.
func describe(piece sirtet.Piece) string {
	size := piece.Size()
	blocks := len(piece.Blocks())
	switch {
	case blocks < size.Area():
		return fmt.Sprintf("a %s piece of %d blocks", size, blocks)
	case size.Width == size.Height:
		return fmt.Sprintf("a %s square", size)
	case size.Height == 1:
		return fmt.Sprintf("a row of %d", blocks)
	case size.Width == 1:
		return fmt.Sprintf("a column of %d", blocks)
	default:
		return fmt.Sprintf("a %s rectangle", size)
	}
}
