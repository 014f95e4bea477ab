// Package hexapawn has the rules of Hexapawn, on boards of up to 8x8.
//
// A pawn steps straight ahead onto an empty cell, or captures one step
// diagonally ahead. A side wins by reaching the far row, or when the other has
// no move or no pawn.
package hexapawn

import (
	"errors"
	"slices"

	"parlor/rules"
)

var (
	smallest = rules.Size{Width: 2, Height: 3}
	largest  = rules.Size{Width: 8, Height: 8}
)

// A Side is one of the two players, or the owner of an empty cell.
type Side uint8

// The sides. White starts at the bottom and moves first.
const (
	Nobody Side = iota
	White
	Black
)

func (s Side) String() string { return [...]string{"Nobody", "White", "Black"}[s] }

// Other returns the opposing side.
func (s Side) Other() Side { return [...]Side{Nobody, Black, White}[s] }

// ahead returns the change of row in one step.
func (s Side) ahead() int { return [...]int{0, -1, 1}[s] }

// An Ending is the way in which a game was won.
type Ending uint8

// The endings.
const (
	Unfinished Ending = iota
	FarRow            // the winner reached the far row
	NoPawn            // the loser has no pawn left
	NoMove            // the loser's pawns are all blocked
)

// A Position is a board and the side to move. Positions can be compared with ==.
type Position struct {
	size   rules.Size
	pawns  [64]Side // by cell number, less one
	turn   Side
	winner Side
	ending Ending
}

var _ rules.Position[Position, Move] = Position{}

// New returns the opening position, with a row of pawns for each side.
func New(size rules.Size) (Position, error) {
	if err := size.Within(smallest, largest); err != nil {
		return Position{}, err
	}
	p := Position{size: size, turn: White}
	for col := range size.Width {
		p.pawns[col], p.pawns[size.Area()-1-col] = Black, White
	}
	return p, nil
}

// Parse reads a position from rows of W, B and dots, with White to move.
func Parse(text string) (Position, error) {
	grid, err := rules.ParseGrid(text, ".WB", []Side{Nobody, White, Black}, smallest, largest)
	if err != nil {
		return Position{}, err
	}
	p := Position{size: grid.Size, turn: White}
	for cell := range grid.Cells() {
		p.pawns[p.Number(cell)-1] = grid.At(cell)
	}
	if p.onFarRow(White) && p.onFarRow(Black) {
		return Position{}, errors.New("line 1: both sides stand on their far row, which no game can reach")
	}
	p.judge()
	return p, nil
}

// WithTurn returns the same board with White or Black to move.
func (p Position) WithTurn(side Side) Position {
	p.turn, p.winner, p.ending = side, Nobody, Unfinished
	p.judge()
	return p
}

// Size returns the size of the board.
func (p Position) Size() rules.Size { return p.size }

// Number returns a cell's number, counted from 1, row by row.
func (p Position) Number(cell rules.Cell) int { return cell.Row*p.size.Width + cell.Col + 1 }

// Cell returns the cell that has this number.
func (p Position) Cell(number int) rules.Cell {
	return rules.Cell{Row: (number - 1) / p.size.Width, Col: (number - 1) % p.size.Width}
}

// At returns the owner of the pawn on a cell.
func (p Position) At(cell rules.Cell) Side { return p.pawns[p.Number(cell)-1] }

// Turn returns the side to move.
func (p Position) Turn() Side { return p.turn }

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.ending != Unfinished }

// Winner returns who won and how, or Nobody and Unfinished.
func (p Position) Winner() (Side, Ending) { return p.winner, p.ending }

// Rows returns the board in the form that Parse reads.
func (p Position) Rows() []string {
	return p.size.Rows(func(cell rules.Cell) byte { return ".WB"[p.At(cell)] })
}

func (p *Position) judge() {
	waiting := p.turn.Other()
	switch {
	case p.onFarRow(waiting):
		p.winner, p.ending = waiting, FarRow
	case p.onFarRow(p.turn):
		p.winner, p.ending = p.turn, FarRow
	case !p.hasPawn(p.turn):
		p.winner, p.ending = waiting, NoPawn
	case !p.hasPawn(waiting):
		p.winner, p.ending = p.turn, NoPawn
	case !p.canMove():
		p.winner, p.ending = waiting, NoMove
	}
}

func (p *Position) hasPawn(side Side) bool { return slices.Contains(p.pawns[:p.size.Area()], side) }

func (p *Position) canMove() bool {
	for range p.moves {
		return true
	}
	return false
}

func (p *Position) onFarRow(side Side) bool {
	first := 0
	if side == Black {
		first = p.size.Area() - p.size.Width
	}
	return slices.Contains(p.pawns[first:first+p.size.Width], side)
}

// numbersOf returns the numbers of the cells that a side's pawns stand on.
func (p *Position) numbersOf(side Side) []int {
	numbers := make([]int, 0, 8)
	for i, owner := range p.pawns[:p.size.Area()] {
		if owner == side {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}
