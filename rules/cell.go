package rules

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// A Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// Add returns the cell that lies the given offset away.
func (c Cell) Add(offset Cell) Cell { return Cell{c.Row + offset.Row, c.Col + offset.Col} }

// String returns the cell's name: a1 is the top left.
func (c Cell) String() string { return ColumnName(c.Col) + strconv.Itoa(c.Row+1) }

// ColumnName returns the letters of a column: a to z, then aa.
func ColumnName(col int) string {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	name := ""
	for ; col >= 0; col = col/len(letters) - 1 {
		last := col % len(letters)
		name = letters[last:last+1] + name
	}
	return name
}

// ParseCell reads a lower-case cell name such as c4. The cell may be off any board.
func ParseCell(word string) (Cell, bool) {
	const mostLetters = 6 // more would overflow 32 bits
	letters := strings.TrimRight(word, "0123456789")
	row, ok := ParseNumber(word[len(letters):])
	if !ok || letters == "" || len(letters) > mostLetters {
		return Cell{}, false
	}
	col := 0
	for _, letter := range letters {
		if letter < 'a' || letter > 'z' {
			return Cell{}, false
		}
		col = col*26 + int(letter-'a') + 1
	}
	return Cell{Row: row - 1, Col: col - 1}, true
}

// A Size is the extent of a board or a piece.
type Size struct{ Width, Height int }

// ParseSize reads WxH, or one number for a square.
func ParseSize(text string) (Size, error) {
	across, down, both := strings.Cut(strings.ToLower(text), "x")
	if !both {
		down = across
	}
	width, okWidth := ParseNumber(strings.TrimSpace(across))
	height, okHeight := ParseNumber(strings.TrimSpace(down))
	if !okWidth || !okHeight {
		return Size{}, fmt.Errorf("%s is not a size; give the width and the height, as in 8x6", Quote(text))
	}
	return Size{width, height}, nil
}

func (s Size) String() string { return strconv.Itoa(s.Width) + "x" + strconv.Itoa(s.Height) }

// Area returns the number of cells.
func (s Size) Area() int { return s.Width * s.Height }

// Contains reports whether the cell is on a board of this size.
func (s Size) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < s.Height && c.Col >= 0 && c.Col < s.Width
}

// Check returns an OutOfBounds refusal for the first cell that is off the board.
func (s Size) Check(cells ...Cell) error {
	for _, c := range cells {
		if s.Contains(c) {
			continue
		}
		name := c.String()
		if c.Col < 0 || c.Row < -1 {
			name = fmt.Sprintf("column %d, row %d", c.Col+1, c.Row+1)
		}
		return OutOfBounds.Refuse("%s is off the board, which runs from a1 to %s.",
			name, Cell{s.Height - 1, s.Width - 1})
	}
	return nil
}

// Within returns an error unless the size lies between least and most, each way.
func (s Size) Within(least, most Size) error {
	if s.Width < least.Width || s.Width > most.Width || s.Height < least.Height || s.Height > most.Height {
		return fmt.Errorf("the size %s is out of range; a board is %d to %d wide and %d to %d high",
			s, least.Width, most.Width, least.Height, most.Height)
	}
	return nil
}

// Cells yields every cell, row by row.
func (s Size) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range s.Height {
			for col := range s.Width {
				if !yield(Cell{row, col}) {
					return
				}
			}
		}
	}
}

// Around yields the up to eight cells that touch c, row by row.
func (s Size) Around(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := max(c.Row-1, 0); row <= min(c.Row+1, s.Height-1); row++ {
			for col := max(c.Col-1, 0); col <= min(c.Col+1, s.Width-1); col++ {
				if near := (Cell{row, col}); near != c && !yield(near) {
					return
				}
			}
		}
	}
}
