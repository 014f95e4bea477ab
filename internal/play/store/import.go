package store

// This file puts what old releases stored into the database.

import (
	"cmp"
	"encoding/hex"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
)

// An importer takes in one folder.
type importer struct {
	*Store
	t     *tx
	files map[string]string // as from oldFiles
	// unfinished holds when the clock of each unfinished game would have started, had it never stopped.
	unfinished map[string]time.Time
	totals     *int // how many rows have been given an ID
}

func (s *Store) importOldFiles(t *tx) {
	im := importer{Store: s, t: t, files: s.oldFiles(), unfinished: map[string]time.Time{}, totals: new(int)}
	inPlay := im.gamesInPlay()
	for _, name := range slices.Sorted(maps.Keys(im.files)) {
		path := im.files[name]
		sort, whose, _ := strings.Cut(strings.TrimSuffix(name, ".json"), "-")
		switch sort {
		case "scores":
			im.scores(path, whose)
		case "played":
			im.tallies(path, nameIn(whose))
		case "preferences":
			im.preferences(path, nameIn(whose))
		case "puzzles":
			im.puzzles(path, nameIn(whose))
		case "learner":
			im.learner(path)
		case "daily":
			im.days(path, false)
			im.days(filepath.Join(path, "guests"), true)
			im.secret(filepath.Join(path, "guests", "secret.json"))
		}
	}
	for _, path := range filesIn(t, im.files["results"], ".json") {
		im.waitingResult(path)
	}
	im.shelves(inPlay)
}

// games reads the games in a folder. It changes no file.
func (im importer) games(place Place, folder string) (listings []Listing) {
	for _, path := range filesIn(im.t, folder, ".txt") {
		stored, _, err := readGame(path)
		switch {
		case err == nil:
			listings = append(listings, Listing{Game: stored, Place: place, Changed: lastChanged(path), path: path})
		case isDamage(err) || errors.Is(err, save.ErrNewer):
			im.warnNotImported(path, err)
		case !errors.Is(err, fs.ErrNotExist): // or else it has just been resumed
			im.t.fail(err)
		}
	}
	return listings
}

// gamesInPlay indexes the shared games, and returns those and the unfinished ones by name.
func (im importer) gamesInPlay() map[string][]Listing {
	byName := map[string][]Listing{}
	for _, folder := range im.list(unfinishedFolder) {
		name := nameIn(filepath.Base(folder))
		byName[name] = im.games(InUnfinished, folder)
		for _, listing := range byName[name] {
			im.unfinished[listing.Game.ID] = listing.Changed.Add(-listing.Game.Elapsed)
		}
	}
	for _, listing := range im.games(InShared, im.path(sharedFolder)) {
		indexShared(im.t, listing)
		for _, seat := range listing.Game.Seating.Seats {
			if seat.State == save.Taken {
				byName[seat.Name] = append(byName[seat.Name], listing)
			}
		}
	}
	return byName
}

// shelves numbers each name's games.
func (im importer) shelves(inPlay map[string][]Listing) {
	finished := map[string]string{}
	for _, folder := range filesIn(im.t, im.files["finished"], "") {
		name := nameIn(filepath.Base(folder))
		finished[name] = folder
		if inPlay[name] == nil {
			inPlay[name] = []Listing{}
		}
	}
	for name, listings := range inPlay {
		listings = append(listings, im.games(InFinished, finished[name])...)
		sortByAge(listings)
		for _, listing := range listings {
			if listing.Place == InFinished {
				shelve(im.t, name, im.withTime(listing.Game, name), listing.Changed)
			} else {
				index(im.t, name, listing)
			}
		}
	}
}

// withTime gives its time to a game that release 1.1.0 finished. That stored no result
// with a game, and kept the time only in the scores.
func (im importer) withTime(stored save.Game, name string) save.Game {
	if stored.Result == "" && stored.WhyUnranked == save.Ranked {
		millis := value[int64](im.t, `SELECT millis FROM results WHERE id = ? AND name = ?`, stored.ID, name)
		stored.Elapsed = cmp.Or(time.Duration(millis)*time.Millisecond, stored.Elapsed)
	}
	return stored
}

func (im importer) preferences(path, name string) {
	if file, ok := readOld[Preferences](im.Store, im.t, path, nil); ok {
		prefer(im.t, name, file.Data)
	}
}

func (im importer) puzzles(path, name string) {
	file, ok := readOld[oldPuzzles](im.Store, im.t, path, nil)
	if !ok {
		return
	}
	for kind, old := range file.Data {
		p := PuzzleProgress{Solved: max(old.Solved, 0), Missed: max(old.Missed, 0), Rating: max(old.Rating, 0), Seen: old.Seen}
		for _, waiting := range old.Waiting {
			p.Waiting = append(p.Waiting, WaitingPuzzle(waiting))
		}
		writePuzzles(im.t, name, kind, PuzzleProgress{}, p)
	}
}

func (im importer) learner(path string) {
	file, ok := readOld(im.Store, im.t, path, game.Brain.Check)
	if !ok {
		return
	}
	writeBrain(im.t, nil, file.Data)
	for _, id := range file.Counted {
		markLearned(im.t, id)
	}
}

// days takes in the tries at the daily games. A day whose file is damaged takes no new ones.
func (im importer) days(folder string, guests bool) {
	for _, path := range filesIn(im.t, folder, ".json") {
		date, err := save.ParseDay(strings.TrimSuffix(filepath.Base(path), ".json"))
		if err != nil {
			continue
		}
		file, ok := readOld(im.Store, im.t, path, checkTries)
		if !ok {
			loseDay(im.t, guests, date)
			continue
		}
		for i, old := range file.Data {
			started, isInPlay := im.unfinished[old.ID]
			if !isInPlay {
				started = time.UnixMilli(int64(i)) // which keeps their order
			}
			putTry(im.t, Try{
				Day: im.Day(date, guests), Game: old.Game, Name: old.Name, ID: old.ID, Started: started, Shown: true,
				Ended: old.Ended, Result: old.Result, Points: old.Points, Millis: old.Millis, WhyUnranked: save.Reason(old.Unranked),
			})
		}
	}
}

func checkTries(tries []oldTry) error {
	if slices.ContainsFunc(tries, func(try oldTry) bool { return try.Game == "" || try.ID == "" }) {
		return errors.New("a try does not name its game and ID")
	}
	return nil
}

// secret takes in the host's secret. Without it, today's tries were at boards that cannot be dealt again.
func (im importer) secret(path string) {
	var bytes []byte
	decode := func(digits string) (err error) {
		bytes, err = hex.DecodeString(digits)
		if err != nil || len(bytes) != len(Secret{}) {
			return errors.New("it does not hold 32 hexadecimal digits")
		}
		return nil
	}
	if exists(path) {
		if _, ok := readOld(im.Store, im.t, path, decode); ok {
			im.t.exec(`INSERT INTO secret VALUES (1, ?)`, bytes)
			return
		}
	}
	if value[bool](im.t, `SELECT 1 FROM tries WHERE guests AND day = ?`, save.Today()) {
		loseDay(im.t, true, save.Today())
	}
}
