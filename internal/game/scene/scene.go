// Package scene is how a game says what the full screen shows: a tile for each cell,
// and what stands beside the board. It says nothing of sizes or places, which depend
// on the window.
package scene

import (
	"slices"
	"strconv"

	"parlor/internal/signs"
	"parlor/render"
	"parlor/rules"
)

// A Scene is one position, as the full screen shows it.
type Scene struct {
	Size rules.Size
	// Tile is asked only for the cells that are in view.
	Tile func(rules.Cell) Tile
	// Widths lists the widths that a cell may have when it is one line high, the widest
	// first. A taller cell is square. Brackets need a width of 3.
	Widths []int
	// Tallest is the most lines that a cell grows to.
	Tallest int
	// Border is the colour around the board.
	Border Color
	// HasFloor says that things fall. The columns are then named under the board, not over it.
	HasFloor bool

	// RowName and ColumnName give the coordinates. Either may be nil.
	RowName, ColumnName func(index int) string

	Tray    Tray
	Figures []Figure
	Legend  []Meaning
	// Status is the line under the board.
	Status string
	// StatusStays says that no message may take the place of the status.
	StatusStays bool
}

// A Tile is what one cell shows.
type Tile struct {
	Look
	Marks Marks
	// Note is written in the corner of a tile that has room for it.
	Note string
}

// Marks are the parts that a cell plays in a move, joined by |.
type Marks uint8

// The marks.
const (
	Cursor   Marks = 1 << iota
	Selected       // holds the piece that is to move
	Target         // is a legal choice
	Last           // was just moved to
	Played         // is part of the move that a review judges
	Better         // is part of the move that it prefers
	InProof        // is a number that a proof rests on
)

// Has reports whether all the given marks are among these.
func (m Marks) Has(marks Marks) bool { return m&marks == marks }

// A Choice is how far a player has come in choosing a move. Any part of it may be nil.
type Choice struct {
	Cursor, Selected *rules.Cell
	Targets          []rules.Cell
}

// Marks returns the marks that the choice gives a cell.
func (c Choice) Marks(cell rules.Cell) Marks {
	var marks Marks
	if c.Cursor != nil && *c.Cursor == cell {
		marks |= Cursor
	}
	if c.Selected != nil && *c.Selected == cell {
		marks |= Selected
	}
	if slices.Contains(c.Targets, cell) {
		marks |= Target
	}
	return marks
}

// A Tray holds the pieces that wait beside the board.
type Tray struct {
	Slot   rules.Size // in blocks; it holds any of the pieces
	Pieces []Piece
}

// A Piece is a shape in a tray. A click on it gives the game the digit of its index.
type Piece struct {
	Label  string
	Blocks []rules.Cell
	Look   Look
	Held   bool // it is the one at the cursor
}

// A Figure is one line of the score panel.
type Figure struct {
	Label, Value string
	// Sign and Color show which pieces are a player's.
	Sign   string
	Color  Color
	InTurn bool
}

// Count returns the figure for a number.
func Count(label string, n int) Figure { return Figure{Label: label, Value: strconv.Itoa(n)} }

// Best returns the figure for the high score, which a ranked game's own points may beat.
func Best(overlay render.Overlay, points int) Figure {
	return Count("Best", signs.HighScore(overlay.HighScore, points, overlay.Unranked))
}

// A Meaning is one line of the legend.
type Meaning struct {
	Look Look
	Text string
}

// FromOne names a row by its number, from 1.
func FromOne(index int) string { return strconv.Itoa(index + 1) }

// Compare marks the cells of a move that was played, and those of a better one,
// and says so in the status line.
func (s *Scene) Compare(played, better []rules.Cell) {
	unmarked := s.Tile
	s.Tile = func(cell rules.Cell) Tile {
		tile := unmarked(cell)
		if slices.Contains(played, cell) {
			tile.Marks |= Played
		}
		if slices.Contains(better, cell) {
			tile.Marks |= Better
		}
		return tile
	}
	s.Status = signs.ComparisonKey(better)
}

// MarkProof marks the numbers that a proof rests on.
func (s *Scene) MarkProof(numbers []rules.Cell) {
	if len(numbers) == 0 {
		return
	}
	unmarked := s.Tile
	s.Tile = func(cell rules.Cell) Tile {
		tile := unmarked(cell)
		if slices.Contains(numbers, cell) {
			tile.Marks |= InProof
		}
		return tile
	}
	s.Status = signs.WithProofKey(s.Status, numbers)
}
