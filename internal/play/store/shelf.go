package store

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"path/filepath"
	"slices"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

// Shelf lists the player's unfinished, shared and finished games, in the order in
// which they began.
func (s *Store) Shelf() []Listing {
	unlock := s.lockUnfinished()
	shelf := s.listGames(InUnfinished, s.games(s.own(unfinishedFolder), AnyGame))
	unlock()
	finished := s.listGames(InFinished, s.games(s.own(finishedFolder), AnyGame))
	s.restoreTimes(finished)
	shelf = append(shelf, finished...)
	for _, listing := range s.SharedGames() {
		if listing.Game.Seating.HasSeat(save.Taken, s.player) {
			shelf = append(shelf, listing)
		}
	}
	slices.SortFunc(shelf, func(a, b Listing) int {
		return cmp.Or(cmp.Compare(a.Game.ID, b.Game.ID), a.Changed.Compare(b.Changed))
	})
	return shelf
}

// Shelve keeps a game that has ended. To shelve the same ending again changes nothing.
func (s *Store) Shelve(game save.Game) {
	folder := s.own(finishedFolder)
	unlock, err := s.lock(folder)
	if err != nil {
		s.fail(err)
		return
	}
	defer unlock()
	// The file is named after its moves, so that one ending is kept once.
	hash := fnv.New64a()
	fmt.Fprint(hash, game.ID, game.Entries)
	path := filepath.Join(s.path(folder), fmt.Sprintf("%s-%016x.txt", game.Game, hash.Sum64()))
	if !exists(path) {
		if err := textfile.Write(path, game.String(), fileMode); err != nil {
			s.fail(err)
			return
		}
	}
	s.prune(folder, path, keptFinished)
}
