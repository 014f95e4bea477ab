package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Grid holds a value for each cell of a board. Like a slice, a copy shares its
// cells with the original until it is cloned.
type Grid[T comparable] struct {
	Size
	cells []T
}

// NewGrid returns a grid of zero values.
func NewGrid[T comparable](size Size) Grid[T] { return Grid[T]{size, make([]T, size.Area())} }

// At returns the value of a cell, which must be on the grid.
func (g Grid[T]) At(c Cell) T { return g.cells[c.Row*g.Width+c.Col] }

// Set changes the value of a cell, which must be on the grid.
func (g Grid[T]) Set(c Cell, value T) { g.cells[c.Row*g.Width+c.Col] = value }

// Clone returns a grid that shares nothing with g.
func (g Grid[T]) Clone() Grid[T] { return Grid[T]{g.Size, slices.Clone(g.cells)} }

// Count returns how many cells hold the value.
func (g Grid[T]) Count(value T) int {
	count := 0
	for _, held := range g.cells {
		if held == value {
			count++
		}
	}
	return count
}

// Rows writes a board of this size as text, top row first, a symbol to a cell.
func (s Size) Rows(symbol func(Cell) byte) []string {
	// The rows are cut from one string, which is quicker than making each.
	var all strings.Builder
	all.Grow(s.Area())
	rows := make([]string, s.Height)
	line := make([]byte, s.Width)
	for row := range rows {
		for col := range line {
			line[col] = symbol(Cell{row, col})
		}
		all.Write(line)
		rows[row] = all.String()[row*s.Width:]
	}
	return rows
}

// ParseGrid reads a board drawn with one of the given upper-case symbols to a
// cell, and returns for each cell the value at that symbol's index. It passes
// over letter case, spaces, blank lines and lines that begin with #.
func ParseGrid[T comparable](text, symbols string, values []T, least, most Size) (Grid[T], error) {
	var grid Grid[T]
	for number, line := range Lines(text) {
		if trimmed := strings.TrimSpace(line); trimmed == "" || trimmed[0] == '#' {
			continue
		}
		width := 0
		for _, symbol := range line {
			if unicode.IsSpace(symbol) {
				continue
			}
			index := strings.IndexRune(symbols, unicode.ToUpper(symbol))
			if index < 0 {
				return Grid[T]{}, fmt.Errorf("line %d: %s is not a cell; use only %s", number,
					Quote(string(symbol)), strings.Join(strings.Split(symbols, ""), " "))
			}
			if width++; width > most.Width || grid.Height == most.Height {
				return Grid[T]{}, fmt.Errorf("line %d: the board is larger than %s", number, most)
			}
			grid.cells = append(grid.cells, values[index])
		}
		if grid.Height > 0 && width != grid.Width {
			return Grid[T]{}, fmt.Errorf("line %d: this row has %d cells, but the first has %d",
				number, width, grid.Width)
		}
		if width < least.Width {
			return Grid[T]{}, fmt.Errorf("line %d: a row needs at least %d cells, but this has %d",
				number, least.Width, width)
		}
		grid.Size = Size{width, grid.Height + 1}
	}
	if grid.Height == 0 && least.Height > 0 {
		return Grid[T]{}, errors.New("line 1: there is no board, only blank lines")
	}
	if grid.Height < least.Height {
		return Grid[T]{}, fmt.Errorf("line %d: a board needs at least %d rows, but this has %d",
			strings.Count(strings.TrimSpace(text), "\n")+1, least.Height, grid.Height)
	}
	return grid, nil
}
