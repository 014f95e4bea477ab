package store

import (
	"cmp"
	"slices"
)

// keptScores is how many scores a table holds.
const keptScores = 100

// A Table holds the results for one game and one set of settings.
type Table struct {
	Best  []Score `json:"best,omitempty"` // best first
	Duels []Duel  `json:"duels,omitempty"`
}

// A Score is the result of one game: points, or else a time.
type Score struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Date   string `json:"date"`
	Points int    `json:"points,omitempty"`
	Millis int64  `json:"millis,omitempty"`
}

// A Duel is one person's record against one opponent.
type Duel struct {
	Name     string `json:"name"`
	Opponent string `json:"opponent"`
	Date     string `json:"date"` // of the last game
	Won      int    `json:"won"`
	Drawn    int    `json:"drawn"`
	Lost     int    `json:"lost"`
}

func bestFirst(a, b Score) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Millis, b.Millis))
}

// Enter puts a score in its place, instead of any earlier one of the same game.
// If mostPlaces is not 0, its name keeps no more places than that.
func (t *Table) Enter(score Score, mostPlaces int) {
	t.Withdraw(score.ID)
	index := 0
	for index < len(t.Best) && bestFirst(t.Best[index], score) <= 0 {
		index++
	}
	t.Best = slices.Insert(t.Best, index, score)
	if mostPlaces > 0 {
		t.limitPlaces(score.Name, mostPlaces)
	}
	t.dropWorst()
}

func (t *Table) limitPlaces(name string, most int) {
	places := 0
	t.Best = slices.DeleteFunc(t.Best, func(score Score) bool {
		if score.Name != name {
			return false
		}
		places++
		return places > most
	})
}

// dropWorst cuts the table to its size. Every name keeps its best score, and the
// other scores share what room is left.
func (t *Table) dropWorst() {
	bestOf := map[string]int{}
	for i, score := range slices.Backward(t.Best) {
		bestOf[score.Name] = i
	}
	room := keptScores - len(bestOf)
	var kept []Score
	for i, score := range t.Best {
		switch {
		case bestOf[score.Name] == i:
			kept = append(kept, score)
		case room > 0:
			kept = append(kept, score)
			room--
		}
	}
	t.Best = kept
}

// Withdraw removes the score of a game.
func (t *Table) Withdraw(id string) {
	t.Best = slices.DeleteFunc(t.Best, func(score Score) bool { return score.ID == id })
}

// Place returns the place of a game's score, from 1, or 0 if it has none.
func (t Table) Place(id string) int {
	return slices.IndexFunc(t.Best, func(score Score) bool { return score.ID == id }) + 1
}

// Duel returns a name's record against an opponent, which is empty if they have not played.
func (t Table) Duel(name, opponent string) Duel {
	for _, duel := range t.Duels {
		if duel.Name == name && duel.Opponent == opponent {
			return duel
		}
	}
	return Duel{}
}

// Add counts the games of a duel into the record of the same two players.
func (t *Table) Add(duel Duel) {
	index := slices.IndexFunc(t.Duels, func(old Duel) bool {
		return old.Name == duel.Name && old.Opponent == duel.Opponent
	})
	if index < 0 {
		t.Duels = append(t.Duels, duel)
		return
	}
	old := t.Duels[index]
	duel.Won += old.Won
	duel.Drawn += old.Drawn
	duel.Lost += old.Lost
	t.Duels[index] = duel
}

// HighScore returns the most points of any game but the one with this ID.
func (t Table) HighScore(exceptID string) int {
	for _, score := range t.Best {
		if score.ID != exceptID {
			return score.Points
		}
	}
	return 0
}

func (t Table) has(name string) bool {
	hasScore := slices.ContainsFunc(t.Best, func(score Score) bool { return score.Name == name })
	hasDuel := slices.ContainsFunc(t.Duels, func(duel Duel) bool { return duel.Name == name })
	return hasScore || hasDuel
}
