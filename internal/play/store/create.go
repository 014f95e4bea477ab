package store

// This file makes parlor.db, from whatever the folder holds: nothing, an old release's
// files, or the games that outlasted a damaged database.

import (
	"database/sql"
	_ "embed" // for the schema
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

//go:embed schema.sql
var schema string

// longestImport is how long to wait for another process that may be taking in a large folder.
const longestImport = 10 * time.Minute

// createDatabase fills a draft in one transaction, and only then gives it its name. So a
// kill leaves either no database or a whole one.
func (s *Store) createDatabase() error {
	wait := s.lockTimeout
	if s.hasDataToImport() {
		wait = longestImport
	}
	unlock, err := s.lockWithin(topFolder, wait)
	if err != nil {
		return err
	}
	defer unlock()
	if exists(s.databasePath()) { // another process was quicker
		return nil
	}
	if err := s.moveOldFilesAside(); err != nil {
		return err
	}
	draft := filepath.Join(s.dir, ".parlor-database")
	defer os.Remove(draft)
	if err := os.WriteFile(draft, nil, fileMode); err != nil {
		return textfile.Error(s.dir, err)
	}
	db, err := s.connect(draft, "rw")
	if err != nil {
		return err
	}
	err = s.fill(db)
	db.Close()
	if err != nil {
		return err
	}
	os.Remove(s.databasePath() + journalEnding) // that of a database which somebody has deleted
	return textfile.Error(s.databasePath(), os.Rename(draft, s.databasePath()))
}

func (s *Store) fill(db *sql.DB) error {
	// A draft that fails is thrown away, so it needs no journal.
	if _, err := db.Exec(`PRAGMA journal_mode = MEMORY`); err != nil {
		return err
	}
	return inTransaction(db, true, func(t *tx) {
		_, t.err = t.sql.Exec(schema + fmt.Sprintf("PRAGMA user_version = %d;", schemaVersion))
		s.importOldFiles(t)
		if s.hasLostDatabase() {
			loseDay(t, false, save.Today())
			loseDay(t, true, save.Today())
		}
	})
}

func (s *Store) hasLostDatabase() bool { return exists(s.databasePath() + damagedEnding) }

func (s *Store) hasDataToImport() bool {
	return s.dir != "" && (s.hasLostDatabase() || s.hasSharedFiles() || len(s.oldFiles()) > 0)
}

func (s *Store) hasSharedFiles() bool { return slices.ContainsFunc(s.list(sharedFolder), isGameFile) }

// importToMemory lets a folder be read in which no database can be made, and returns why not otherwise.
func (s *Store) importToMemory(cannotCreate error) error {
	if !s.hasDataToImport() {
		return cannotCreate
	}
	s.noteFullDisk(s.nameDatabase(cannotCreate))
	db, err := s.connect(":memory:", "rw")
	if err != nil {
		return errors.Join(cannotCreate, err)
	}
	if err := s.fill(db); err != nil {
		db.Close()
		return err
	}
	s.db = &database{DB: db, readOnly: cannotCreate}
	return nil
}
