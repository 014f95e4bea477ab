// Package store keeps what outlives a run: unfinished games, high scores and
// what computer players have learned.
//
// Trouble with the data folder never stops a game. It becomes a warning.
package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"parlor/internal/textfile"
)

// Data is readable by its owner alone.
const (
	folderMode = 0o700
	fileMode   = 0o600
)

// A Store is the data folder, as one player uses it.
type Store struct {
	dir       string // empty if there is no place for it
	player    string
	patience  time.Duration              // with a lock
	lateWaits map[string]context.Context // by folder; each is done when a lock that outlasted patience is free
	warnings  []string
	warned    map[string]bool
	full      bool
}

// Open returns the store in dir, or in the usual place if dir is empty. Nothing
// is made until there is something to keep.
func Open(dir, player string, getenv func(string) string) *Store {
	if dir == "" {
		dir = DefaultDir(getenv)
	}
	return &Store{dir: dir, player: player, patience: 10 * time.Second, lateWaits: map[string]context.Context{}, warned: map[string]bool{}}
}

// DefaultDir returns the data folder that the environment names, or "" if it names none.
func DefaultDir(getenv func(string) string) string {
	switch home := getenv("HOME"); {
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

// Warnings returns those that have come up since it was last called. They are
// not yet safe to show. A nil store has none.
func (s *Store) Warnings() []string {
	if s == nil {
		return nil
	}
	warnings := s.warnings
	s.warnings = nil
	return warnings
}

// warn gives one warning on each topic.
func (s *Store) warn(topic, message string) {
	if !s.warned[topic] {
		s.warned[topic] = true
		s.warnings = append(s.warnings, message)
	}
}

// fail warns, once in a run, that the data folder cannot be used.
func (s *Store) fail(err error) {
	s.full = s.full || textfile.DiskFull(err)
	s.warn("folder", fmt.Sprintf("games and scores are not being kept: %v", err))
}

// Full reports whether something was not kept because the disk is full.
func (s *Store) Full() bool { return s != nil && s.full }

// folder makes a folder of the store.
func (s *Store) folder(names ...string) (string, error) {
	if s.dir == "" {
		return "", errors.New("there is no home folder; give --data or set PARLOR_DATA")
	}
	dir := filepath.Join(s.dir, filepath.Join(names...))
	return dir, textfile.Error(s.dir, os.MkdirAll(dir, folderMode))
}

// setAside renames a damaged file, so that it is neither read nor overwritten.
func (s *Store) setAside(path string, cause error) error {
	aside := path + ".damaged"
	for n := 2; exists(aside); n++ {
		aside = path + ".damaged-" + strconv.Itoa(n)
	}
	if err := os.Rename(path, aside); err != nil {
		return textfile.Error(path, err)
	}
	s.warn(aside, fmt.Sprintf("a damaged file was set aside as %s: %v", aside, cause))
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
