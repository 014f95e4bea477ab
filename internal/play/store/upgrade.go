package store

// This file brings the games that old releases left in progress to today's form.

import (
	"os"
	"path/filepath"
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
	if err := writeDraft(draft, upgraded); err != nil {
		return textfile.Error(path, err)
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
