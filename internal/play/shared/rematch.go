package shared

import (
	"maps"
	"slices"
	"strings"

	"parlor/internal/game/save"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
)

func (m *mode) Next() session.Next { return session.Next{Line: "new", Name: "a rematch"} }

// Again follows a shared game with another between the same people. If one of
// them has asked for it already, it joins that.
func (m *mode) Again(deal session.Deal) (session.Opening, error) {
	a := m.account.After(m.Round)
	oldSettings := m.Round.Setup().Settings
	if deal.Setup.Settings[playersFlag] != oldSettings[playersFlag] {
		return Start(a, deal)
	}
	takesAny := maps.Equal(deal.Setup.Settings, oldSettings)
	if takesAny && m.isUnplayedRematch() {
		return session.Opening{}, Refused.Refuse("this is the rematch, and it has not been played; cancel calls it off.")
	}

	people := inviteAgain(m.seating, a.Store.Player())
	note := "You have offered a rematch."
	if a.Terminal { // a script's moves are written for one seat
		people = swapSeats(deal.Setup, people)
		note = "You have offered a rematch, with the seats swapped."
	}
	round, stored, err := dealFor(a, deal, people)
	if err != nil {
		return session.Opening{}, err
	}
	stored.Seating.RematchOf = m.Round.Ranking.ID

	isSame := func(listing store.Listing) bool {
		fits := takesAny || sameButForPlayers(listing.Game.Settings, stored.Settings)
		return fits && m.isRematch(listing)
	}
	return offer(a, round, store.Offer{Game: stored, IsSame: isSame}, note)
}

func (m *mode) isUnplayedRematch() bool {
	return !m.left && m.seating.RematchOf != "" && !m.seating.Answered()
}

// isRematch reports whether a game follows this one.
func (m *mode) isRematch(listing store.Listing) bool {
	table := listing.Game.Seating
	return table.RematchOf == m.Round.Ranking.ID && !table.Ended()
}

func sameButForPlayers(a, b map[string]string) bool {
	a = maps.Clone(a)
	a[playersFlag] = b[playersFlag]
	return maps.Equal(a, b)
}

// inviteAgain returns the seats of a rematch that host opens.
func inviteAgain(table save.Seating, host string) map[int]save.Occupant {
	people := maps.Clone(table.Seats)
	for number, seat := range people {
		switch {
		case seat.Name == host:
			people[number] = save.Occupant{State: save.Taken, Name: host}
		case seat.Joined():
			people[number] = save.Occupant{State: save.Invited, Name: seat.Name}
		}
	}
	return people
}

// swapSeats moves everybody up one seat, and whoever was first to the last. It changes
// the setup's --players to match, and returns the people's new seats.
func swapSeats(setup save.Setup, people map[int]save.Occupant) map[int]save.Occupant {
	names := strings.Split(setup.Settings[playersFlag], ",")
	setup.Settings[playersFlag] = strings.Join(slices.Concat(names[1:], names[:1]), ",")
	swapped := map[int]save.Occupant{}
	for number, seat := range people {
		if number == 1 {
			swapped[len(names)] = seat
		} else {
			swapped[number-1] = seat
		}
	}
	return swapped
}
