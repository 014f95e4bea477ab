package store

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parlor/internal/textfile"
)

// The folders of the store. A game's file is named GAME-ID.txt.
const (
	unfinishedFolder = "unfinished" // with a folder for each player
	liveFolder       = "live"       // with a folder for each player
	openingFolder    = "opening"    // with a lock for each player
	sharedFolder     = "shared"
	loginsFolder     = "logins"
)

// NewID returns a name that no other game has, and that sorts by age.
func NewID() string { return fmt.Sprintf("%016x%04x", time.Now().UnixNano(), rand.N(1<<16)) }

// own returns the player's part of a folder.
func (s *Store) own(folder string) string { return filepath.Join(folder, folderName(s.player)) }

// folderName spells a player's name in characters that any file system takes,
// and keeps apart even where letter case is ignored.
func folderName(player string) string {
	var name strings.Builder
	for _, b := range []byte(player) {
		if b >= 'a' && b <= 'z' || b >= '0' && b <= '9' || b == '-' || b == '_' {
			name.WriteByte(b)
		} else {
			fmt.Fprintf(&name, "%%%02x", b)
		}
	}
	return name.String()
}

// topFolder is the data folder itself.
const topFolder = "."

func (s *Store) path(folder string) string { return filepath.Join(s.dir, folder) }

func (s *Store) makeFolder(folder string) error {
	if s.dir == "" {
		return errors.New("there is no home folder; give --data or set PARLOR_DATA")
	}
	return textfile.Error(s.dir, os.MkdirAll(s.path(folder), folderMode))
}

func (s *Store) newGamePath(folder, game string) string {
	return filepath.Join(s.path(folder), game+"-"+NewID()+".txt")
}

// gameOf cuts at the last hyphen, since a game's name may hold one but an ID does not.
func gameOf(path string) string {
	name := filepath.Base(path)
	return name[:max(strings.LastIndexByte(name, '-'), 0)]
}

// list returns the paths in a folder of the store. What cannot be listed is not there.
func (s *Store) list(folder string) []string {
	if s.dir == "" {
		return nil
	}
	entries, _ := os.ReadDir(s.path(folder))
	var paths []string
	for _, entry := range entries {
		paths = append(paths, filepath.Join(s.path(folder), entry.Name()))
	}
	return paths
}

// AnyGame stands for the name of a game where every kind will do.
const AnyGame = ""

// games lists the files of one game in a folder, or of AnyGame, the last changed first.
func (s *Store) games(folder, game string) []string {
	var paths []string
	// Going backward puts the newer first, of two that changed at the same time.
	for _, path := range slices.Backward(s.list(folder)) {
		if isGameFile(path) && (game == AnyGame || gameOf(path) == game) {
			paths = append(paths, path)
		}
	}
	sortLatestFirst(paths)
	return paths
}

func isGameFile(path string) bool { return filepath.Ext(path) == ".txt" }

func sortLatestFirst(paths []string) {
	times := map[string]time.Time{}
	for _, path := range paths {
		times[path] = lastChanged(path)
	}
	slices.SortStableFunc(paths, func(a, b string) int { return times[b].Compare(times[a]) })
}

// lastChanged returns the zero time for a file that is gone.
func lastChanged(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// appendTo adds lines to a file that exists.
func appendTo(path, lines string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	if _, err := file.WriteString(lines); err != nil {
		file.Close()
		return err
	}
	return file.Close()
}

// writeDraft writes a file that is to be renamed, and waits for the disk. A draft has a
// fixed name and is written under a lock, so kills leave no more than one.
func writeDraft(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, fileMode)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return cmp.Or(err, file.Sync(), file.Close())
}
