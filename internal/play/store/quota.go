package store

import (
	"os"
	"time"
)

// A Quota bounds what is kept of one name's games. Their results are always kept.
type Quota struct {
	Games int
	Bytes int
}

// A Dropped is a game that has made way.
type Dropped struct {
	Number     int
	Game       string
	Changed    time.Time
	IsPractice bool
}

// MakeRoom drops games until the player has room for one more: practice first, and
// then the oldest. It spares shared games, daily tries and whatever is being played.
func (s *Store) MakeRoom(quota Quota) (dropped []Dropped) {
	files := s.unfinishedFiles()
	if read(s, func(t *tx) bool { return !s.use(t, files).isOver(quota) }) || s.db == nil {
		return nil
	}
	var journals []string
	drop := func(t *tx) {
		s.indexUnfinished(t, files)
		dropped, journals = s.chooseToDrop(t, s.use(t, files), quota)
		for _, game := range dropped {
			t.exec(`DELETE FROM games WHERE name = ? AND number = ?`, s.player, game.Number)
		}
	}
	remove := func() error {
		for _, path := range journals {
			os.Remove(path) // if it stays, it is indexed again
		}
		return nil
	}
	if err := s.transact(s.lockDatabase, drop, remove); err != nil {
		s.fail(err)
		return nil
	}
	return dropped
}

// isOver reports whether so much leaves no room for another game.
func (used Quota) isOver(quota Quota) bool {
	return used.Games >= quota.Games || used.Bytes >= quota.Bytes
}

// use returns how much the player's finished games and these journals take.
func (s *Store) use(t *tx, files []string) (used Quota) {
	for scan := range t.rows(`SELECT count(*), coalesce(sum(size), 0) FROM games WHERE name = ? AND size > 0`, s.player) {
		scan(&used.Games, &used.Bytes)
	}
	for _, file := range files {
		used.Games++
		used.Bytes += sizeOf(s.journalPath(file))
	}
	return used
}

func (s *Store) chooseToDrop(t *tx, used, quota Quota) (dropped []Dropped, journals []string) {
	const query = `SELECT number, game, practice, changed, place, file, size FROM games
		WHERE name = ?1 AND place != 1 AND id NOT IN (` + openTries + `) ORDER BY practice DESC, number`
	for scan := range t.rows(query, s.player) {
		if !used.isOver(quota) {
			break
		}
		var game Dropped
		var row gameRow
		var size int
		scan(&game.Number, &game.Game, &game.IsPractice, &row.changed, &row.place, &row.file, &size)
		if row.place == InUnfinished {
			path := s.journalPath(row.file)
			if isClaimed(path) {
				continue
			}
			size = sizeOf(path)
			journals = append(journals, path)
		}
		game.Changed = time.UnixMilli(row.changed)
		dropped = append(dropped, game)
		used.Games--
		used.Bytes -= size
	}
	return dropped, journals
}

func sizeOf(path string) int {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return int(info.Size())
}
