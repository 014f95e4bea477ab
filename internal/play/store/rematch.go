package store

import (
	"slices"

	"parlor/internal/game/save"
)

// ShareOnce is Share, unless a game that the player can join passes isSame. It then
// takes the player's seat in that one. Of two who ask at once, the second joins the first.
func (s *Store) ShareOnce(
	game save.Game, most int, isSame func(Listing) bool,
) (shared *Shared, joined bool, err error) {
	unlock, err := s.lock(sharedFolder)
	if err != nil {
		return nil, false, err
	}
	defer unlock()
	listings := s.SharedGames()
	found := slices.IndexFunc(listings, func(l Listing) bool { return l.Urgency(s.player) != NotForYou && isSame(l) })
	if found >= 0 {
		shared, err = s.takeSeat(listings[found])
		return shared, true, err
	}
	shared, err = s.create(game, most, listings)
	return shared, false, err
}

// An OfferWatch looks out for a rematch of one game. It reads any other game only once,
// so it can be asked often.
type OfferWatch struct {
	store     *Store
	isRematch func(Listing) bool
	others    map[string]bool // the paths of the games that are no rematch
}

// WatchOffers returns an OfferWatch for the games that pass isRematch.
func (s *Store) WatchOffers(isRematch func(Listing) bool) *OfferWatch {
	return &OfferWatch{store: s, isRematch: isRematch, others: map[string]bool{}}
}

// Offer returns the name of whoever has invited the player to a rematch, or "".
func (w *OfferWatch) Offer() (host string) {
	for _, path := range w.store.list(sharedFolder) {
		if w.others[path] || !isGameFile(path) {
			continue
		}
		game, _, err := readGame(path)
		listing := Listing{Game: game, Place: InShared, path: path}
		if err == nil && listing.Urgency(w.store.player) == Invitation && w.isRematch(listing) {
			return game.Seating.Host
		}
		w.others[path] = true
	}
	return ""
}
