package store

// This file finds shared games, through their index, and retires those that nobody can miss.
//
// The index is changed first and the file second, under the database's lock. So after a
// kill the index may have a row too many, which the file corrects, but never one too few.

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/lists"
)

// ExpiresAfter is how long a game waits for a second person, and is offered to everybody.
// A game that people have played may then make way for its host's new ones.
const ExpiresAfter = 30 * 24 * time.Hour

// mostOffered is how many strangers' games a Short list has.
const mostOffered = 10

func (s *Store) sharedPath(file string) string { return filepath.Join(s.path(sharedFolder), file) }

// indexShared adds a game's seats to the index.
func indexShared(t *tx, listing Listing) {
	file := filepath.Base(listing.path)
	table := listing.Game.Seating
	t.exec(`INSERT INTO shared VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET joined = ?3`,
		file, table.RematchOf, listing.Changed.UnixMilli())
	for _, seat := range table.Seats {
		if seat.State != save.Done {
			t.exec(`INSERT OR IGNORE INTO seats VALUES (?, ?, ?)`, file, seat.Name, strings.ToLower(seat.Name))
		}
	}
}

const (
	seatsOfName = `SELECT file FROM seats WHERE lower = ?`
	isOpen      = `EXISTS (SELECT 1 FROM seats WHERE seats.file = shared.file AND name = '')`
)

// SharedGames lists the shared games that the player might join, the last changed first.
// Those are the player's own, in any letter case, and the open ones of some people: of
// those named, and of the last who have opened one.
func (s *Store) SharedGames(names ...string) []Listing {
	return s.readShared(read(s, func(t *tx) []string { return s.sharedFiles(t, names) }))
}

func (s *Store) sharedFiles(t *tx, names []string) []string {
	const latest = `SELECT lower FROM seats WHERE name != '' AND file IN (
		SELECT file FROM shared WHERE joined > ? AND ` + isOpen + ` ORDER BY joined DESC LIMIT ?)`
	const openOfName = `SELECT file FROM shared WHERE file IN (` + seatsOfName + `) AND ` + isOpen
	files := column[string](t, seatsOfName, strings.ToLower(s.player))
	people := append(column[string](t, latest, offeredSince(), mostOffered), lists.Map(names, strings.ToLower)...)
	slices.Sort(people)
	for _, name := range slices.Compact(people) {
		files = append(files, column[string](t, openOfName, name)...)
	}
	return files
}

func offeredSince() int64 { return time.Now().Add(-ExpiresAfter).UnixMilli() }

// gamesOf lists the shared games in which a name has a seat, in any letter case.
func (s *Store) gamesOf(name string) []Listing {
	return s.readShared(read(s, func(t *tx) []string { return column[string](t, seatsOfName, strings.ToLower(name)) }))
}

// SharedActivity lists the shared games that some logins are at and those that were last
// opened or joined, or else all. It reports whether it may leave any out.
func (s *Store) SharedActivity(logins []Login, extent Extent) (listings []Listing, hasMore bool) {
	files := read(s, func(t *tx) []string {
		if extent == All {
			return column[string](t, `SELECT file FROM shared`)
		}
		files := column[string](t, `SELECT file FROM shared WHERE joined > ? ORDER BY joined DESC LIMIT ?`,
			offeredSince(), 2*mostOffered)
		hasMore = value[bool](t, `SELECT 1 FROM shared LIMIT 1 OFFSET ?`, len(files))
		return files
	})
	for _, login := range logins {
		if file, isShared := login.Whereabouts.sharedFile(); isShared {
			files = append(files, file)
		}
	}
	return s.readShared(files), hasMore
}

// readShared reads some games, the last changed first, and leaves out those that have expired.
func (s *Store) readShared(files []string) []Listing {
	listings := s.listShared(files)
	for _, listing := range listings {
		if listing.hasExpired() && listing.Game.Seating.HasJoined(s.player) {
			s.expire(listing)
		}
	}
	return slices.DeleteFunc(listings, Listing.hasExpired)
}

func (s *Store) listShared(files []string) []Listing {
	slices.Sort(files)
	files = slices.Compact(files)
	slices.Reverse(files) // which puts the newer first, of two that changed at the same time
	listings := s.listGames(InShared, lists.Map(files, s.sharedPath))
	slices.SortStableFunc(listings, func(a, b Listing) int { return b.Changed.Compare(a.Changed) })
	return listings
}

func (l Listing) othersJoined() bool {
	table := l.Game.Seating
	return table.Has(func(seat save.Occupant) bool { return seat.Joined() && seat.Name != table.Host })
}

func (l Listing) hasExpired() bool {
	return !l.Game.Seating.Ended() && !l.othersJoined() && time.Since(l.Changed) > ExpiresAfter
}

// expire retires an invitation. If that fails, it stays out of every list all the same.
func (s *Store) expire(listing Listing) {
	s.transact(s.lockDatabase, func(t *tx) { s.retire(t, listing, "expired, as nobody came") }, nil)
	s.transact(s.lockDatabase, s.removeRetired, nil)
}

// retire takes a game out of the index and puts it on its people's shelves, unless it has
// changed since it was listed. Its file is left to removeRetired.
func (s *Store) retire(t *tx, listing Listing, result string) (isRetired bool) {
	if !lastChanged(listing.path).Equal(listing.Changed) {
		return false
	}
	stored := listing.Game
	stored.Result = result
	for _, seat := range stored.Seating.Seats {
		if seat.Joined() {
			shelve(t, seat.Name, stored, listing.Changed)
		}
	}
	file := filepath.Base(listing.path)
	t.exec(`DELETE FROM shared WHERE file = ?`, file)
	t.exec(`INSERT OR IGNORE INTO retired VALUES (?)`, file)
	return true
}

// removeRetired removes the files that earlier transactions have retired. It must come before any retiring in this one.
func (s *Store) removeRetired(t *tx) {
	for _, file := range column[string](t, `SELECT file FROM retired`) {
		os.Remove(s.sharedPath(file))
		t.exec(`DELETE FROM retired WHERE file = ?`, file)
	}
}

// leaveIndex drops the player's rows for a game whose end the player has seen.
func (s *Store) leaveIndex(t *tx, listing Listing) {
	file := filepath.Base(listing.path)
	t.exec(`DELETE FROM games WHERE id = ? AND name = ? AND place = 1`, listing.Game.ID, s.player)
	t.exec(`DELETE FROM seats WHERE file = ? AND name = ?`, file, s.player)
	if !listing.isAwaited() {
		os.Remove(listing.path)
		t.exec(`DELETE FROM shared WHERE file = ?`, file)
	}
}

// isAwaited reports whether somebody has yet to see the game's end.
func (l Listing) isAwaited() bool {
	return l.Game.Seating.Has(func(seat save.Occupant) bool { return seat.State == save.Taken })
}

// dropLostRows removes the player's rows for the files that a kill, or damage, has left missing.
func (s *Store) dropLostRows(t *tx) {
	for _, file := range column[string](t, seatsOfName, strings.ToLower(s.player)) {
		if _, err := os.Lstat(s.sharedPath(file)); errors.Is(err, fs.ErrNotExist) {
			t.exec(`DELETE FROM shared WHERE file = ?`, file)
			t.exec(`DELETE FROM games WHERE name = ? AND place = 1 AND file = ?`, s.player, file)
		}
	}
}
