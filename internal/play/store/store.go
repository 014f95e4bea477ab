// Package store keeps what outlives a run: the moves of games in progress in text files,
// and all else in one SQLite database.
//
// Trouble with the data folder never stops a game. It becomes a warning.
package store

import (
	"context"
	"path/filepath"
	"runtime"
	"time"
)

// Data is readable by its owner alone.
const (
	folderMode = 0o700
	fileMode   = 0o600
)

// A Store is the data folder, as one player uses it.
type Store struct {
	dir    string // empty if there is no place for it
	player string

	// lockTimeout is how long to wait for another process to give up a lock.
	lockTimeout time.Duration
	// lateLocks has an entry for each folder whose lock did not come in time. A
	// stopped process may hold a lock for ever, so it is waited for only once. The
	// context is done when that lock has become free, and may be asked for again.
	lateLocks map[string]context.Context

	db    *database // nil until it is needed
	login loginFile // the zero value while the player is not logged in

	warnings   []string
	warned     map[string]bool // by topic
	full       bool
	unreadable error // why a query could not be answered
}

// Open returns the store in dir, or in the usual place if dir is empty. Nothing
// is made until there is something to keep.
func Open(dir, player string, getenv func(string) string) *Store {
	if dir == "" {
		dir = DefaultDir(getenv)
	}
	return &Store{
		dir:         dir,
		player:      player,
		lockTimeout: 30 * time.Second,
		lateLocks:   map[string]context.Context{},
		warned:      map[string]bool{},
	}
}

// DefaultDir returns the usual place of the data folder, or "" if there is none.
func DefaultDir(getenv func(string) string) string {
	home := getenv("HOME")
	switch {
	case getenv("PARLOR_DATA") != "":
		return getenv("PARLOR_DATA")
	case filepath.IsAbs(getenv("XDG_DATA_HOME")):
		return filepath.Join(getenv("XDG_DATA_HOME"), "parlor")
	case runtime.GOOS == "windows" && getenv("LocalAppData") != "":
		return filepath.Join(getenv("LocalAppData"), "parlor")
	case home == "":
		return ""
	case runtime.GOOS == "darwin":
		return filepath.Join(home, "Library", "Application Support", "parlor")
	default:
		return filepath.Join(home, ".local", "share", "parlor")
	}
}

// Player returns the name that games and scores are kept under.
func (s *Store) Player() string { return s.player }

// Close logs the player out, and lets go of the database. A nil store does nothing.
func (s *Store) Close() {
	if s != nil {
		s.LogOut()
		s.closeDatabase()
	}
}
