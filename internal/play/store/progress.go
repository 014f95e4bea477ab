package store

// This file has the queries on how one player is getting on. Each reads only that player's rows.

import "parlor/internal/game"

// BestScore returns the player's best score in the table that they last entered, of one kind of game.
func (s *Store) BestScore(kind string) (settings string, best Score, found bool) {
	const lastTable = `SELECT score_table FROM results INDEXED BY results_tally
		WHERE name = ? AND game = ? AND listed AND ended ORDER BY rowid DESC LIMIT 1`
	const query = `SELECT settings, date, points, millis FROM results JOIN score_tables ON score_table = score_tables.id
		WHERE name = ? AND score_table = ? AND listed ORDER BY millis - points, results.rowid LIMIT 1`
	found = read(s, func(t *tx) bool {
		for scan := range t.rows(query, s.player, value[int](t, lastTable, s.player, kind)) {
			best.Name = s.player
			scan(&settings, &best.Date, &best.Points, &best.Millis)
			return true
		}
		return false
	})
	return settings, best, found
}

const highestWin = `SELECT level, settings FROM duels CROSS JOIN score_tables ON score_table = score_tables.id
	WHERE name = ? AND game = ? AND won > 0 AND level > 0 ORDER BY level DESC, date DESC LIMIT 1`

// HighestWin returns the highest level of the bot that the player has beaten in any table of a game, or NoLevel.
func (s *Store) HighestWin(kind string) (level game.Level, settings string) {
	level = read(s, func(t *tx) (level game.Level) {
		for scan := range t.rows(highestWin, s.player, kind) {
			scan(&level, &settings)
		}
		return level
	})
	return level, settings
}

const bestDaily = `SELECT result, day FROM tries INDEXED BY tries_own
	WHERE name = ? AND guests = ? AND ended = 1 AND game = ? AND unranked = '' ORDER BY points DESC, millis LIMIT 1`

// BestEver returns the result of the player's best ranked try at a game on any day, or "", and its date.
func (d Day) BestEver(game string) (result, date string) {
	result = read(d.store, func(t *tx) (result string) {
		for scan := range t.rows(bestDaily, d.store.player, d.guests, game) {
			scan(&result, &date)
		}
		return result
	})
	return result, date
}

// A Review is what the review found in one finished game.
type Review struct {
	Number   int  // of the game, as open takes it
	Done     bool // the rest is set only then
	Moves    int  // the player's own, which were judged
	Mistakes int
}

const latestReviews = `SELECT number, moves IS NOT NULL, coalesce(moves, 0), coalesce(mistakes, 0)
	FROM games LEFT JOIN reviews USING (name, number)
	WHERE name = ? AND game = ? AND place = 2 AND NOT practice AND moves IS NOT 0 ORDER BY number DESC LIMIT ?`

// Reviews returns those of the player's last games of a kind, the latest first. It
// passes over practice, and the games in which there was no move to judge.
func (s *Store) Reviews(game string, most int) []Review {
	return read(s, func(t *tx) (reviews []Review) {
		for scan := range t.rows(latestReviews, s.player, game, most) {
			var review Review
			scan(&review.Number, &review.Done, &review.Moves, &review.Mistakes)
			reviews = append(reviews, review)
		}
		return reviews
	})
}

// KeepReview stores a review, since it can take seconds, and reports whether it is safe.
func (s *Store) KeepReview(review Review) (safe bool) {
	return s.write(func(t *tx) {
		t.exec(`INSERT OR REPLACE INTO reviews SELECT name, number, ?, ? FROM games WHERE name = ? AND number = ?`,
			review.Moves, review.Mistakes, s.player, review.Number)
	})
}
