package store

// This file opens parlor.db, and runs transactions on it.
//
// It has a rollback journal, since a home folder may be on NFS, where WAL is unsafe. A writer
// first takes the folder's lock, so that many of them wait in line and none has to poll.

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

const (
	databaseName  = "parlor.db"
	journalEnding = "-journal"
	schemaVersion = 1
)

// A database is an open parlor.db.
type database struct {
	*sql.DB
	file     fs.FileInfo // nil for one that is only in memory
	readOnly error       // why such a one takes no change
}

// ErrCannotWrite is a failed write whose cause SQLite does not give.
var ErrCannotWrite = errors.New("it cannot be written, as under a quota or a limit on the size of files")

var (
	errNothingKept = errors.New("nothing has been kept yet")
	errReplaced    = errors.New("the database has been replaced")
)

func (s *Store) databasePath() string { return filepath.Join(s.dir, databaseName) }

// read returns what a query finds. That is the zero value if nothing is kept, or after a warning.
func read[T any](s *Store, query func(*tx) T) (found T) {
	err := s.transact(nil, func(t *tx) { found = query(t) }, nil)
	if err == nil {
		return found
	}
	if !errors.Is(err, errNothingKept) {
		s.fail(err)
		s.unreadable = err
	}
	var none T
	return none
}

// write makes a change, and reports whether it is safe. If it is not, there is a warning.
func (s *Store) write(change func(*tx)) (safe bool) {
	err := s.transact(s.lockDatabase, change, nil)
	if err != nil {
		s.fail(err)
	}
	return err == nil
}

// A locker takes a lock.
type locker func() (unlock func(), err error)

func (s *Store) lockDatabase() (unlock func(), err error) { return s.lock(topFolder) }

// transact runs a transaction, which writes if it is given a lock. After the commit it calls
// then, if that is set, still under the lock. A damaged database is replaced, and do is called again.
func (s *Store) transact(lock locker, do func(*tx), then func() error) error {
	err := s.attempt(lock, do, then)
	if errors.Is(err, sqlite3.CORRUPT) || errors.Is(err, sqlite3.NOTADB) || isDamage(err) {
		err = s.setDatabaseAside(err)
	}
	if errors.Is(err, errReplaced) {
		s.closeDatabase()
		err = s.attempt(lock, do, then)
	}
	return s.nameDatabase(err)
}

// nameDatabase gives one of SQLite's errors the file's name, and the cause that the system gave.
func (s *Store) nameDatabase(err error) error {
	_, hasCode := errors.AsType[sqlite3.ExtendedErrorCode](err)
	_, hasMessage := errors.AsType[*sqlite3.Error](err)
	errno, hasErrno := errors.AsType[syscall.Errno](err)
	switch {
	case !hasCode && !hasMessage:
		return err
	case errors.Is(err, sqlite3.FULL):
		err = syscall.ENOSPC
	case hasErrno:
		err = errno
	case errors.Is(err, sqlite3.IOERR_WRITE):
		err = ErrCannotWrite
	}
	return textfile.Error(s.databasePath(), err)
}

func (s *Store) attempt(lock locker, do func(*tx), then func() error) error {
	writes := lock != nil
	if err := s.openDatabase(writes); err != nil {
		return err
	}
	if writes && s.db.readOnly != nil && s.isCurrent() {
		return s.db.readOnly
	}
	if writes {
		unlock, err := lock()
		if err != nil {
			return err
		}
		defer unlock()
	}
	if !s.isCurrent() {
		return errReplaced
	}
	err := inTransaction(s.db.DB, writes, func(t *tx) {
		t.fail(s.checkVersion(value[int](t, `PRAGMA user_version`)))
		if t.err == nil {
			do(t)
		}
	})
	if err != nil || then == nil {
		return err
	}
	return then()
}

// inTransaction begins IMMEDIATE if it will write, which is the driver's default.
func inTransaction(db *sql.DB, writes bool, do func(*tx)) error {
	options := sql.TxOptions{Isolation: sql.LevelSerializable, ReadOnly: !writes}
	begun, err := db.BeginTx(context.Background(), &options)
	if err != nil {
		return err
	}
	defer begun.Rollback()
	t := &tx{sql: begun, prepared: map[string]*sql.Stmt{}}
	do(t)
	if t.err != nil {
		return t.err
	}
	return begun.Commit()
}

func (s *Store) checkVersion(version int) error {
	switch {
	case version > schemaVersion:
		const newer = "schema %d was %w; this one reads schema %d, and leaves the file as it is"
		return textfile.Error(s.databasePath(), fmt.Errorf(newer, version, save.ErrNewer, schemaVersion))
	case version < schemaVersion: // it is given its name only once it is whole
		return damageError{errors.New("it has no version")}
	}
	return nil
}

// openDatabase connects, and makes the database if it must hold something.
func (s *Store) openDatabase(writes bool) error {
	if s.db != nil {
		return nil
	}
	if s.dir == "" || !exists(s.databasePath()) {
		if !writes && !s.hasDataToImport() {
			return errNothingKept
		}
		if err := s.createDatabase(); err != nil {
			return s.importToMemory(err)
		}
	}
	file, err := os.Stat(s.databasePath())
	if err != nil {
		return textfile.Error(s.databasePath(), err)
	}
	db, err := s.connect(s.databasePath(), "rw")
	if err != nil {
		db, err = s.connect(s.databasePath(), "ro")
	}
	if err == nil {
		s.db = &database{DB: db, file: file}
	}
	return err
}

// connect opens a file that exists, or ":memory:", in the mode rw or ro. It reads nothing yet.
func (s *Store) connect(path, mode string) (*sql.DB, error) {
	name := strings.ReplaceAll(url.QueryEscape(filepath.ToSlash(filepath.Clean(path))), "+", "%20")
	uri := "file:" + name + "?mode=" + mode + "&modeof=" + name // the journal is as private as the file
	db, err := driver.Open(uri, func(conn *sqlite3.Conn) error {
		conn.BusyTimeout(s.lockTimeout)
		return conn.Exec(`PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = ON`)
	})
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := db.Ping(); err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// isCurrent reports whether the open database is still the folder's.
func (s *Store) isCurrent() bool {
	now, err := os.Stat(s.databasePath())
	if s.db.file == nil {
		return err != nil
	}
	return err == nil && os.SameFile(s.db.file, now)
}

// setDatabaseAside returns errReplaced once a damaged database is out of the way.
func (s *Store) setDatabaseAside(cause error) error {
	unlock, err := s.lockDatabase()
	if err != nil {
		return textfile.Error(s.databasePath(), cause)
	}
	defer unlock()
	if s.db == nil || s.db.file == nil {
		return cause
	}
	if !s.isCurrent() { // another process was quicker
		return errReplaced
	}
	s.closeDatabase()
	aside := asideName(s.databasePath())
	os.Rename(s.databasePath()+journalEnding, aside+journalEnding) // or it would be applied to the next database
	if err := s.setAside(s.databasePath(), cause); err != nil {
		return err
	}
	return errReplaced
}

func (s *Store) closeDatabase() {
	if s.db != nil {
		s.db.Close()
		s.db = nil
	}
}
