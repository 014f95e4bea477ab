package penguins

import (
	"fmt"
	"iter"

	"parlor/rules"
)

// The limits of a game.
const (
	MaxPlayers  = 9
	MaxPenguins = 10  // for each player
	MaxSide     = 200 // of a board, each way
)

// An ID names a player, from 1. The zero ID is nobody.
type ID int

// A Tile is water (the zero Tile), a floe with 1 to 3 fish, or a penguin.
type Tile uint8

// Floe returns a tile with this many fish. With none, it is water.
func Floe(fish int) Tile { return Tile(fish) }

// Penguin returns a tile on which a player's penguin stands.
func Penguin(owner ID) Tile { return Tile(owner << 2) }

// Fish returns the number of fish on the tile. Only a free floe has any.
func (t Tile) Fish() int { return int(t & 3) }

// Owner returns the player whose penguin stands on the tile, or 0.
func (t Tile) Owner() ID { return ID(t >> 2) }

// String returns the tile as a state file has it: the fish, then the owner.
func (t Tile) String() string { return string([]byte{'0' + byte(t.Fish()), '0' + byte(t.Owner())}) }

// A Board is a sea of tiles.
type Board = rules.Grid[Tile]

var directions = [...]rules.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}

// slides yields each floe that a penguin on from can reach.
func slides(board Board, from rules.Cell) iter.Seq[rules.Cell] {
	return func(yield func(rules.Cell) bool) {
		for _, step := range directions {
			for to := from.Add(step); board.Contains(to) && board.At(to).Fish() > 0; to = to.Add(step) {
				if !yield(to) {
					return
				}
			}
		}
	}
}

// A Map is a way of making a board.
type Map string

// The maps.
const (
	Random Map = "random" // each tile evenly water or 1 to 3 fish
	Island Map = "island" // one ragged island
)

// Generate makes a board with a one-fish floe for each of the given number of
// penguins, counting those of all players.
func Generate(kind Map, size rules.Size, penguins int, seed rules.Seed) (Board, error) {
	if err := size.Within(rules.Size{Width: 2, Height: 2}, rules.Size{Width: MaxSide, Height: MaxSide}); err != nil {
		return Board{}, err
	}
	if size.Area() < penguins {
		return Board{}, fmt.Errorf("a %s board is too small for %d penguins", size, penguins)
	}
	board, random := rules.NewGrid[Tile](size), rules.NewRand(seed)
	switch kind {
	case Random:
		for cell := range size.Cells() {
			board.Set(cell, Floe(random.IntN(4)))
		}
	case Island:
		growIsland(board, max(size.Area()*7/10, penguins), &random)
	default:
		return Board{}, fmt.Errorf("%s is not a map; choose %s or %s", rules.Quote(string(kind)), Random, Island)
	}
	ensureStarts(board, penguins, &random)
	return board, nil
}

// growIsland spreads floes from the middle, each beside an earlier one.
func growIsland(board Board, floes int, random *rules.Rand) {
	fish := []int{1, 1, 1, 2, 2, 3}
	shore := make([]rules.Cell, 0, 128)
	shore = append(shore, rules.Cell{Row: board.Height / 2, Col: board.Width / 2})
	for floes > 0 {
		i, last := random.IntN(len(shore)), len(shore)-1
		cell := shore[i]
		shore[i], shore = shore[last], shore[:last]
		if board.At(cell) != 0 {
			continue
		}
		board.Set(cell, Floe(rules.Pick(random, fish)))
		floes--
		for _, step := range directions {
			if next := cell.Add(step); board.Contains(next) && board.At(next) == 0 {
				shore = append(shore, next)
			}
		}
	}
}

// ensureStarts makes up a lack of one-fish floes, from richer floes before water.
func ensureStarts(board Board, wanted int, random *rules.Rand) {
	missing := wanted - board.Count(Floe(1))
	if missing <= 0 {
		return
	}
	var rich, water []rules.Cell
	for cell := range board.Cells() {
		if fish := board.At(cell).Fish(); fish > 1 {
			rich = append(rich, cell)
		} else if fish == 0 {
			water = append(water, cell)
		}
	}
	rules.Shuffle(random, rich)
	rules.Shuffle(random, water)
	for _, cell := range append(rich, water...)[:missing] {
		board.Set(cell, Floe(1))
	}
}
