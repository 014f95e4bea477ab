//go:build linux && (amd64 || arm64)

package kills

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/ncruces/go-sqlite3"
)

// A model holds the rows of each table, as words. A table that it does not name is empty.
type model map[string][]string

// columns leaves out the IDs and times, which differ from run to run. Other tables are read whole.
var columns = map[string]string{
	"score_tables":    `game`,
	"results":         `name, game, 'played', played, 'won', won, iif(listed, points, NULL), iif(ended, NULL, 'going')`,
	"duels":           `name, opponent, won, drawn, lost`,
	"unranked":        `reason`,
	"games":           `name, number, game, CASE place WHEN 0 THEN 'unfinished' WHEN 1 THEN 'shared' ELSE 'finished' END`,
	"finished":        `name, number, (length(save) - length(replace(save, char(10) || 'move ', ''))) / 6, 'moves'`,
	"shared":          `substr(file, 1, instr(file, '-') - 1)`,
	"seats":           `iif(name = '', 'open', name)`,
	"tries":           `name, game, iif(shown, NULL, 'unseen'), iif(ended, 'ended', 'going'), unranked`,
	"lost_days":       `iif(guests, 'guests', 'public')`,
	"secret":          `length(bytes)`,
	"waiting_puzzles": `name, game`,
	"learner_moves":   `size`,
	"learner_games":   `'game'`,
}

// query runs SQL on the database, and returns its rows as words.
func (f folder) query(sql string) (rows []string) {
	db := must(sqlite3.OpenFlags(f.path("parlor.db"), sqlite3.OPEN_READWRITE))
	defer db.Close()
	return queryIn(db, sql)
}

func queryIn(db *sqlite3.Conn, sql string) (rows []string) {
	statement, _, err := db.Prepare(sql)
	check(err)
	defer statement.Close()
	for statement.Step() {
		var words []string
		for i := range statement.ColumnCount() {
			words = append(words, strings.Fields(statement.ColumnText(i))...)
		}
		rows = append(rows, strings.Join(words, " "))
	}
	check(statement.Err())
	return rows
}

// tables checks that the database is sound, and reads all of it.
func (f folder) tables() model {
	f.Helper()
	db := must(sqlite3.OpenFlags(f.path("parlor.db"), sqlite3.OPEN_READWRITE))
	defer db.Close()
	verdict := append(queryIn(db, `PRAGMA integrity_check`), queryIn(db, `PRAGMA foreign_key_check`)...)
	if !slices.Equal(verdict, []string{"ok"}) {
		f.Errorf("the database is unsound: %q", verdict)
	}
	tables := model{}
	for _, table := range queryIn(db, `SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		wanted, isListed := columns[table]
		if !isListed {
			wanted = "*"
		}
		if rows := queryIn(db, "SELECT "+wanted+" FROM "+table); rows != nil {
			tables[table] = rows
		}
	}
	return tables
}

// want compares every table with the sum of some models.
func (f folder) want(parts ...model) {
	f.Helper()
	sum := model{}
	for _, part := range parts {
		for table, rows := range part {
			sum[table] = append(sum[table], rows...)
		}
	}
	if diff := cmp.Diff(sum, f.tables(), cmpopts.SortSlices(strings.Compare)); diff != "" {
		f.Errorf("-model +database:\n%s", diff)
	}
}

func (f folder) wantFiles(pattern string, count int) {
	f.Helper()
	if files := f.glob(pattern); len(files) != count {
		f.Errorf("want %d of %s, not %q", count, pattern, files)
	}
}

// shelved is a finished game on a name's shelf.
func shelved(name string, number int, game string, moves int) model {
	return model{
		"games":    {fmt.Sprint(name, " ", number, " ", game, " finished")},
		"finished": {fmt.Sprint(name, " ", number, " ", moves, " moves")},
	}
}

// waiting is a name's seat in a shared game that goes on.
func waiting(name string, number int, game string) model {
	return model{"games": {fmt.Sprint(name, " ", number, " ", game, " shared")}, "seats": {name}}
}

func lost(name, game string) model { return model{"results": {name + " " + game + " played 1 won 0"}} }

func beat(winner, loser, game string) model {
	return model{
		"results": {winner + " " + game + " played 1 won 1"},
		"duels":   {winner + " " + loser + " 1 0 0", loser + " " + winner + " 0 0 1"},
	}
}

func table(game string) model { return model{"score_tables": {game}} }
