package game

import (
	"fmt"

	"parlor/internal/game/save"
	"parlor/render"
)

// Replay carries out one entry of a saved game, through the rules.
func Replay(g Game, entry save.Entry) error {
	resigner, resigns := save.ParseResignation(entry.Move)
	switch {
	case resigns && resigner > 0 && (IsSolo(g) || resigner > len(g.Seats())):
		return fmt.Errorf("there is no seat %d that could resign out of turn", resigner)
	case resigns:
		return g.ResignFor(resigner)
	case entry.Move != "":
		return g.Replay(entry.Move)
	case entry.At > g.Len():
		return fmt.Errorf("there is no move %d to go to", entry.At)
	}
	g.Seek(entry.At)
	return nil
}

// NameSeats gives the seats of a shared game the names of their people.
func NameSeats(seats []Seat, table save.Seating) {
	for i := range seats {
		if name := table.Seats[i+1].Name; name != "" {
			seats[i].Name = render.Escape(name)
		}
	}
}
