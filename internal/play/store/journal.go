package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"parlor/internal/textfile"
)

// A Journal is the file of one unfinished game.
//
// Another process takes the game over by renaming the file. The old owner looks
// for the name after each write: if it is still there, the taker will read that
// write; if not, it stops. So neither ever waits for the other.
type Journal struct {
	store   *Store
	game    string
	path    string // empty while there is no file
	release func() // gives up the claim that keeps the file from making way
	state   journalState
}

type journalState uint8

const (
	writing journalState = iota
	failed
	takenOver
)

// NewJournal returns the journal of a new game. It has no file until Create is called.
func (s *Store) NewJournal(game string) *Journal { return &Journal{store: s, game: game} }

// TakenOver reports whether another process has resumed the game.
func (j *Journal) TakenOver() bool { return j.state == takenOver }

// Kept reports whether the game can be resumed from this journal.
func (j *Journal) Kept() bool { return j.state == writing && j.path != "" }

// NeedsFile reports whether the journal has no file, and could have one.
func (j *Journal) NeedsFile() bool { return j.state == writing && j.path == "" }

// Create makes the file of a journal that NeedsFile, from the text of the whole game.
func (j *Journal) Create(content string) { j.noteError(j.create(content)) }

// Append adds lines to the file, if the journal is Kept.
func (j *Journal) Append(lines string) {
	if j.Kept() {
		j.noteError(j.append(lines))
	}
}

// Remove deletes the file of a game that has ended. The journal then NeedsFile again.
func (j *Journal) Remove() {
	if j.path != "" && j.state != takenOver {
		j.noteError(os.Remove(j.path))
	}
	j.Close()
	j.path = ""
}

// Close leaves the file for a later run.
func (j *Journal) Close() {
	if j.release != nil {
		j.release()
		j.release = nil
	}
}

// noteError stops the journal after an error, with a warning.
func (j *Journal) noteError(err error) {
	if err == nil {
		return
	}
	renamed := errors.Is(err, fs.ErrNotExist) && j.path != "" && exists(filepath.Dir(j.path))
	if renamed {
		j.state = takenOver
		j.store.warn(j.path, "this game was resumed elsewhere, so moves made here are no longer kept")
	} else {
		j.state = failed
		j.store.fail(err)
	}
}

// claimNewPath returns a new name for the file. The folder must be locked.
func (j *Journal) claimNewPath() (path string, err error) {
	path = j.store.newGamePath(j.store.own(unfinishedFolder), j.game)
	j.release, err = claim(path)
	return path, textfile.Error(filepath.Dir(path), err)
}

func (j *Journal) create(content string) error {
	folder := j.store.own(unfinishedFolder)
	unlock, err := j.store.lock(folder)
	if err != nil {
		return err
	}
	defer unlock()
	path, err := j.claimNewPath()
	if err != nil {
		return err
	}
	if err := textfile.Write(path, content, fileMode); err != nil {
		return err
	}
	j.path = path
	return nil
}

func (j *Journal) append(lines string) error {
	if err := appendTo(j.path, lines); err != nil {
		return textfile.Error(j.path, err)
	}
	_, err := os.Lstat(j.path) // it fails if the game has been taken over meanwhile
	return textfile.Error(j.path, err)
}
