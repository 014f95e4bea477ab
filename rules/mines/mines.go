// Package mines has the rules of Minesweeper.
//
// The mines are laid after the first uncovering, so that it is safe and, if they
// leave room, opens an area. The game is won when every mine is marked and every
// other cell is uncovered.
package mines

import (
	"fmt"

	"parlor/rules"
)

var (
	smallest = rules.Size{Width: 1, Height: 1}
	largest  = rules.Size{Width: 100, Height: 100}
)

// openingCells is the most that the first uncovering keeps free of mines.
const openingCells = 9

// tinyArea is the most cells of a field that need not keep room for an opening.
const tinyArea = 15

func mostMines(size rules.Size) int {
	if size.Area() <= tinyArea {
		return size.Area() - 1
	}
	return size.Area() - openingCells
}

// A Tile is what a player sees of a cell: a number from 0 to 8, or a cover.
type Tile uint8

// The covers.
const (
	Covered   Tile = iota + 9
	Flagged        // marked as a mine
	Suspected      // marked as a possible mine
)

// Uncovered reports whether the tile is a number.
func (t Tile) Uncovered() bool { return t < Covered }

// Symbol returns the tile's digit, or #, F or ? for a cover.
func (t Tile) Symbol() byte { return "012345678#F?"[t] }

// A View is all that the player sees: not where the mines are.
type View struct {
	Tiles rules.Grid[Tile]
	Mines int
	// Laid is false until the first uncovering, which is then sure to be safe.
	Laid bool
}

// Config describes the start of a game.
type Config struct {
	Size     rules.Size
	Mines    int
	Seed     rules.Seed
	AutoMark bool // mark the last mines when nothing else is left
}

// A Position is a field of mines and what has been uncovered and marked on it.
type Position struct {
	config  Config
	tiles   rules.Grid[Tile]
	layout  rules.Grid[bool] // shared between positions; empty until laid
	covered int
	flags   int
	lost    bool
	blast   rules.Cell
}

var _ rules.Position[Position, Move] = Position{}

// New returns a covered field, with its mines still to be laid.
func New(config Config) (Position, error) {
	if config.Size.Within(smallest, largest) != nil || config.Size.Area() == 1 {
		// The refusal leaves out the tiny sizes, since transcripts hold its exact words.
		return Position{}, config.Size.Within(rules.Size{Width: 4, Height: 4}, largest)
	}
	if most := mostMines(config.Size); config.Mines < 1 || config.Mines > most {
		return Position{}, fmt.Errorf("a %s board takes 1 to %d mines, not %d", config.Size, most, config.Mines)
	}
	return covered(config), nil
}

// Parse returns a covered field whose mines are drawn in rows of * and dots.
func Parse(text string, autoMark bool) (Position, error) {
	layout, err := rules.ParseGrid(text, ".*", []bool{false, true}, smallest, largest)
	if err != nil {
		return Position{}, err
	}
	p := covered(Config{Size: layout.Size, Mines: layout.Count(true), AutoMark: autoMark})
	p.layout = layout
	return p, nil
}

func covered(config Config) Position {
	p := Position{config: config, tiles: rules.NewGrid[Tile](config.Size), covered: config.Size.Area()}
	for cell := range config.Size.Cells() {
		p.tiles.Set(cell, Covered)
	}
	return p
}

// View returns a copy of what the player sees.
func (p Position) View() View { return View{p.tiles.Clone(), p.config.Mines, p.Laid()} }

// Size returns the size of the field.
func (p Position) Size() rules.Size { return p.config.Size }

// At returns what the player sees of a cell.
func (p Position) At(cell rules.Cell) Tile { return p.tiles.At(cell) }

// Laid reports whether the mines have their places yet.
func (p Position) Laid() bool { return p.layout.Area() > 0 }

// Mined looks under a cover. It is for showing a lost game, and for cheats.
func (p Position) Mined(cell rules.Cell) bool { return p.Laid() && p.layout.At(cell) }

// MinesLeft returns the number of mines less the number of mine marks.
func (p Position) MinesLeft() int { return p.config.Mines - p.flags }

// SafeLeft returns the number of safe cells that are still covered.
func (p Position) SafeLeft() int { return p.covered - p.config.Mines }

// Blast returns the mine that went off, if one did.
func (p Position) Blast() (rules.Cell, bool) { return p.blast, p.lost }

// Won reports whether every mine is marked and every other cell uncovered.
func (p Position) Won() bool { return !p.lost && p.SafeLeft() == 0 && p.MinesLeft() == 0 }

// Over reports whether the game is won or lost.
func (p Position) Over() bool { return p.lost || p.Won() }

// set changes a tile and keeps the counts in step.
func (p *Position) set(cell rules.Cell, tile Tile) {
	if p.tiles.At(cell) == Flagged {
		p.flags--
	}
	if tile == Flagged {
		p.flags++
	}
	if tile.Uncovered() {
		p.covered--
	}
	p.tiles.Set(cell, tile)
}

// uncover opens a cell and, from each that touches no mine, its neighbours.
func (p *Position) uncover(first rules.Cell) {
	if p.lost {
		return
	}
	if p.layout.At(first) {
		p.lost, p.blast = true, first
		return
	}
	waiting := make([]rules.Cell, 0, 64)
	waiting = append(waiting, first)
	for len(waiting) > 0 {
		cell := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if p.tiles.At(cell).Uncovered() {
			continue
		}
		var number Tile
		for near := range p.tiles.Around(cell) {
			if p.layout.At(near) {
				number++
			}
		}
		p.set(cell, number)
		if number > 0 {
			continue
		}
		for near := range p.tiles.Around(cell) {
			if !p.tiles.At(near).Uncovered() {
				waiting = append(waiting, near)
			}
		}
	}
}
