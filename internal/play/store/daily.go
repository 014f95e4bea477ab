package store

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"parlor/internal/game/save"
)

// Dailies is the part of the store that holds the tries at the daily games.
type Dailies struct {
	store  *Store
	folder string
}

// Dailies returns the tries at the public daily games or, for guests, at this host's
// secret ones. Those are other games, so they have other tables.
func (s *Store) Dailies(forGuests bool) Dailies {
	if forGuests {
		return Dailies{store: s, folder: guestsDailyFolder}
	}
	return Dailies{store: s, folder: dailyFolder}
}

// A Try is one name's first try at one of a day's games.
type Try struct {
	Game  string `json:"game"`
	Name  string `json:"name"`
	ID    string `json:"id"` // of the stored game
	Ended bool   `json:"ended"`

	// The rest is set when it ends.
	Result      string      `json:"result,omitempty"`
	Points      int         `json:"points,omitempty"`
	Millis      int64       `json:"millis,omitempty"`
	WhyUnranked save.Reason `json:"unranked,omitempty"`
}

// IsRanked reports whether the try has a place in the day's table.
func (t Try) IsRanked() bool { return t.Ended && t.WhyUnranked == save.Ranked }

// Tries holds all the tries of one day.
type Tries []Try

// Check implements Document.
func (t Tries) Check() error {
	for _, try := range t {
		if try.Game == "" || try.ID == "" {
			return errors.New("a try does not name its game and ID")
		}
	}
	return nil
}

// Find returns a name's try at a game, or nil.
func (t Tries) Find(game, name string) *Try {
	for i := range t {
		if t[i].Game == game && t[i].Name == name {
			return &t[i]
		}
	}
	return nil
}

// Place returns the place of a ranked try in its game's table, from 1. Equal tries share one.
func (t Tries) Place(try Try) int {
	place := 1
	for _, other := range t.Ranked(try.Game) {
		if bestTryFirst(other, try) < 0 {
			place++
		}
	}
	return place
}

// At returns the tries at one game: the ranked ones, best first, and then the others.
func (t Tries) At(game string) Tries {
	var ranked, others Tries
	for _, try := range t {
		switch {
		case try.Game != game:
		case try.IsRanked():
			ranked = append(ranked, try)
		default:
			others = append(others, try)
		}
	}
	slices.SortStableFunc(ranked, bestTryFirst)
	return append(ranked, others...)
}

// Ranked returns the table of one game, best first.
func (t Tries) Ranked(game string) Tries {
	return slices.DeleteFunc(t.At(game), func(try Try) bool { return !try.IsRanked() })
}

func bestTryFirst(a, b Try) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Millis, b.Millis))
}

func (d Dailies) file(day save.Day) string { return filepath.Join(d.folder, string(day)+".json") }

// Tries returns the tries of a day.
func (d Dailies) Tries(day save.Day) Tries { return Read[Tries](d.store, d.file(day)) }

// Put stores a try, unless the name's try at that game has ended already. It reports
// whether the day now holds this try or that one.
func (d Dailies) Put(day save.Day, try Try) (safe bool) {
	err := rewriteIn(d.store, d.folder, d.file(day), func(file *jsonFile[Tries]) bool {
		stored := file.Data.Find(try.Game, try.Name)
		switch {
		case stored == nil:
			file.Data = append(file.Data, try)
		case stored.Ended:
			return false
		default:
			*stored = try
		}
		return true
	})
	if err != nil {
		d.store.fail(err)
	}
	return err == nil
}

// LockOpening keeps the player's other logins from opening a daily game until unlock is called.
func (d Dailies) LockOpening() (unlock func(), err error) {
	return d.store.lock(d.store.own(filepath.Join(d.folder, "names")))
}

// Streak counts the days in a row on which the player has ended a daily game, up to
// this day. A day that has not been played yet does not break it.
func (d Dailies) Streak(day save.Day) int {
	if !d.playedOn(day) {
		day = day.Previous()
	}
	streak := 0
	for d.playedOn(day) {
		streak++
		day = day.Previous()
	}
	return streak
}

func (d Dailies) playedOn(day save.Day) bool {
	return slices.ContainsFunc(d.Tries(day), func(try Try) bool { return try.Name == d.store.player && try.Ended })
}
