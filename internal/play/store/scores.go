package store

// This file has the queries over results: tables, places, duels, levels and tallies.

import (
	"cmp"
	"slices"

	"parlor/internal/game"
)

// An Extent says how much of a list is wanted.
type Extent uint8

// The extents.
const (
	Short Extent = iota // the top or the latest, and the player's own
	All
)

// Top is how many rows a Short table has, beside the player's own.
const Top = 10

// A Table is the results for one game and one set of settings.
type Table struct {
	Settings string
	Scores   []Score // best first
	Duels    []Duel  // the oldest first
	Climbs   []Climb // the highest first
	HasMore  bool    // it is Short, and leaves something out
}

// A Score is one place in a table.
type Score struct {
	Place  int
	Name   string
	Date   string
	Points int
	Millis int64
}

// A Climb is the highest level that a name has beaten.
type Climb struct {
	Name  string
	Level game.Level
}

// Table returns one table.
func (s *Store) Table(game, settings string, extent Extent) Table {
	table := read(s, func(t *tx) Table { return s.table(t, findScoreTable(t, game, settings), extent) })
	table.Settings = settings
	return table
}

// otherTables is how many tables of a game a Short list has, of those that the player is not in.
const otherTables = 3

// standsIn is true of a row of score_tables in which the name ?1 has a place or a duel.
const standsIn = `(EXISTS (SELECT 1 FROM results WHERE name = ?1 AND score_table = score_tables.id AND listed)
	OR EXISTS (SELECT 1 FROM duels WHERE name = ?1 AND score_table = score_tables.id))`

// Tables returns the tables of a game that are not empty, and whether any is left out.
func (s *Store) Tables(game string, extent Extent) (tables []Table, hasMore bool) {
	tables = read(s, func(t *tx) (tables []Table) {
		others := 0
		for scan := range t.rows(`SELECT id, settings, `+standsIn+` FROM score_tables WHERE game = ?2 ORDER BY id`, s.player, game) {
			var id int
			var settings string
			var isOwn bool
			scan(&id, &settings, &isOwn)
			if extent == Short && !isOwn && others == otherTables {
				hasMore = true
				continue
			}
			table := s.table(t, id, extent)
			table.Settings = settings
			if len(table.Scores)+len(table.Duels) == 0 {
				continue
			}
			tables = append(tables, table)
			if !isOwn {
				others++
			}
		}
		return tables
	})
	slices.SortFunc(tables, func(a, b Table) int { return cmp.Compare(a.Settings, b.Settings) })
	return tables, hasMore
}

func (s *Store) table(t *tx, id int, extent Extent) (table Table) {
	if extent == All {
		table.Scores = bestScores(t, id, noLimit)
		table.Duels = duels(t, `SELECT `+duelColumns+` WHERE score_table = ? `+byOpponent, id)
		table.Climbs = climbs(table.Duels)
		return table
	}
	table.Scores = bestScores(t, id, Top+1)
	if len(table.Scores) > Top {
		table.HasMore = true
		table.Scores = append(table.Scores[:Top], s.ownBestBelowTop(t, id)...)
	}
	s.addLatestDuels(t, id, &table)
	return table
}

func bestScores(t *tx, table, most int) (scores []Score) {
	const query = `SELECT name, date, points, millis FROM results
		WHERE score_table = ? AND listed ORDER BY millis - points, rowid LIMIT ?`
	for scan := range t.rows(query, table, most) {
		score := Score{Place: len(scores) + 1}
		scan(&score.Name, &score.Date, &score.Points, &score.Millis)
		scores = append(scores, score)
	}
	return scores
}

func (s *Store) ownBestBelowTop(t *tx, table int) []Score {
	const query = `SELECT id, date, points, millis FROM results
		WHERE name = ? AND score_table = ? AND listed ORDER BY millis - points, rowid LIMIT 1`
	for scan := range t.rows(query, s.player, table) {
		var id string
		score := Score{Name: s.player}
		scan(&id, &score.Date, &score.Points, &score.Millis)
		score.Place = s.place(t, id)
		if score.Place > Top {
			return []Score{score}
		}
	}
	return nil
}

// Place returns the place of the player's game in its table, from 1, or 0 if it has none.
func (s *Store) Place(id string) int { return read(s, func(t *tx) int { return s.place(t, id) }) }

func (s *Store) place(t *tx, id string) int {
	const query = `SELECT
		(SELECT count(*) FROM results WHERE score_table = own.score_table AND listed
			AND millis - points < own.millis - own.points) +
		(SELECT count(*) FROM results WHERE score_table = own.score_table AND listed
			AND millis - points = own.millis - own.points AND rowid <= own.rowid)
		FROM results AS own WHERE id = ? AND name = ? AND listed`
	return value[int](t, query, id, s.player)
}

