package store

// This file brings what old releases stored to today's form.

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

// parseStored returns the game that a file holds, and its text in the current format.
// A game without an ID, such as a save that was copied in, takes the one in its file's name.
func parseStored(path, content string) (game save.Game, upgraded string, err error) {
	upgraded, err = save.Upgrade(content)
	if err != nil {
		return save.Game{}, "", err
	}
	game, err = save.Parse(upgraded)
	if err == nil && game.ID == "" {
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		game.ID = strings.TrimPrefix(name, gameOf(path)+"-")
		upgraded += save.IDLine(game.ID)
	}
	return game, upgraded, err
}

// upgradeShared rewrites a shared game in the current format, unless it is in that already.
// It must come before the game is followed, since a Feed counts bytes. The folder must be locked.
func upgradeShared(path string) error {
	content, err := readWholeLines(path)
	if err != nil {
		return err
	}
	upgraded, err := save.Upgrade(content)
	if err != nil || upgraded == content {
		return textfile.Error(path, err)
	}
	draft := filepath.Join(filepath.Dir(path), ".parlor-upgrade")
	defer os.Remove(draft)
	if err := textfile.WriteDurably(draft, upgraded, fileMode); err != nil {
		return err
	}
	// The file's time says when the game can be claimed.
	if err := os.Chtimes(draft, time.Time{}, lastChanged(path)); err != nil {
		return textfile.Error(draft, err)
	}
	return textfile.Error(path, os.Rename(draft, path))
}

// upgradeToWatch is upgradeShared for a watcher, who waits for the lock only if there is need.
func (s *Store) upgradeToWatch(path string) error {
	content, err := readWholeLines(path)
	if upgraded, _ := save.Upgrade(content); upgraded == content {
		return err
	}
	unlock, err := s.lock(sharedFolder)
	if err != nil {
		return err
	}
	defer unlock()
	return upgradeShared(path)
}

// restoreTimes gives their times to the games that release 1.1.0 finished. It stored
// no result with a game, and kept the time only in the scores.
func (s *Store) restoreTimes(finished []Listing) {
	for i := range finished {
		game := &finished[i].Game
		if game.Result != "" || game.WhyUnranked != save.Ranked {
			continue
		}
		for _, table := range s.Scores(game.Game) {
			if place := table.Place(game.ID); place > 0 {
				game.Elapsed = time.Duration(table.Best[place-1].Millis) * time.Millisecond
			}
		}
	}
}

// withLastGames adds to the IDs that a JSON file has counted. Release 1.1.0 kept no
// such list, but noted in each duel the last game that it held.
func withLastGames(counted []string, content string) []string {
	var scores struct {
		Data map[string]struct{ Duels []struct{ Last string } }
	}
	if !strings.Contains(content, `"last"`) || json.Unmarshal([]byte(content), &scores) != nil {
		return counted
	}
	for _, table := range scores.Data {
		for _, duel := range table.Duels {
			if duel.Last != "" && !slices.Contains(counted, duel.Last) {
				counted = slices.Insert(counted, 0, duel.Last) // as the oldest
			}
		}
	}
	return counted
}
