package store

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A Whereabouts says where in parlor a process is: one of these, or at a shared game.
type Whereabouts string

// The whereabouts, beside those of shared games.
const (
	AtMenu   Whereabouts = "menu"
	InGame   Whereabouts = "game"
	Watching Whereabouts = "watching"
	AtPuzzle Whereabouts = "puzzle"
)

// whereaboutsOf returns the whereabouts of those who have a shared game's file open.
func whereaboutsOf(path string) Whereabouts {
	return Whereabouts(folderName(strings.TrimSuffix(filepath.Base(path), ".txt")))
}

// sharedFile undoes whereaboutsOf.
func (w Whereabouts) sharedFile() (file string, isShared bool) {
	return filepath.Base(nameIn(string(w))) + ".txt", strings.Contains(string(w), "-")
}

// A Login is a process that somebody is using now.
type Login struct {
	Name        string
	Whereabouts Whereabouts
	Since       time.Time // when it came there
	Own         bool      // it is this process
}

// A loginFile is an empty file, named NAME.WHEREABOUTS.ID.lock, that a process holds
// locked. However the process ends, the system lets go of the lock.
type loginFile struct {
	path        string // without its ending
	whereabouts Whereabouts
	release     func()
}

// GoTo shows others that the player is logged in, and where. Trouble with that is no
// concern of the player's, so it gives no warnings. A nil store does nothing.
func (s *Store) GoTo(whereabouts Whereabouts) {
	if s == nil || s.login.whereabouts == whereabouts {
		return
	}
	// The lock keeps Tidy from removing a file that is about to be claimed.
	unlock, err := s.lock(loginsFolder)
	if err != nil {
		return
	}
	defer unlock()
	name := folderName(s.player) + "." + string(whereabouts) + "." + NewID()
	path := filepath.Join(s.path(loginsFolder), name)
	release, err := claim(path)
	if err != nil {
		return
	}
	s.LogOut() // only now, so that the player never seems to have left
	s.login = loginFile{path: path, whereabouts: whereabouts, release: release}
}

// LogOut undoes GoTo.
func (s *Store) LogOut() {
	if s != nil && s.login.release != nil {
		s.login.release()
		s.login = loginFile{}
	}
}

// Logins lists the processes of some names or, if none is given, of everybody. Letter
// case is ignored in choosing them.
func (s *Store) Logins(names ...string) []Login {
	paths := s.list(loginsFolder)
	logins := s.readLogins(paths, names)
	// Somebody who went elsewhere meanwhile was not found in the old file.
	if again := s.list(loginsFolder); !slices.Equal(again, paths) {
		return s.readLogins(again, names)
	}
	return logins
}

func (s *Store) readLogins(paths, names []string) []Login {
	var logins []Login
	for _, path := range paths {
		path = strings.TrimSuffix(path, ".lock")
		parts := strings.Split(filepath.Base(path), ".")
		name, err := url.PathUnescape(parts[0])
		if len(parts) != 3 || err != nil {
			continue
		}
		isWanted := slices.ContainsFunc(names, func(wanted string) bool { return strings.EqualFold(wanted, name) })
		if (isWanted || len(names) == 0) && isClaimed(path) {
			logins = append(logins, Login{
				Name:        name,
				Whereabouts: Whereabouts(parts[1]),
				Since:       lastChanged(path + ".lock"),
				Own:         path == s.login.path,
			})
		}
	}
	return logins
}

// IsAt reports whether the person with this name is at some whereabouts.
func IsAt(logins []Login, name string, whereabouts Whereabouts) bool {
	return slices.ContainsFunc(logins, func(l Login) bool { return l.Name == name && l.Whereabouts == whereabouts })
}