// HighScore returns the most points in a table, of any game but the one with this ID.
func (s *Store) HighScore(game, settings, exceptID string) int {
	const query = `SELECT points FROM results WHERE score_table = ? AND listed AND id != ? ORDER BY millis - points`
	return read(s, func(t *tx) int { return value[int](t, query, findScoreTable(t, game, settings), exceptID) })
}

// MayEnter reports whether a table exists, or the player stands in fewer than so many of its game.
func (s *Store) MayEnter(game, settings string, most int) bool {
	const own = `SELECT count(*) FROM score_tables WHERE game = ?2 AND ` + standsIn
	return !read(s, func(t *tx) (isRefused bool) {
		return findScoreTable(t, game, settings) == 0 && value[int](t, own, s.player, game) >= most
	})
}

const (
	duelColumns = `name, opponent, person, level, max(date), sum(won), sum(drawn), sum(lost) FROM duels`
	byOpponent  = `GROUP BY name, opponent, person ORDER BY min(rowid)`
	ownDuels    = `SELECT ` + duelColumns + ` WHERE name = ? AND score_table = ? ` + byOpponent
)

func duels(t *tx, query string, args ...any) (duels []Duel) {
	for scan := range t.rows(query, args...) {
		var d Duel
		scan(&d.Name, &d.Opponent.Name, &d.IsPerson, &d.Level, &d.Date, &d.Won, &d.Drawn, &d.Lost)
		duels = append(duels, d)
	}
	return duels
}

// addLatestDuels adds the player's duels, and then those of the names that played last.
func (s *Store) addLatestDuels(t *tx, id int, table *Table) {
	const lookedAt = 5 * Top
	latest := column[string](t, `SELECT name FROM duels WHERE score_table = ? ORDER BY rowid DESC LIMIT ?`, id, lookedAt)
	if len(latest) == 0 {
		return
	}
	names := []string{s.player}
	for _, name := range latest {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	var whole []Duel
	for _, name := range names {
		room := Top - len(table.Duels)
		if room == 0 {
			break
		}
		own := duels(t, ownDuels, name, id)
		whole = append(whole, own...)
		slices.SortStableFunc(own, func(a, b Duel) int { return cmp.Compare(b.Date, a.Date) })
		table.Duels = append(table.Duels, own[:min(len(own), room)]...)
	}
	table.Climbs = climbs(whole)
	table.HasMore = table.HasMore || len(table.Duels) == Top || len(latest) == lookedAt
}

// climbs says how far each name has come that has met a weakened bot.
func climbs(duels []Duel) (climbs []Climb) {
	beaten := map[string]game.Level{}
	climbers := map[string]bool{}
	for _, duel := range duels {
		if duel.Won > 0 {
			beaten[duel.Name] = max(beaten[duel.Name], duel.Level)
		}
		if duel.Level.IsWeakened() {
			climbers[duel.Name] = true
		}
	}
	for name := range climbers {
		climbs = append(climbs, Climb{Name: name, Level: beaten[name]})
	}
	slices.SortFunc(climbs, func(a, b Climb) int { return cmp.Or(cmp.Compare(b.Level, a.Level), cmp.Compare(a.Name, b.Name)) })
	return climbs
}

// HighestBeaten returns the highest level of the bot that the player has beaten in a table, or NoLevel.
func (s *Store) HighestBeaten(kind, settings string) game.Level {
	const query = `SELECT coalesce(max(level), 0) FROM duels WHERE name = ? AND score_table = ? AND won > 0`
	return read(s, func(t *tx) game.Level {
		return value[game.Level](t, query, s.player, findScoreTable(t, kind, settings))
	})
}

// A Tally counts finished games.
type Tally struct{ Played, Won int }

// Tally returns the player's count for one kind of game.
func (s *Store) Tally(game string) Tally {
	const query = `SELECT coalesce(sum(played), 0), coalesce(sum(won), 0) FROM results WHERE name = ? AND game = ?`
	return read(s, func(t *tx) (tally Tally) {
		for scan := range t.rows(query, s.player, game) {
			scan(&tally.Played, &tally.Won)
		}
		return tally
	})
}

// HasPlayed reports whether the player has finished any game of a kind.
func (s *Store) HasPlayed(game string) bool {
	const query = `SELECT 1 FROM results WHERE name = ? AND game = ? AND played > 0`
	return read(s, func(t *tx) bool { return value[bool](t, query, s.player, game) })
}
