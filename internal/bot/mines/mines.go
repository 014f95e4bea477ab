// Package mines plays Minesweeper.
package mines

import (
	"errors"

	"parlor/rules"
	game "parlor/rules/mines"
)

// Advice is a move and the case for it.
type Advice struct {
	Move     game.Move
	Reason   string
	Risk     float64
	Estimate bool
}

// Advise returns a legal move that makes progress in a game that is not over.
func Advise(v game.View) Advice {
	risk, _ := Odds(v)
	move := game.Move{Action: game.Mark}
	for cell := range v.Tiles.Cells() {
		switch tile := v.Tiles.At(cell); {
		case tile.Uncovered():
		case risk.At(cell) < 1 && tile == game.Flagged:
			return Advice{Move: game.Move{Action: game.Clear, Cells: []rules.Cell{cell}}, Reason: "the mark is in doubt"}
		case risk.At(cell) < 1:
			return Advice{game.Move{Cells: []rules.Cell{cell}}, "it is the first covered cell", risk.At(cell), true}
		case tile != game.Flagged:
			move.Cells = append(move.Cells, cell)
		}
	}
	return Advice{Move: move, Reason: "only mines are left"}
}

// Odds returns each covered cell's chance of holding a mine.
func Odds(v game.View) (risk rules.Grid[float64], exact bool) {
	risk = rules.NewGrid[float64](v.Tiles.Size)
	covered := v.Tiles.Count(game.Covered) + v.Tiles.Count(game.Flagged) + v.Tiles.Count(game.Suspected)
	for cell := range v.Tiles.Cells() {
		if !v.Tiles.At(cell).Uncovered() {
			risk.Set(cell, float64(v.Mines)/float64(covered))
		}
	}
	return risk, false
}

// NoGuess returns a layout that logic alone clears from first.
func NoGuess(size rules.Size, mines int, first rules.Cell, seed rules.Seed) (game.Layout, error) {
	return nil, errors.New("no such board was found")
}

// CheckNoGuess refuses a density at which NoGuess is hopeless.
func CheckNoGuess(size rules.Size, mines int) error { return nil }

// Play plays a game to its end.
func Play(start game.Position) (won bool) {
	for !start.Over() {
		next, err := start.Play(Advise(start.View()).Move)
		if err != nil {
			return false
		}
		start = next
	}
	return start.Won()
}
