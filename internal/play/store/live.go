package store

import (
	"os"
	"path/filepath"
	"slices"

	"parlor/internal/lists"
	"parlor/internal/textfile"
)

// A Live is the copy of a game being played that watchers read. Trouble with it
// is no concern of the player's, so it gives no warnings.
type Live struct {
	path    string // empty if the copy could not be made
	release func()
}

// GoLive shows that the player is playing a game, whose text so far is given.
func (s *Store) GoLive(game, content string) *Live {
	folder := s.own(liveFolder)
	unlock, err := s.lock(folder)
	if err != nil {
		return &Live{}
	}
	defer unlock()
	live := &Live{path: s.newGamePath(folder, game)}
	live.release, err = claim(live.path)
	if err == nil {
		err = textfile.Write(live.path, content, fileMode)
	}
	if err != nil {
		live.Close()
	}
	return live
}

// Add passes more lines of the game on.
func (l *Live) Add(lines string) {
	if l.path != "" {
		appendTo(l.path, lines)
	}
}

// Close tells watchers that the player has left.
func (l *Live) Close() {
	if l.path != "" {
		os.Remove(l.path)
		l.release()
		l.path = ""
	}
}

// liveGames lists the games that a name is playing now, the last changed first.
func (s *Store) liveGames(name string) []string {
	paths := s.games(filepath.Join(liveFolder, folderName(name)), AnyGame)
	return slices.DeleteFunc(paths, func(path string) bool { return !isClaimed(path) })
}

// Playing returns the games that some logins are playing now, by player. Shared games
// are not among them.
func (s *Store) Playing(logins []Login) map[string][]string {
	playing := map[string][]string{}
	for _, login := range logins {
		if login.Whereabouts != InGame {
			continue
		}
		if paths := s.liveGames(login.Name); len(paths) > 0 {
			playing[login.Name] = lists.Map(paths, gameOf)
		}
	}
	return playing
}

// GamesAtOnce counts the games that the player is playing now. Puzzles are among them, and shared games are not.
func (s *Store) GamesAtOnce() int {
	count := len(s.liveGames(s.player))
	for _, login := range s.Logins(s.player) {
		if login.Name == s.player && login.Whereabouts == AtPuzzle {
			count++
		}
	}
	return count
}

// Watch returns the game in progress that a name last played, shared or not.
func (s *Store) Watch(name string) (*Feed, error) {
	live := s.liveGames(name)
	paths := slices.Clone(live)
	for _, listing := range s.gamesOf(name) {
		table := listing.Game.Seating
		if !table.Ended() && table.HasJoined(name) {
			paths = append(paths, listing.path)
		}
	}
	if len(paths) == 0 {
		return nil, ErrNoGame
	}
	sortLatestFirst(paths)
	if slices.Contains(live, paths[0]) {
		return openFeed(paths[0], isClaimed)
	}
	if err := s.upgradeToWatch(paths[0]); err != nil {
		return nil, err
	}
	return openFeed(paths[0], exists)
}
