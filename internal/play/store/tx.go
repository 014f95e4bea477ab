package store

import (
	"database/sql"
	"iter"
)

// A tx is one transaction. After its first error it does nothing more, so that a run of
// queries can be written without a check after each.
type tx struct {
	sql      *sql.Tx
	prepared map[string]*sql.Stmt
	err      error
}

// fail keeps the first error.
func (t *tx) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// prepare returns nil after any error.
func (t *tx) prepare(query string) *sql.Stmt {
	if t.err == nil && t.prepared[query] == nil {
		t.prepared[query], t.err = t.sql.Prepare(query)
	}
	if t.err != nil {
		return nil
	}
	return t.prepared[query]
}

// exec runs a statement, and reports whether it changed a row.
func (t *tx) exec(query string, args ...any) (changed bool) {
	statement := t.prepare(query)
	if statement == nil {
		return false
	}
	result, err := statement.Exec(args...)
	if err != nil {
		t.fail(err)
		return false
	}
	count, _ := result.RowsAffected()
	return count > 0
}

// A scanner copies the columns of one row into some variables.
type scanner func(into ...any)

// rows runs a query. The same query must not be run again inside the loop.
func (t *tx) rows(query string, args ...any) iter.Seq[scanner] {
	return func(yield func(scanner) bool) {
		statement := t.prepare(query)
		if statement == nil {
			return
		}
		rows, err := statement.Query(args...)
		if err != nil {
			t.fail(err)
			return
		}
		defer rows.Close()
		scan := func(into ...any) { t.fail(rows.Scan(into...)) }
		for t.err == nil && rows.Next() && yield(scan) {
		}
		t.fail(rows.Err())
	}
}

// column returns the one column of a query's rows.
func column[T any](t *tx, query string, args ...any) (values []T) {
	for scan := range t.rows(query, args...) {
		var value T
		scan(&value)
		values = append(values, value)
	}
	return values
}

// value returns the one column of a query's first row, or the zero value if there is no row.
func value[T any](t *tx, query string, args ...any) (value T) {
	for scan := range t.rows(query, args...) {
		scan(&value)
		break
	}
	return value
}

// noLimit is the LIMIT of a query that wants every row.
const noLimit = -1
