package store

// This file opens shared games.

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

// An Offer is a game that the player opens for others to join.
type Offer struct {
	Game save.Game
	// Most is how many unfinished games the player may have opened; 0 for any number.
	Most int
	// IsSame, if set, picks a rematch that makes this one needless. Of two people who
	// offer one at once, the second then joins the first.
	IsSame func(Listing) bool
}

// Opened is what came of an Offer.
type Opened struct {
	*Shared
	Joined  bool     // the game is another's, which passed IsSame
	MadeWay *Listing // the player's game that was retired to make room, if any
}

// Share opens a game for others to join.
func (s *Store) Share(offer Offer) (opened Opened, err error) {
	if err := s.makeFolder(sharedFolder); err != nil {
		return Opened{}, err
	}
	listing := Listing{Game: offer.Game, Place: InShared, Changed: time.Now()}
	listing.path = s.newGamePath(sharedFolder, offer.Game.Game)
	change := func(t *tx) {
		s.removeRetired(t)
		s.dropLostRows(t)
		own := s.listShared(column[string](t, seatsOfName, strings.ToLower(s.player)))
		for _, game := range own {
			if game.Game.Seating.HasSeat(save.Done, s.player) { // a kill came as the player left it
				s.leaveIndex(t, game)
			}
		}
		same := slices.IndexFunc(own, func(l Listing) bool {
			return offer.IsSame != nil && l.Urgency(s.player) != NotForYou && !l.hasExpired() && offer.IsSame(l)
		})
		opened = Opened{Joined: same >= 0}
		if opened.Joined {
			listing = own[same]
		} else {
			opened.MadeWay = s.makeRoom(t, offer.Most, own)
		}
		s.indexSeat(t, listing)
	}
	then := func() (err error) {
		if opened.Joined {
			opened.Shared, err = s.takeSeat(listing)
		} else {
			opened.Shared, err = s.create(listing)
		}
		return err
	}
	err = s.transact(s.lockDatabase, change, then)
	s.noteFullDisk(err)
	if opened.MadeWay != nil {
		s.transact(s.lockDatabase, s.removeRetired, nil)
	}
	return opened, err
}

// create writes a game's file. Its draft is in the top folder, which is quick to tidy.
func (s *Store) create(listing Listing) (*Shared, error) {
	draft := filepath.Join(s.dir, ".parlor-shared")
	defer os.Remove(draft)
	if err := writeDraft(draft, listing.Game.String()); err != nil {
		return nil, textfile.Error(listing.path, err)
	}
	if err := os.Rename(draft, listing.path); err != nil {
		return nil, textfile.Error(listing.path, err)
	}
	return s.openShared(listing.path)
}

// makeRoom retires the player's oldest game that nobody else can miss, if it must.
func (s *Store) makeRoom(t *tx, most int, listings []Listing) (madeWay *Listing) {
	own := slices.DeleteFunc(listings, func(l Listing) bool {
		return l.Game.Seating.Host != s.player || l.Game.Seating.Ended()
	})
	if most == 0 || len(own) < most {
		return nil
	}
	for _, listing := range slices.Backward(own) {
		if listing.mayMakeWay() && s.retire(t, listing, "made way for a newer game") {
			return &listing
		}
	}
	t.fail(fmt.Errorf("%s has opened %d shared games, which is the limit; finish one first", s.player, len(own)))
	return nil
}

func (l Listing) mayMakeWay() bool {
	// Without this, a guest could use up another's room just by taking seats.
	inFirstRound := len(l.Game.Entries) < len(l.Game.Seating.Seats)
	return !l.othersJoined() || inFirstRound || time.Since(l.Changed) > ExpiresAfter
}
