package store

import (
	"crypto/rand"
	"errors"
	"time"

	"parlor/internal/game/save"
)

// A Day is one day's daily games: the public ones or, for guests, this host's secret ones.
type Day struct {
	store  *Store
	guests bool
	date   save.Day
}

// Day returns the games of a day.
func (s *Store) Day(date save.Day, forGuests bool) Day {
	return Day{store: s, guests: forGuests, date: date}
}

// Date returns which day it is.
func (d Day) Date() save.Day { return d.date }

// A Try is one name's first try at one of a day's games.
type Try struct {
	Day     Day
	Game    string
	Name    string
	ID      string // of the stored game
	Started time.Time
	Shown   bool // its board may have been seen
	Ended   bool

	// The rest is set when it ends.
	Result      string
	Picture     string // of how it went; 1.2.0 drew none
	Points      int
	Millis      int64
	WhyUnranked save.Reason
	Place       int // as it was read, from 1; 0 if it is not ranked. Equal tries share one.
}

// IsRanked reports whether the try has a place in the day's table.
func (t Try) IsRanked() bool { return t.Ended && t.WhyUnranked == save.Ranked }

const (
	atGame     = ` FROM tries WHERE guests = ? AND day = ? AND game = ? `
	isRanked   = `ended AND unranked = ''`
	selectTry  = `SELECT name, id, started, shown, ended, result, points, millis, unranked, picture` + atGame
	bestFirst  = `ORDER BY points DESC, millis, started LIMIT ?`
	firstBegun = `ORDER BY started LIMIT ?`
)

func (d Day) tries(t *tx, game, rest string, arg any) (tries []Try) {
	for scan := range t.rows(selectTry+rest, d.guests, d.date, game, arg) {
		try := Try{Day: d, Game: game}
		var started int64
		scan(&try.Name, &try.ID, &started, &try.Shown, &try.Ended,
			&try.Result, &try.Points, &try.Millis, &try.WhyUnranked, &try.Picture)
		try.Started = time.UnixMilli(started)
		tries = append(tries, try)
	}
	return tries
}

// Try returns the player's try at a game, without its place, or nil.
func (d Day) Try(game string) *Try { return read(d.store, func(t *tx) *Try { return d.own(t, game) }) }

func (d Day) own(t *tx, game string) *Try {
	for _, try := range d.tries(t, game, `AND name = ?`, d.store.player) {
		return &try
	}
	return nil
}

// A DayTable is the tries at one game: the ranked ones, best first, and then the others.
type DayTable struct {
	Tries  []Try
	Own    *Try // the player's, which is among them; nil if there is none
	Count  int  // of all that there are
	Ranked int  // of those with a place
}

// Table returns the tries at one game.
func (d Day) Table(game string, extent Extent) DayTable {
	return read(d.store, func(t *tx) (table DayTable) {
		table.Count = value[int](t, `SELECT count(*)`+atGame, d.guests, d.date, game)
		table.Ranked = value[int](t, `SELECT count(*)`+atGame+`AND `+isRanked, d.guests, d.date, game)
		shown := table.Count
		if extent == Short {
			shown = min(shown, Top)
		}
		table.Tries = d.tries(t, game, `AND `+isRanked+` `+bestFirst, shown)
		numberPlaces(table.Tries)
		table.Tries = append(table.Tries, d.tries(t, game, `AND NOT (`+isRanked+`) `+firstBegun, shown-len(table.Tries))...)
		d.addOwn(t, game, &table)
		return table
	})
}

func numberPlaces(ranked []Try) {
	for i := range ranked {
		ranked[i].Place = i + 1
		if i > 0 && ranked[i].Points == ranked[i-1].Points && ranked[i].Millis == ranked[i-1].Millis {
			ranked[i].Place = ranked[i-1].Place
		}
	}
}

func (d Day) addOwn(t *tx, game string, table *DayTable) {
	for _, try := range table.Tries {
		if try.Name == d.store.player {
			table.Own = &try
			return
		}
	}
	table.Own = d.own(t, game)
	if table.Own == nil {
		return
	}
	if own := table.Own; own.IsRanked() {
		const better = `SELECT count(*)` + atGame + `AND ` + isRanked + ` AND points >= ?4 AND (points > ?4 OR millis < ?5)`
		own.Place = 1 + value[int](t, better, d.guests, d.date, game, own.Points, own.Millis)
	}
	table.Tries = append(table.Tries, *table.Own)
}

