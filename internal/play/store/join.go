package store

import (
	"cmp"
	"slices"
	"time"

	"parlor/internal/game/save"
)

// SharedGames lists the shared games, the last changed first.
func (s *Store) SharedGames() []Listing {
	return s.listGames(InShared, s.games(sharedFolder, AnyGame))
}

// LatestShared returns the last changed of the shared games of one kind, or of AnyGame,
// in which the player has taken a seat.
func (s *Store) LatestShared(game string) (listing Listing, found bool) {
	for _, listing := range s.listGames(InShared, s.games(sharedFolder, game)) {
		if listing.Game.Seating.HasSeat(save.Taken, s.player) {
			return listing, true
		}
	}
	return Listing{}, false
}

// An Urgency is how much a shared game needs a player. The highest is joined first.
type Urgency int

// The urgencies, from the lowest.
const (
	NotForYou Urgency = iota
	Stalled           // others have been to move for a day
	OpenSeat
	TheirMove
	EndUnseen
	Invitation
	YourMove
)

// Urgency says how much a shared game needs the person with this name.
func (l Listing) Urgency(name string) Urgency {
	table := l.Game.Seating
	seated := table.HasSeat(save.Taken, name)
	switch {
	case seated && table.Ended():
		return EndUnseen
	case seated && table.Seats[table.Turn].Name == name:
		return YourMove
	case seated && time.Since(l.Changed) > 24*time.Hour:
		return Stalled
	case seated:
		return TheirMove
	case table.Ended():
		return NotForYou
	case table.HasSeat(save.Invited, name):
		return Invitation
	case table.HasSeat(save.Open, ""):
		return OpenSeat
	}
	return NotForYou
}

// Join takes the player's seat in the most urgent of the wanted games.
func (s *Store) Join(wanted func(Listing) bool) (*Shared, error) {
	unwanted := func(l Listing) bool { return l.Urgency(s.player) == NotForYou || !wanted(l) }

	// Every move waits for the lock, so only the games that may do are read under it.
	var paths []string
	for _, listing := range slices.DeleteFunc(s.SharedGames(), unwanted) {
		paths = append(paths, listing.path)
	}
	if len(paths) == 0 {
		return nil, ErrNoGame
	}
	unlock, err := s.lock(sharedFolder)
	if err != nil {
		return nil, err
	}
	defer unlock()
	listings := slices.DeleteFunc(s.listGames(InShared, paths), unwanted)
	if len(listings) == 0 {
		return nil, ErrNoGame
	}
	chosen := slices.MaxFunc(listings, func(a, b Listing) int {
		return cmp.Compare(a.Urgency(s.player), b.Urgency(s.player))
	})
	return s.takeSeat(chosen)
}

// takeSeat opens a shared game for the player. The folder must be locked.
func (s *Store) takeSeat(listing Listing) (*Shared, error) {
	if err := upgradeShared(listing.path); err != nil {
		return nil, err
	}
	shared, err := s.openShared(listing.path)
	if err != nil {
		return nil, err
	}
	lines := shared.changeSeats(save.Invited, save.Taken)
	if listing.Urgency(s.player) == OpenSeat {
		first := listing.Game.Seating.SeatsOf(save.Open, "")[0]
		lines = save.Occupant{State: save.Taken, Name: s.player}.Line(first)
	}
	if err := shared.append(lines); err != nil {
		shared.Close()
		return nil, err
	}
	return shared, nil
}
