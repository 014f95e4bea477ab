package store

import (
	"errors"
	"slices"
)

// Scores holds the tables of one game, by its settings.
type Scores map[string]Table

// Check implements Document.
func (s Scores) Check() error {
	for _, table := range s {
		if !slices.IsSortedFunc(table.Best, bestFirst) {
			return errors.New("its scores are out of order")
		}
	}
	return nil
}

// change alters one table, and drops it if that leaves it empty.
func (s *Scores) change(settings string, change func(*Table)) {
	if *s == nil {
		*s = Scores{}
	}
	table := (*s)[settings]
	change(&table)
	if len(table.Best) == 0 && len(table.Duels) == 0 {
		delete(*s, settings)
	} else {
		(*s)[settings] = table
	}
}

// TablesOf counts the tables that a name stands in.
func (s Scores) TablesOf(name string) int {
	count := 0
	for _, table := range s {
		if table.has(name) {
			count++
		}
	}
	return count
}

func scoresFile(game string) string { return "scores-" + game + ".json" }

// Scores returns the tables of a game.
func (s *Store) Scores(game string) Scores {
	// The results come first, so that one that is being merged is found in one place or both.
	waiting := s.waitingResults()
	file := readOrSetAside[Scores](s, scoresFile(game))
	for _, result := range waiting {
		if result.Game == game && result.isRanked() {
			file.countOnce(result.ID, result.addToScores)
		}
	}
	return file.Data
}

// EnterUnfinished puts the points of a game that is still going on in a table.
func (s *Store) EnterUnfinished(game, settings string, score Score, mostPlaces int) {
	s.changeUnfinished(game, settings, score.ID, func(table *Table) { table.Enter(score, mostPlaces) })
}

// WithdrawUnfinished takes out what EnterUnfinished put in.
func (s *Store) WithdrawUnfinished(game, settings, id string) {
	s.changeUnfinished(game, settings, id, func(table *Table) { table.Withdraw(id) })
}

func (s *Store) changeUnfinished(game, settings, id string, change func(*Table)) {
	update(s, scoresFile(game), func(file *jsonFile[Scores]) bool {
		if file.hasCounted(id) {
			return false // another process has resumed the game and finished it
		}
		file.Data.change(settings, change)
		return true
	})
}