// HighScore returns the most points of any ranked try at a game.
func (d Day) HighScore(game string) int {
	const query = `SELECT coalesce(max(points), 0)` + atGame + `AND ` + isRanked
	return read(d.store, func(t *tx) int { return value[int](t, query, d.guests, d.date, game) })
}

// Played counts the games at which the player's try has ended.
func (d Day) Played() int {
	const query = `SELECT count(*) FROM tries WHERE name = ? AND guests = ? AND ended = 1 AND day = ?`
	return read(d.store, func(t *tx) int { return value[int](t, query, d.store.player, d.guests, d.date) })
}

// Streak counts the days in a row on which the player has ended a daily game, up to
// this day. A day that has not been played yet does not break it.
func (d Day) Streak() int {
	const query = `SELECT DISTINCT day FROM tries WHERE name = ? AND guests = ? AND ended = 1 AND day <= ? ORDER BY day DESC`
	return read(d.store, func(t *tx) (streak int) {
		next := d.date.Previous()
		for scan := range t.rows(query, d.store.player, d.guests, d.date) {
			var day string
			scan(&day)
			if save.Day(day) < next {
				break
			}
			streak++
			next = save.Day(day).Previous()
		}
		return streak
	})
}

// IsLost reports whether damage has taken the day's tries or boards, so that no new try can be ranked.
func (d Day) IsLost() bool { return read(d.store, d.isLost) }

func (d Day) isLost(t *tx) bool {
	return value[bool](t, `SELECT 1 FROM lost_days WHERE guests = ? AND day = ?`, d.guests, d.date)
}

func loseDay(t *tx, guests bool, day save.Day) {
	t.exec(`INSERT OR IGNORE INTO lost_days VALUES (?, ?)`, guests, day)
}

// Begin stores the player's try, or notes that it has been shown. It reports whether that is safe.
func (d Day) Begin(try Try) (safe bool) {
	isLost := false // the database may be replaced at any moment
	safe = d.store.write(func(t *tx) {
		isLost = d.isLost(t) && d.own(t, try.Game) == nil
		if !isLost {
			putTry(t, try)
		}
	})
	return safe && !isLost
}

// Abandon ends a try whose game is gone, and reports whether that is safe.
func (d Day) Abandon(try Try) (safe bool) { return d.store.write(func(t *tx) { endTry(t, try) }) }

func putTry(t *tx, try Try) {
	t.exec(`INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET started = excluded.started, shown = excluded.shown WHERE NOT shown`,
		try.Day.guests, try.Day.date, try.Game, try.Name, try.ID, try.Started.UnixMilli(),
		try.Shown, try.Ended, try.Result, try.Points, try.Millis, try.WhyUnranked, try.Picture)
}

// endTry keeps only the first ending of a try.
func endTry(t *tx, try Try) {
	t.exec(`UPDATE tries SET ended = 1, result = ?, points = ?, millis = ?, unranked = ?, picture = ?
		WHERE guests = ? AND day = ? AND game = ? AND name = ? AND id = ? AND NOT ended`,
		try.Result, try.Points, try.Millis, try.WhyUnranked, try.Picture,
		try.Day.guests, try.Day.date, try.Game, try.Name, try.ID)
}

// LockOpening keeps the player's other logins from opening a daily game until unlock is called.
func (s *Store) LockOpening() (unlock func(), err error) { return s.lock(s.own(openingFolder)) }

// A Secret is what a host's daily games come from. The public games come from the zero Secret.
type Secret [16]byte

// Secret returns the host's secret, and makes it the first time.
func (s *Store) Secret() (Secret, error) {
	const query = `SELECT bytes FROM secret`
	bytes := read(s, func(t *tx) []byte { return value[[]byte](t, query) })
	if bytes == nil {
		var fresh Secret
		rand.Read(fresh[:])
		err := s.transact(s.lockDatabase, func(t *tx) {
			t.exec(`INSERT OR IGNORE INTO secret VALUES (1, ?)`, fresh[:])
			bytes = value[[]byte](t, query)
		}, nil)
		if err != nil {
			return Secret{}, err
		}
	}
	if len(bytes) != len(Secret{}) {
		return Secret{}, errors.New("this host's secret for the daily games is damaged")
	}
	return Secret(bytes), nil
}
