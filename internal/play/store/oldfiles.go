package store

// This file finds and reads the files that releases 1.0.0 to 1.2.0 kept in place of a database.

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"parlor/internal/text"
	"parlor/internal/textfile"
)

// importedFolder holds those files once they have been found. They are never deleted.
const importedFolder = "imported"

// oldName matches what they are called in the top folder, which may hold files that are not parlor's.
var oldName = text.Pattern(`^((scores|played|preferences|puzzles)-.+\.json|learner\.json|results|daily|finished)$`)

// oldFiles returns their paths by their names, wherever they are now.
func (s *Store) oldFiles() map[string]string {
	paths := map[string]string{}
	for _, path := range slices.Concat(s.list(topFolder), s.list(importedFolder)) {
		name := filepath.Base(path)
		// The first test spares most runs the time to compile the pattern.
		if !slices.Contains(currentNames, name) && oldName().MatchString(name) {
			paths[name] = path
		}
	}
	return paths
}

var currentNames = []string{"lock", unfinishedFolder, liveFolder, loginsFolder, openingFolder, sharedFolder}

// moveOldFilesAside comes before they are read, so that no step is left to do after the database is made.
func (s *Store) moveOldFilesAside() error {
	for name, path := range s.oldFiles() {
		if err := s.makeFolder(importedFolder); err != nil {
			return err
		}
		if aside := filepath.Join(s.path(importedFolder), name); aside != path {
			if err := os.Rename(path, aside); err != nil {
				return textfile.Error(path, err)
			}
		}
	}
	return nil
}

// An oldFile is one of the JSON files.
type oldFile[Data any] struct {
	Format int
	Data   Data
	// Counted holds the IDs of the latest games whose endings are in Data.
	Counted []string
}

// readOld reports false for a file that makes no sense, with a warning. One that cannot
// be read now fails the import, so that it is tried again.
func readOld[Data any](s *Store, t *tx, path string, check func(Data) error) (file oldFile[Data], ok bool) {
	content, err := textfile.Read(path)
	if err != nil && !errors.Is(err, textfile.ErrTooLarge) && !errors.Is(err, syscall.EISDIR) {
		t.fail(err)
		return file, false
	}
	if err == nil {
		err = json.Unmarshal([]byte(content), &file)
	}
	switch {
	case file.Format > 1:
		err = fmt.Errorf("its format is %d, which no release wrote", file.Format)
	case err == nil && file.Format != 1:
		err = errors.New("it gives no format")
	case err == nil && check != nil:
		err = check(file.Data)
	}
	if err != nil {
		s.warnNotImported(path, err)
	}
	return file, err == nil
}

func (s *Store) warnNotImported(path string, cause error) {
	s.warn(path, fmt.Sprintf("%s is damaged, so it is kept but not taken in: %v", path, cause))
}

// filesIn lists the files of a folder that have an ending. A folder that cannot be read fails the import.
func filesIn(t *tx, folder, ending string) (paths []string) {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		t.fail(textfile.Error(folder, err))
	}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ending) && !strings.HasPrefix(name, ".") {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

// nameIn undoes folderName.
func nameIn(escaped string) string {
	name, err := url.PathUnescape(escaped)
	if err != nil {
		return escaped
	}
	return name
}

// The contents of the files.
type (
	oldScores map[string]struct {
		Best  []oldScore
		Duels []oldDuel
	}
	oldScore struct {
		ID, Name, Date string
		Points         int
		Millis         int64
	}
	oldDuel struct {
		Name, Opponent, Date string
		Won, Drawn, Lost     int
		Last                 string // the ID of its last game, where there is no Counted
	}
	oldResult struct {
		ID, Game, Name string
		Won            bool
		Table          string
		Score          oldScore
		Duels          []oldDuel
	}
	oldTry struct {
		Game, Name, ID   string
		Ended            bool
		Result, Unranked string
		Points           int
		Millis           int64
	}
	oldPuzzles map[string]struct {
		Solved, Missed, Rating int
		Seen                   []string
		Waiting                []struct {
			Position string
			Move     int
			MissedOn string `json:"missed_on"`
		}
	}
)
