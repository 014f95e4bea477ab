package store

import (
	"os"
	"path/filepath"
	"strings"

	"parlor/internal/text"
)

// Tidy clears away the drafts, locks and live games that killed processes left.
func (s *Store) Tidy() {
	s.tidy(topFolder)
	s.tidy(s.own(unfinishedFolder))
	s.tidy(s.own(liveFolder))
	s.tidy(loginsFolder)
}

func (s *Store) tidy(folder string) {
	if len(s.leftovers(folder)) == 0 {
		return
	}
	// Drafts are written under the lock, so any that outlasts the wait is dead.
	unlock, err := s.lock(folder)
	if err != nil {
		return
	}
	defer unlock()
	for _, path := range s.leftovers(folder) {
		os.Remove(path)
	}
}

func (s *Store) leftovers(folder string) []string {
	var paths []string
	for _, path := range s.list(folder) {
		if isDraft(path) {
			paths = append(paths, path)
		}
		isClaim := strings.HasSuffix(path, ".txt.lock") || folder == loginsFolder && filepath.Ext(path) == ".lock"
		// The top folder holds no games, and may hold files that are not parlor's.
		if folder == topFolder || !isClaim {
			continue
		}
		game := strings.TrimSuffix(path, ".lock")
		if isClaimed(game) {
			continue
		}
		paths = append(paths, path)
		if folder == s.own(liveFolder) {
			paths = append(paths, game)
		}
	}
	return paths
}

// draftName matches what any release calls a file that is being written.
var draftName = text.Pattern(`^\.(parlor-[0-9a-z]+|.+\.(json|txt)[0-9]+)$`)

func isDraft(path string) bool {
	name := filepath.Base(path)
	// The first test spares most runs the time to compile the pattern.
	return strings.HasPrefix(name, ".") && draftName().MatchString(name)
}
