package store

import (
	"errors"
	"path/filepath"
	"strings"
	"time"

	"parlor/internal/game/save"
)

// LatestShared returns the last changed of the shared games of one kind, or of AnyGame,
// in which the player has taken a seat.
func (s *Store) LatestShared(game string) (listing Listing, found bool) {
	for _, listing := range s.gamesOf(s.player) {
		if (game == AnyGame || listing.Game.Game == game) && listing.Game.Seating.HasSeat(save.Taken, s.player) {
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

// Join takes the player's seat in the first of some games that still has one.
func (s *Store) Join(listings []Listing) (*Shared, error) {
	for _, listing := range listings {
		shared, err := s.join(listing)
		if err == nil && !shared.Game().Seating.HasSeat(save.Open, "") {
			s.closeToOthers(filepath.Base(listing.path))
		}
		if !errors.Is(err, ErrNoGame) {
			return shared, err
		}
	}
	return nil, ErrNoGame
}

func (s *Store) join(listing Listing) (shared *Shared, err error) {
	if listing.Game.Seating.HasSeat(save.Taken, s.player) { // the index has it, and may be on a full disk
		return s.takeSeat(listing)
	}
	change := func(t *tx) {
		now := s.listGames(InShared, []string{listing.path})
		if len(now) == 0 || now[0].Urgency(s.player) == NotForYou {
			t.fail(ErrNoGame)
			return
		}
		s.indexSeat(t, now[0])
	}
	err = s.transact(s.lockDatabase, change, func() (err error) {
		shared, err = s.takeSeat(listing)
		return err
	})
	s.noteFullDisk(err)
	return shared, err
}

// closeToOthers keeps a full game from taking the place of an open one in a list.
func (s *Store) closeToOthers(file string) {
	const openSeat = ` FROM seats WHERE file = ? AND name = ''`
	if read(s, func(t *tx) bool { return value[bool](t, `SELECT 1`+openSeat, file) }) {
		s.transact(s.lockDatabase, func(t *tx) { t.exec(`DELETE`+openSeat, file) }, nil)
	}
}

// indexSeat notes that the player has a seat in a game, or is about to take one.
func (s *Store) indexSeat(t *tx, listing Listing) {
	listing.Changed = time.Now()
	indexShared(t, listing)
	t.exec(`INSERT OR IGNORE INTO seats VALUES (?, ?, ?)`, filepath.Base(listing.path), s.player, strings.ToLower(s.player))
	s.indexUnfinished(t, s.unfinishedFiles()) // so that the games are numbered as they began
	index(t, s.player, listing)
}

// takeSeat opens a shared game for the player, or returns ErrNoGame if it has no seat any more.
func (s *Store) takeSeat(listing Listing) (*Shared, error) {
	unlock, err := s.lock(sharedFolder)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if !exists(listing.path) {
		return nil, ErrNoGame
	}
	if err := upgradeShared(listing.path); err != nil {
		return nil, err
	}
	shared, err := s.openShared(listing.path)
	if err != nil {
		return nil, err
	}
	err = shared.sitDown()
	if err != nil {
		shared.Close()
		return nil, err
	}
	return shared, nil
}

func (g *Shared) sitDown() error {
	player := g.store.player
	switch g.Listing().Urgency(player) {
	case NotForYou:
		return ErrNoGame
	case OpenSeat:
		first := g.Game().Seating.SeatsOf(save.Open, "")[0]
		return g.append(save.Occupant{State: save.Taken, Name: player}.Line(first))
	}
	return g.append(g.changeSeats(save.Invited, save.Taken))
}
