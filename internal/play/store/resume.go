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

// A Restore replays a stored game, and returns an error if it breaks the rules.
type Restore func(save.Game) error

// Latest returns the name of the kind of game that the player left unfinished last.
// It looks only at one kind, unless game is AnyGame.
func (s *Store) Latest(game string) (name string, found bool) {
	name, _, found = s.latest(game)
	return name, found
}

// LastPlayed returns when the game that Latest finds was last changed.
func (s *Store) LastPlayed(game string) (when time.Time, found bool) {
	_, when, found = s.latest(game)
	return when, found
}

func (s *Store) latest(game string) (name string, changed time.Time, found bool) {
	unlock := s.lockUnfinished()
	defer unlock()
	paths := s.games(s.own(unfinishedFolder), game)
	if len(paths) == 0 {
		return "", time.Time{}, false
	}
	return gameOf(paths[0]), lastChanged(paths[0]), true
}

// Resume takes over the player's latest unfinished game of one kind, or of AnyGame,
// and hands it to restore. A file that restore refuses is set aside, and the next is tried.
func (s *Store) Resume(game string, restore Restore) (*Journal, error) {
	// Without the lock, a game that is taken over twice at once could be copied.
	unlock := s.lockUnfinished()
	defer unlock()
	for _, path := range s.games(s.own(unfinishedFolder), game) {
		journal, err := s.resumeFile(path, restore)
		if !errors.Is(err, ErrNoGame) {
			return journal, err
		}
	}
	return nil, ErrNoGame
}

// ResumeListed is Resume for one game of the shelf.
func (s *Store) ResumeListed(listing Listing, restore Restore) (*Journal, error) {
	unlock := s.lockUnfinished()
	defer unlock()
	return s.resumeFile(listing.path, restore)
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
func (s *Store) resumeFile(path string, restore Restore) (*Journal, error) {
	if _, err := readBeforeMoves(path); errors.Is(err, save.ErrNewer) {
		return nil, textfile.Error(path, err)
	}
	journal := s.NewJournal(gameOf(path))
	journal.Idle = time.Since(lastChanged(path))
	err := journal.takeOver(path)
	switch {
	case errors.Is(err, fs.ErrNotExist): // another process was quicker
		journal.Close()
		return nil, ErrNoGame
	case err != nil: // the game can still be played, though not kept
		journal.noteError(err)
	default:
		path = journal.path
	}

	err = journal.replay(path, restore)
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
func (j *Journal) replay(path string, restore Restore) error {
	game, content, err := readGame(path)
	if err != nil {
		return err
	}
	if err := restore(game); err != nil {
		return damageError{err}
	}
	if j.Kept() {
		j.noteError(textfile.WriteDurably(path, content, fileMode))
	}
	return nil
}
