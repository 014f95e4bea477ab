package store

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

// ErrNoGame says that there is no such game to resume, join or watch.
var ErrNoGame = errors.New("no unfinished game")

// A Resumer goes on with a stored game.
type Resumer struct {
	// Check may refuse the game, before it is taken from any other process.
	Check func(save.Game) error
	// Restore replays the game, which has stood idle so long, or returns an error if it
	// breaks the rules. Any lines that it returns are stored as the game is taken over.
	Restore func(stored save.Game, idle time.Duration) (lines string, err error)
}

// LastPlayed returns, for each kind of game that the player has left unfinished, when that last was.
func (s *Store) LastPlayed() map[string]time.Time {
	unlock := s.lockUnfinished()
	defer unlock()
	last := map[string]time.Time{}
	for _, file := range s.unfinishedFiles() {
		if changed := lastChanged(s.journalPath(file)); changed.After(last[gameOf(file)]) {
			last[gameOf(file)] = changed
		}
	}
	return last
}

// Resume takes over the player's latest unfinished game of one kind, or of AnyGame,
// and hands it to a resumer. A file that cannot be restored is set aside, and the next is tried.
func (s *Store) Resume(game string, resumer Resumer) (*Journal, error) {
	// Without the lock, a game that is taken over twice at once could be copied.
	unlock := s.lockUnfinished()
	defer unlock()
	for _, path := range s.games(s.own(unfinishedFolder), game) {
		journal, err := s.resumeFile(path, resumer)
		if !errors.Is(err, ErrNoGame) {
			return journal, err
		}
	}
	return nil, ErrNoGame
}

// ResumeID is Resume for the game with an ID, whatever its file is called by now.
func (s *Store) ResumeID(game, id string, resumer Resumer) (*Journal, error) {
	unlock := s.lockUnfinished()
	defer unlock()
	for _, path := range s.games(s.own(unfinishedFolder), game) {
		if idOf(path) == id {
			return s.resumeFile(path, resumer)
		}
	}
	return nil, ErrNoGame
}

// lockUnfinished keeps other processes from renaming the player's games, if it can.
func (s *Store) lockUnfinished() (unlock func()) {
	folder := s.own(unfinishedFolder)
	if len(s.list(folder)) == 0 {
		return func() {} // taking the lock would make the folder
	}
	unlock, err := s.lock(folder)
	if err != nil {
		return func() {}
	}
	return unlock
}

// resumeFile returns ErrNoGame for a file that is gone, or that it has set aside.
func (s *Store) resumeFile(path string, resumer Resumer) (*Journal, error) {
	stored, _, err := readGame(path)
	if err == nil {
		err = resumer.Check(stored)
	}
	if err != nil && !isDamage(err) && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	journal := s.NewJournal(gameOf(path))
	err = journal.takeOver(path)
	switch {
	case errors.Is(err, fs.ErrNotExist): // another process was quicker
		journal.Close()
		return nil, ErrNoGame
	case err != nil: // the game can still be played, though not kept
		journal.noteError(err)
	default:
		path = journal.path
	}

	err = journal.replay(path, resumer)
	if err == nil {
		return journal, nil
	}
	journal.Close()
	if !isDamage(err) {
		return nil, err
	}
	if err := s.setAside(path, err); err != nil {
		return nil, err
	}
	return nil, ErrNoGame
}

func (j *Journal) takeOver(from string) error {
	path, err := j.claimNewPath()
	if err != nil {
		return err
	}
	if err := os.Rename(from, path); err != nil {
		return textfile.Error(from, err)
	}
	os.Remove(from + ".lock")
	j.path = path
	return nil
}

// replay reads the game at path, and writes it back as a new file: one in the current
// format, without a half-written last line, and that the old owner does not have open.
func (j *Journal) replay(path string, resumer Resumer) error {
	game, content, err := readGame(path)
	if err != nil {
		return err
	}
	lines, err := resumer.Restore(game, max(time.Since(lastChanged(path)), 0))
	if err != nil {
		return damageError{err}
	}
	if j.Kept() {
		j.noteError(textfile.WriteDurably(path, content+lines, fileMode))
	}
	return nil
}
