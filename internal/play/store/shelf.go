package store

// This file reads a player's shelf: the unfinished, shared and finished games, by number.

import (
	"iter"
	"maps"
	"slices"
	"time"

	"parlor/internal/game/save"
)

// latestGames picks the last 10 unfinished and 20 finished games of each kind, with real
// games before practice. It adds the last of all, and any that others or a day's table wait for.
const latestGames = `SELECT number FROM (
		SELECT number, id, place, max(number) OVER () AS last,
			row_number() OVER (PARTITION BY game, place ORDER BY practice, changed DESC, number DESC) AS nth
		FROM games WHERE name = ?1)
	WHERE nth <= 10 OR place = 2 AND nth <= 20 OR place = 1 OR number = last OR id IN (` + openTries + `)
	ORDER BY number`

// openTries picks the daily tries of the name ?1 that have not ended.
const openTries = `SELECT id FROM tries WHERE name = ?1 AND guests IN (0, 1) AND ended = 0`

// Shelf lists the player's games in the order in which they began, and counts those that it leaves out.
func (s *Store) Shelf(extent Extent) (listings iter.Seq[Listing], earlier int) {
	s.SharedGames() // which retires the invitations that have expired
	unindexed := s.updateIndex()
	numbers := read(s, func(t *tx) []int {
		all := column[int](t, `SELECT number FROM games WHERE name = ? ORDER BY number`, s.player)
		if extent == All {
			return all
		}
		latest := column[int](t, latestGames, s.player)
		earlier = len(all) - len(latest)
		return latest
	})
	numbers = slices.AppendSeq(numbers, maps.Keys(unindexed))
	slices.Sort(numbers)
	numbers = slices.Compact(numbers)
	return func(yield func(Listing) bool) {
		for _, number := range numbers {
			if listing, found := s.readListing(number, unindexed); found && !yield(listing) {
				return
			}
		}
	}, earlier
}

// Find returns the player's game with a number, if there is one, and the highest number of all.
func (s *Store) Find(number int) (listing Listing, found bool, last int) {
	unindexed := s.updateIndex()
	listing, found = s.readListing(number, unindexed)
	last = read(s, func(t *tx) int { return lastNumber(t, s.player) })
	for number := range unindexed {
		last = max(last, number)
	}
	return listing, found, last
}

// OtherUnfinished returns the number of the player's latest unfinished game of a kind,
// apart from the one with this ID, or 0.
func (s *Store) OtherUnfinished(game, id string) (number int) {
	const query = `SELECT number FROM games INDEXED BY games_unfinished
		WHERE name = ? AND place = 0 AND game = ? AND id != ? ORDER BY changed DESC, number DESC`
	s.updateIndex()
	return read(s, func(t *tx) int { return value[int](t, query, s.player, game, id) })
}

// A gameRow is what the index has of one game.
type gameRow struct {
	found               bool
	game, file, content string
	place               Place
	changed             int64
}

func (s *Store) readListing(number int, unindexed map[int]Listing) (listing Listing, found bool) {
	if listing, found := unindexed[number]; found {
		return listing, true
	}
	const query = `SELECT game, place, file, changed, coalesce(save, '')
		FROM games LEFT JOIN finished USING (name, number) WHERE name = ? AND number = ?`
	row := read(s, func(t *tx) (row gameRow) {
		for scan := range t.rows(query, s.player, number) {
			scan(&row.game, &row.place, &row.file, &row.changed, &row.content)
			row.found = true
		}
		return row
	})
	var listings []Listing
	switch {
	case !row.found:
	case row.place == InUnfinished:
		listings = s.listGames(InUnfinished, []string{s.journalPath(row.file)})
	case row.place == InShared:
		listings = s.listGames(InShared, []string{s.sharedPath(row.file)})
		// A kill may have come before the player took the seat.
		listings = slices.DeleteFunc(listings, func(l Listing) bool { return !l.Game.Seating.HasJoined(s.player) })
	default:
		stored, _ := save.Parse(row.content) // what is damaged has no setup, and is listed as such
		stored.Game = row.game
		listings = []Listing{{Game: stored, Place: InFinished, Changed: time.UnixMilli(row.changed)}}
	}
	if len(listings) == 0 {
		return Listing{}, false
	}
	listings[0].Number = number
	return listings[0], true
}
