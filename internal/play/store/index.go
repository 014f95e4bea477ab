package store

// This file keeps the index of each name's games.
//
// A move must not wait for the database, so an unfinished game begins as only a file.
// Whatever needs the index first brings it in line with those files.

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"path/filepath"
	"slices"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/lists"
)

// unfinishedFiles returns the names of the player's journals.
func (s *Store) unfinishedFiles() (files []string) {
	for _, path := range s.list(s.own(unfinishedFolder)) {
		if isGameFile(path) {
			files = append(files, filepath.Base(path))
		}
	}
	return files
}

func (s *Store) journalPath(file string) string {
	return filepath.Join(s.path(s.own(unfinishedFolder)), file)
}

func (s *Store) indexedFiles(t *tx) []string {
	return column[string](t, `SELECT file FROM games INDEXED BY games_unfinished WHERE name = ? AND place = 0`, s.player)
}

// updateIndex writes only if a journal has come or gone. Where it cannot write, it
// returns the games that it would have indexed, by the numbers that they would have had.
func (s *Store) updateIndex() (unindexed map[int]Listing) {
	files := s.unfinishedFiles()
	indexed := read(s, s.indexedFiles)
	if len(lacking(files, indexed))+len(lacking(indexed, files)) == 0 {
		return nil
	}
	err := s.transact(s.lockDatabase, func(t *tx) { s.indexUnfinished(t, files) }, nil)
	if err == nil {
		return nil
	}
	s.noteFullDisk(err)
	unindexed = map[int]Listing{}
	last := read(s, func(t *tx) int { return lastNumber(t, s.player) })
	for _, listing := range s.listJournals(lacking(files, indexed)) {
		listing.Number = read(s, func(t *tx) int { return numberInPlay(t, s.player, listing.Game.ID) })
		if listing.Number == 0 {
			last++
			listing.Number = last
		}
		unindexed[listing.Number] = listing
	}
	return unindexed
}

// listJournals reads some of the player's journals, the oldest game first.
func (s *Store) listJournals(files []string) []Listing {
	listings := s.listGames(InUnfinished, lists.Map(files, s.journalPath))
	sortByAge(listings)
	return listings
}

func lastNumber(t *tx, name string) int {
	return value[int](t, `SELECT number FROM games WHERE name = ? ORDER BY number DESC LIMIT 1`, name)
}

// numberInPlay returns the number of a game that has not ended, or 0.
func numberInPlay(t *tx, name, id string) int {
	return value[int](t, `SELECT number FROM games WHERE id = ? AND name = ? AND place != 2`, id, name)
}

// indexUnfinished brings the index in line with the player's journals.
func (s *Store) indexUnfinished(t *tx, files []string) {
	indexed := s.indexedFiles(t)
	for _, listing := range s.listJournals(lacking(files, indexed)) {
		index(t, s.player, listing)
	}
	for _, file := range lacking(indexed, files) {
		if !exists(s.journalPath(file)) { // it may have been made since the files were listed
			t.exec(`DELETE FROM games WHERE name = ? AND place = 0 AND file = ?`, s.player, file)
		}
	}
}

// sortByAge puts games in the order in which they began.
func sortByAge(listings []Listing) {
	slices.SortFunc(listings, func(a, b Listing) int {
		return cmp.Or(cmp.Compare(a.Game.ID, b.Game.ID), a.Changed.Compare(b.Changed))
	})
}

// index gives a name a row for a game that is in a file. A game that is resumed has a
// new file, and keeps its number.
func index(t *tx, name string, listing Listing) {
	stored := listing.Game
	file := filepath.Base(listing.path)
	if value[bool](t, `SELECT 1 FROM games WHERE id = ? AND name = ? AND file = ?`, stored.ID, name, file) {
		return // perhaps as finished, by a process that has yet to remove the file
	}
	putGame(t, name, stored, listing.Place, listing.Changed, &file)
}

// putGame changes the row of a game that has not ended, or else adds one. It returns the game's number.
func putGame(t *tx, name string, stored save.Game, place Place, changed time.Time, file *string) (number int) {
	number = numberInPlay(t, name, stored.ID)
	if number == 0 {
		number = 1 + lastNumber(t, name)
	}
	hasEnded := value[bool](t, `SELECT 1 FROM games WHERE id = ? AND name = ? AND place = 2`, stored.ID, name)
	t.exec(`INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, coalesce(?6, ''), ?7, ?8, 0)
		ON CONFLICT DO UPDATE SET place = ?5, file = coalesce(?6, file), practice = ?7, changed = ?8`,
		name, number, stored.ID, stored.Game, place, file, hasEnded || stored.WhyUnranked.IsPractice(), changed.UnixMilli())
	return number
}

// shelve keeps a game that has ended. To shelve the same ending again adds nothing.
func shelve(t *tx, name string, stored save.Game, ended time.Time) {
	hash := fnv.New64a()
	for _, entry := range stored.Entries {
		hash.Write([]byte(entry.String()))
	}
	moves := fmt.Sprintf("%016x", hash.Sum64())
	const isKept = `SELECT 1 FROM games JOIN finished USING (name, number) WHERE id = ? AND name = ? AND moves = ?`
	if value[bool](t, isKept, stored.ID, name, moves) {
		t.exec(`DELETE FROM games WHERE id = ? AND name = ? AND place != 2`, stored.ID, name)
		return
	}
	content := stored.String()
	number := putGame(t, name, stored, InFinished, ended, nil)
	t.exec(`UPDATE games SET size = ? WHERE name = ? AND number = ?`, len(content), name, number)
	t.exec(`INSERT INTO finished VALUES (?, ?, ?, ?)`, name, number, moves, content)
}
