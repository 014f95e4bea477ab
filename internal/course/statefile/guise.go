package statefile

import (
	"strconv"

	"parlor/rules/penguins"
)

// A guise is how one entrant sees the players of a game.
type guise struct {
	seat   penguins.ID
	id     penguins.ID // that it took, which need not be its seat's
	name   string      // that it gave; empty until its first turn is over
	prefix string      // of the others' names
}

func newGuise(seat penguins.ID) guise { return guise{seat: seat, id: seat, prefix: "p"} }

// idOf returns the ID under which the entrant sees a seat. If it took another
// seat's ID, it sees that seat under its own.
func (g guise) idOf(seat penguins.ID) penguins.ID {
	switch seat {
	case g.seat:
		return g.id
	case g.id:
		return g.seat
	}
	return seat
}

func (g guise) nameOf(seat penguins.ID) string {
	if seat == g.seat {
		return g.name
	}
	return g.prefix + strconv.Itoa(int(seat))
}

// clashes reports whether another seat could be shown under this name.
func (g guise) clashes(name string) bool {
	for seat := penguins.ID(1); seat <= penguins.MaxPlayers; seat++ {
		if seat != g.seat && g.nameOf(seat) == name {
			return true
		}
	}
	return false
}

// sparePrefix names the others for an entrant that is itself called p1, say.
const sparePrefix = "q"

// fileOf returns a position as the entrant is to see it.
func (g guise) fileOf(p penguins.Position) penguins.File {
	file := penguins.File{Board: p.Board()}
	for cell := range file.Board.Cells() {
		if owner := file.Board.At(cell).Owner(); owner != 0 {
			file.Board.Set(cell, penguins.Penguin(g.idOf(owner)))
		}
	}
	for i, score := range p.Scores() {
		if seat := penguins.ID(i + 1); hasJoined(p, seat) {
			file.Rows = append(file.Rows, penguins.Row{Name: g.nameOf(seat), ID: g.idOf(seat), Score: score})
		}
	}
	return file
}

// hasJoined reports whether a seat has moved, and so has a row in the file.
func hasJoined(p penguins.Position, seat penguins.ID) bool { return p.MovesMade(seat) > 0 }
