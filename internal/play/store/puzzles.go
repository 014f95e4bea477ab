package store

import "slices"

// PuzzleProgress is a player's progress with the puzzles of one game.
type PuzzleProgress struct {
	Solved, Missed int
	// Rating sets the level of the generated puzzles. It rises by one with each of those
	// that is solved, and falls by one with each that is missed.
	Rating int
	// Waiting holds the mistakes that have not been put right and the puzzles that were missed, the latest last.
	Waiting []WaitingPuzzle
	// Seen holds hashes of the games that were searched for mistakes, and of those
	// mistakes, so that none is taken twice. It only grows, at its end.
	Seen []string
}

// A WaitingPuzzle is a puzzle that is yet to be solved.
type WaitingPuzzle struct {
	Position string // as its game writes it
	Move     int    // the number of the mistake; 0 if it was generated
	MissedOn string // the local date of the last miss
}

// Puzzles returns the player's progress with one game.
func (s *Store) Puzzles(game string) PuzzleProgress {
	return read(s, func(t *tx) PuzzleProgress { return readPuzzles(t, s.player, game) })
}

// UpdatePuzzles lets change alter that while no other process can. After trouble, it may not have been called.
func (s *Store) UpdatePuzzles(game string, change func(*PuzzleProgress)) {
	s.write(func(t *tx) {
		before := readPuzzles(t, s.player, game)
		after := before
		after.Waiting = slices.Clone(before.Waiting)
		change(&after)
		writePuzzles(t, s.player, game, before, after)
	})
}

func readPuzzles(t *tx, name, game string) (p PuzzleProgress) {
	const own = ` WHERE name = ? AND game = ?`
	for scan := range t.rows(`SELECT solved, missed, rating FROM puzzle_progress`+own, name, game) {
		scan(&p.Solved, &p.Missed, &p.Rating)
	}
	for scan := range t.rows(`SELECT position, move, missed_on FROM waiting_puzzles`+own+` ORDER BY rowid`, name, game) {
		var waiting WaitingPuzzle
		scan(&waiting.Position, &waiting.Move, &waiting.MissedOn)
		p.Waiting = append(p.Waiting, waiting)
	}
	p.Seen = column[string](t, `SELECT hash FROM seen_mistakes`+own, name, game)
	return p
}

// writePuzzles stores what has changed.
func writePuzzles(t *tx, name, game string, before, after PuzzleProgress) {
	t.exec(`INSERT OR REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?, ?)`,
		name, game, after.Solved, after.Missed, after.Rating)
	for _, gone := range lacking(before.Waiting, after.Waiting) {
		t.exec(`DELETE FROM waiting_puzzles WHERE name = ? AND game = ? AND position = ?`, name, game, gone.Position)
	}
	for _, added := range lacking(after.Waiting, before.Waiting) {
		t.exec(`INSERT OR REPLACE INTO waiting_puzzles VALUES (?, ?, ?, ?, ?)`,
			name, game, added.Position, added.Move, added.MissedOn)
	}
	for _, hash := range after.Seen[len(before.Seen):] {
		t.exec(`INSERT OR IGNORE INTO seen_mistakes VALUES (?, ?, ?)`, name, game, hash)
	}
}

// lacking returns the items that others lacks.
func lacking[T comparable](items, others []T) []T {
	has := map[T]bool{}
	for _, other := range others {
		has[other] = true
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return has[item] })
}
