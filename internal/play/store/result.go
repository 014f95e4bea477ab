package store

import (
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
)

// An Ending is all that is stored when a game ends.
type Ending struct {
	Saved save.Game
	// Results has one for each person, and none for an ending that does not count.
	Results []Result
	Duels   []Duel
	// ScoreTable names the table of a ranked game. Only then do its scores and duels count.
	ScoreTable *string
	// MostPlaces is how many a name may hold in that table; 0 for any number.
	MostPlaces int
	// Try is set if the game is a first try at a daily game.
	Try *Try
}

// A Result is what a game came to for one person: a win or not, and perhaps points or a time.
type Result struct {
	Name   string
	Won    bool
	Points int
	Millis int64
}

// A Duel is one person's record against one opponent.
type Duel struct {
	Name string
	Opponent
	Date             string // of the last game
	Won, Drawn, Lost int
}

// An Opponent is a person or a computer player.
type Opponent struct {
	Name     string
	IsPerson bool
	Level    game.Level // if it is the player called bot
}

// BotAt returns the player called bot, at a level.
func BotAt(level game.Level) Opponent {
	return Opponent{Name: level.Opponent(), Level: level}
}

// Today returns the local date, as results have it.
func Today() string { return time.Now().Format(time.DateOnly) }

// End stores an ending in one step, and reports whether it is safe. To store it again changes nothing.
func (s *Store) End(ending Ending) (safe bool) {
	files := s.unfinishedFiles()
	return s.write(func(t *tx) {
		s.indexUnfinished(t, files)
		var table *int
		if ending.ScoreTable != nil {
			table = new(addScoreTable(t, ending.Saved.Game, *ending.ScoreTable))
		}
		for _, result := range ending.Results {
			addResult(t, ending, result, table)
			shelve(t, result.Name, ending.Saved, time.Now())
		}
		if len(ending.Results) == 0 {
			shelve(t, s.player, ending.Saved, time.Now())
		}
		if table != nil && !isImported(t, ending.Saved.ID, "") {
			for _, duel := range ending.Duels {
				addDuel(t, ending.Saved.ID, *table, duel)
			}
		}
		if ending.Try != nil {
			endTry(t, *ending.Try)
		}
	})
}

func addScoreTable(t *tx, game, settings string) (id int) {
	t.exec(`INSERT OR IGNORE INTO score_tables (game, settings) VALUES (?, ?)`, game, settings)
	return findScoreTable(t, game, settings)
}

// findScoreTable returns 0 if there is no such table.
func findScoreTable(t *tx, game, settings string) (id int) {
	return value[int](t, `SELECT id FROM score_tables WHERE game = ? AND settings = ?`, game, settings)
}

func isImported(t *tx, id, name string) bool {
	return value[bool](t, `SELECT 1 FROM imported_results WHERE id = ? AND name = ?`, id, name)
}

// A resultRow is a row of the table results.
type resultRow struct {
	id, name, game, date string
	ended                bool
	played, won          int
	table                *int
	points               int
	millis               int64
}

// put stores the row, unless its game has ended for that name already.
func (r resultRow) put(t *tx) (stored bool) {
	listed := r.table != nil && (r.points > 0 || r.millis > 0)
	// Of equal scores the first stands higher, so a row that changes must become the latest.
	t.exec(`DELETE FROM results WHERE id = ? AND name = ? AND NOT ended`, r.id, r.name)
	return t.exec(`INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.id, r.name, r.game, r.date, r.ended, r.played, r.won, r.table, r.points, r.millis, listed)
}

func addResult(t *tx, ending Ending, result Result, table *int) {
	row := resultRow{
		id: ending.Saved.ID, name: result.Name, game: ending.Saved.Game, date: Today(), ended: true,
		table: table, points: result.Points, millis: result.Millis,
	}
	if !isImported(t, row.id, row.name) {
		row.played = 1
		if result.Won {
			row.won = 1
		}
	}
	if row.put(t) && table != nil && ending.MostPlaces > 0 {
		t.exec(`UPDATE results SET listed = 0 WHERE rowid IN (
			SELECT rowid FROM results WHERE name = ? AND score_table = ? AND listed AND ended
			ORDER BY millis - points, rowid LIMIT -1 OFFSET ?)`, result.Name, table, ending.MostPlaces)
	}
}

func addDuel(t *tx, id string, table int, d Duel) {
	t.exec(`INSERT OR IGNORE INTO duels VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		id, d.Name, d.Opponent.Name, d.IsPerson, d.Level, table, d.Date, d.Won, d.Drawn, d.Lost)
}

// A Record is the points of a game that is still going on.
type Record struct {
	ID, Game, ScoreTable string
	Points               int
}

// EnterRecord puts a game's points in its table. A move must not wait for other players, so
// unless it is patient, it reports false as soon as another process is found writing.
func (s *Store) EnterRecord(record Record, patient bool) (entered bool) {
	enter := func(t *tx) {
		if whyUnranked(t, record.ID) == save.Ranked {
			table := addScoreTable(t, record.Game, record.ScoreTable)
			resultRow{id: record.ID, name: s.player, game: record.Game, date: Today(), table: &table, points: record.Points}.put(t)
		}
	}
	if patient {
		return s.write(enter)
	}
	err := s.transact(func() (func(), error) { return s.tryLock(topFolder) }, enter, nil)
	if err != nil && err != errHeld {
		s.fail(err)
	}
	return err == nil
}

// RecordTable returns the table in which EnterRecord has entered a game that has not ended since.
func (s *Store) RecordTable(id string) (settings string, entered bool) {
	const query = `SELECT settings FROM results JOIN score_tables ON score_table = score_tables.id
		WHERE results.id = ? AND name = ? AND NOT ended`
	for _, settings := range read(s, func(t *tx) []string { return column[string](t, query, id, s.player) }) {
		return settings, true
	}
	return "", false
}

// WithdrawRecord takes out what EnterRecord put in.
func (s *Store) WithdrawRecord(id string) { s.write(func(t *tx) { s.withdrawRecord(t, id) }) }

func (s *Store) withdrawRecord(t *tx, id string) {
	t.exec(`DELETE FROM results WHERE id = ? AND name = ? AND NOT ended`, id, s.player)
}

// Unrank takes a game out of the scores from a copy, which can no longer write to its journal.
func (s *Store) Unrank(id string, reason save.Reason) {
	s.write(func(t *tx) {
		t.exec(`INSERT OR IGNORE INTO unranked VALUES (?, ?)`, id, reason)
		s.withdrawRecord(t, id)
	})
}

// WhyUnranked returns the reason that Unrank was given for a game, if any.
func (s *Store) WhyUnranked(id string) save.Reason {
	return read(s, func(t *tx) save.Reason { return whyUnranked(t, id) })
}

func whyUnranked(t *tx, id string) save.Reason {
	return value[save.Reason](t, `SELECT reason FROM unranked WHERE id = ?`, id)
}
