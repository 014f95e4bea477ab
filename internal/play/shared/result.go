package shared

import (
	"maps"
	"slices"

	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/store"
)

// result gives the duels of all the people, since some of them may never come back to the game.
func (m *mode) result(stored save.Game) store.Result {
	result := m.account.Result(m.Round)
	if stored.WhyUnranked == save.Ranked && !stored.Seating.Counted() {
		result.ScoreTable = m.Round.ScoreTable()
		result.Duels = duels(stored.Seating, m.Round.Game().Outcome().Standings)
	}
	return result
}

// duels compares every pair of the people who joined.
func duels(seating save.Seating, standings []int) []store.Duel {
	people := account.Standings{}
	for i, standing := range standings {
		seat := seating.Seats[i+1] // seats are numbered from 1
		if seat.Joined() {
			people.Add(seat.Name, standing)
		}
	}
	var all []store.Duel
	for _, name := range slices.Sorted(maps.Keys(people)) {
		others := maps.Clone(people)
		delete(others, name)
		for _, duel := range others.Duels(name, people[name]) {
			// A program may have moved for a guest without a terminal, so only that guest's losses count.
			if duel.Lost > 0 || !seating.MovedWithoutTerminal(name) {
				all = append(all, duel)
			}
		}
	}
	return all
}
