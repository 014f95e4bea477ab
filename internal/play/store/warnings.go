package store

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"parlor/internal/textfile"
)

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

// Full reports whether something was not kept because the disk is full.
func (s *Store) Full() bool { return s != nil && s.full }

// Unreadable returns why the database could not answer a query, or nil.
func (s *Store) Unreadable() error { return s.unreadable }

// warn gives one warning on each topic.
func (s *Store) warn(topic, message string) {
	if !s.warned[topic] {
		s.warned[topic] = true
		s.warnings = append(s.warnings, message)
	}
}

// fail warns, once in a run, that the data folder cannot be used.
func (s *Store) fail(err error) {
	s.noteFullDisk(err)
	s.warn("folder", fmt.Sprintf("games and scores are not being kept: %v", err))
}

func (s *Store) noteFullDisk(err error) {
	if textfile.DiskFull(err) {
		s.full = true
	}
}

// warnLeftAlone tells of a file that this release cannot read, but that is not damaged.
func (s *Store) warnLeftAlone(path string, cause error) {
	s.warn(path, fmt.Sprintf("%s is left as it is: %v", path, cause))
}

// A damageError says that a file could be read, but makes no sense.
type damageError struct{ error }

func isDamage(err error) bool {
	_, ok := errors.AsType[damageError](err)
	return ok
}

const damagedEnding = ".damaged"

// asideName returns the name that a damaged file is to have.
func asideName(path string) string {
	aside := path + damagedEnding
	for n := 2; exists(aside); n++ {
		aside = path + damagedEnding + "-" + strconv.Itoa(n)
	}
	return aside
}

// setAside renames a damaged file, so that it is neither read nor overwritten.
func (s *Store) setAside(path string, cause error) error {
	aside := asideName(path)
	if err := os.Rename(path, aside); err != nil {
		return textfile.Error(path, err)
	}
	s.warn(aside, fmt.Sprintf("a damaged file was set aside as %s: %v", aside, cause))
	return nil
}
