package shared

import (
	"cmp"
	"slices"

	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/store"
)

// ending gives the results of all the people, since some of them may never come back to the game.
func (m *mode) ending(stored save.Game) store.Ending {
	seating := stored.Seating
	ending := store.Ending{Saved: m.Round.ForDataFolder()}
	ending.Saved.Seating = seating
	ending.Saved.WhyUnranked = stored.WhyUnranked
	if stored.WhyUnranked == save.Ranked && !seating.Counted() {
		ending.ScoreTable = new(m.Round.ScoreTable())
	}
	for _, name := range joined(seating) {
		duels := m.duelsOf(name, seating)
		if !seating.HasSeat(save.Done, name) {
			ending.Results = append(ending.Results, store.Result{Name: name, Won: account.WonAll(duels)})
		}
		for _, duel := range duels {
			// A program may have moved for a guest without a terminal, so only that guest's losses count.
			isFair := duel.Lost > 0 || !seating.MovedWithoutTerminal(name)
			if isFair && duel.IsPerson && seating.HasJoined(duel.Opponent.Name) {
				ending.Duels = append(ending.Duels, duel)
			}
		}
	}
	return ending
}

// joined lists the names of the people who have come, in order.
func joined(seating save.Seating) (names []string) {
	for _, seat := range seating.Seats {
		if seat.Joined() {
			names = append(names, seat.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// duelsOf compares one person with every other player. A resignation decides nothing
// between two who did not resign, whoever was ahead.
func (m *mode) duelsOf(name string, seating save.Seating) []store.Duel {
	g := m.Round.Game()
	resigner, resigned := m.resigner()
	standings := g.Outcome().Standings
	var own []int
	others := account.Standings{}
	for i, seat := range g.Seats() {
		occupant, isPersons := seating.Seats[i+1] // seats are numbered from 1
		switch {
		case occupant.Joined() && occupant.Name == name:
			own = append(own, standings[i])
		case resigned && i+1 != resigner && seating.Seats[resigner].Name != name:
		case isPersons:
			others.Add(store.Opponent{Name: occupant.Name, IsPerson: true}, standings[i])
		default:
			others.Add(account.Computer(seat), standings[i])
		}
	}
	return others.Duels(name, slices.Max(own))
}

// resigner returns the seat, from 1, that gave up a game that is over, if one did.
func (m *mode) resigner() (seat int, resigned bool) {
	g := m.Round.Game()
	seat, resigned = save.ParseResignation(g.Stored(g.At()))
	return cmp.Or(seat, g.Turn()+1), resigned
}
