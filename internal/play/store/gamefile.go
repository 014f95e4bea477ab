package store

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

// A Listing is a stored game as it stood when it was listed.
type Listing struct {
	Game    save.Game
	Number  int // on the player's shelf, if it was listed from there
	Place   Place
	Changed time.Time
	path    string
}

// A Place is where a game is kept.
type Place int

// The places. The index holds their numbers.
const (
	InUnfinished Place = iota
	InShared
	InFinished
)

// listGames reads the games in some files. It warns of each that it cannot read,
// and sets the damaged ones aside.
func (s *Store) listGames(place Place, paths []string) []Listing {
	var listings []Listing
	for _, path := range paths {
		game, _, err := readGame(path)
		if err != nil {
			s.reportUnreadable(path, err)
			continue
		}
		listings = append(listings, Listing{Game: game, Place: place, Changed: lastChanged(path), path: path})
	}
	return listings
}

func (s *Store) reportUnreadable(path string, err error) {
	if isDamage(err) {
		err = s.setAside(path, err)
	}
	switch {
	case err == nil:
	case errors.Is(err, fs.ErrNotExist): // another process has just removed it
	default:
		s.warnLeftAlone(path, errors.Unwrap(err))
	}
}

// readGame returns the game in a file, and its text in the current format. An error
// begins with the file's name, unless it is a damageError.
func readGame(path string) (game save.Game, content string, err error) {
	content, err = readWholeLines(path)
	if err != nil {
		return save.Game{}, "", err
	}
	game, content, err = parseStored(path, content)
	switch {
	case errors.Is(err, save.ErrNewer):
		return save.Game{}, "", textfile.Error(path, err)
	case err != nil:
		return save.Game{}, "", damageError{err}
	}
	return game, content, nil
}

// readWholeLines returns the text of a file without any half-written last line.
func readWholeLines(path string) (string, error) {
	data, err := os.ReadFile(path)
	content := textfile.Decode(data)
	return content[:strings.LastIndexByte(content, '\n')+1], textfile.Error(path, err)
}

// idOf returns the ID of the game in a file, or "" if that cannot be read.
func idOf(path string) string {
	game, _, _ := readGame(path)
	return game.ID
}
