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

// ReplayAs returns a saved game, and the numbers of a player's own moves in it.
func (k *Kind) ReplayAs(player string, saved save.Game) (played Game, own []int, err error) {
	played, err = k.Begin(saved.Setup)
	if err != nil {
		return nil, nil, err
	}
	seatOf := map[int]int{} // by the number of the move
	for _, entry := range saved.Entries {
		if !entry.IsSeek() {
			seatOf[played.At()+1] = played.Turn()
		}
		if err := Replay(played, entry); err != nil {
			return nil, nil, err
		}
	}
	for n := 1; n <= played.At(); n++ {
		seat := seatOf[n]
		isOwn := played.Seats()[seat].AtKeyboard()
		if saved.Seating.IsShared() {
			isOwn = saved.Seating.Seats[seat+1].Name == player // a shared game numbers its seats from 1
		}
		if isOwn && played.Move(n) != save.Resignation {
			own = append(own, n)
		}
	}
	return played, own, nil
}

// NameSeats gives the seats of a shared game the names of their people.
func NameSeats(seats []Seat, table save.Seating) {
	for i := range seats {
		if name := table.Seats[i+1].Name; name != "" {
			seats[i].Name = render.Escape(name)
		}
	}
}
