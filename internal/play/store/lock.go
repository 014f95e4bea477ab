package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"parlor/internal/textfile"
)

var errHeld = errors.New("another parlor holds this lock")

// lock makes a folder of the store, and waits until no other process is changing it.
// It sleeps in the system, since many processes that polled would starve the holder.
func (s *Store) lock(folder string) (unlock func(), err error) {
	return s.lockWithin(folder, s.lockTimeout)
}

func (s *Store) lockWithin(folder string, wait time.Duration) (unlock func(), err error) {
	if err := s.makeFolder(folder); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(s.path(folder), "lock"))
	if late := s.lateLocks[folder]; late != nil && late.Err() == nil {
		return nil, textfile.Error(lock.Path(), errHeld)
	}
	locked := make(chan error, 1)
	go func() { locked <- lock.Lock() }()
	select {
	case err := <-locked:
		return func() { lock.Unlock() }, textfile.Error(lock.Path(), err)
	case <-time.After(wait):
		// The wait cannot be called off, so the lock is given back when it comes.
		late, done := context.WithCancel(context.Background())
		s.lateLocks[folder] = late
		go func() {
			<-locked
			lock.Unlock()
			done()
		}()
		return nil, textfile.Error(lock.Path(), errHeld)
	}
}

// tryLock is lock for a folder that exists, but returns errHeld where that would wait.
func (s *Store) tryLock(folder string) (unlock func(), err error) {
	lock := flock.New(filepath.Join(s.path(folder), "lock"))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		return nil, errHeld
	}
	return func() { lock.Unlock() }, textfile.Error(lock.Path(), err)
}

// claim marks a game's file as being played, until release is called or the
// process ends.
func claim(path string) (release func(), err error) {
	lock := flock.New(path + ".lock")
	release = func() {
		lock.Unlock()
		os.Remove(lock.Path())
	}
	return release, lock.Lock()
}

// isClaimed reports whether a process is playing the game in a file.
func isClaimed(path string) bool {
	lock := flock.New(path+".lock", flock.SetFlag(os.O_RDONLY))
	defer lock.Unlock()
	free, err := lock.TryRLock()
	return err == nil && !free
}
