package store

import "parlor/internal/game"

// Memory returns what keeps the learner's brain, or nil for a nil store.
func (s *Store) Memory() game.Memory {
	if s == nil {
		return nil
	}
	return memory{s}
}

type memory struct{ store *Store }

func (m memory) Recall() game.Brain { return read(m.store, readBrain) }

func (m memory) LearnOnce(gameID string, teach func(game.Brain)) (known bool) {
	m.store.write(func(t *tx) {
		isNew := markLearned(t, gameID)
		before, after := readBrain(t), readBrain(t)
		known = t.err == nil && !isNew
		if t.err == nil && isNew {
			teach(after)
			writeBrain(t, before, after)
		}
	})
	return known
}

func (m memory) Forget() { m.store.write(func(t *tx) { t.exec(`DELETE FROM learner_records`) }) }

func markLearned(t *tx, gameID string) (isNew bool) {
	return t.exec(`INSERT OR IGNORE INTO learner_games VALUES (?)`, gameID)
}

func readBrain(t *tx) game.Brain {
	brain := game.Brain{}
	for scan := range t.rows(`SELECT size, won, lost FROM learner_records`) {
		var size string
		shelf := game.Shelf{Boxes: map[string][]string{}}
		scan(&size, &shelf.Won, &shelf.Lost)
		brain[size] = shelf
	}
	for scan := range t.rows(`SELECT size, position, move FROM learner_moves JOIN learner_records USING (size) ORDER BY rowid`) {
		var size, position, move string
		scan(&size, &position, &move)
		brain[size].Boxes[position] = append(brain[size].Boxes[position], move)
	}
	return brain
}

// writeBrain stores what has been learned. No move that was struck out ever comes back.
func writeBrain(t *tx, before, after game.Brain) {
	for size, shelf := range after {
		t.exec(`INSERT INTO learner_records VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET won = ?2, lost = ?3`,
			size, shelf.Won, shelf.Lost)
		for position, moves := range shelf.Boxes {
			for _, move := range lacking(moves, before[size].Boxes[position]) {
				t.exec(`INSERT OR IGNORE INTO learner_moves VALUES (?, ?, ?)`, size, position, move)
			}
		}
	}
}
