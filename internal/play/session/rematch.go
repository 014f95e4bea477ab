package session

import (
	"maps"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
)

// rematch follows a shared game with another between the same people. If one of
// them has asked for it already, it joins that.
func (o opener) rematch(request Request) (opening, error) {
	previous := o.previous
	oldSettings := previous.beginning.Setup.Settings
	if request.Setup.Settings[playersFlag] != oldSettings[playersFlag] {
		return o.share(request)
	}
	takesAny := maps.Equal(request.Setup.Settings, oldSettings)
	if takesAny && o.config.Terminal && previous.isUnplayedRematch() {
		return opening{}, SharedGame.Refuse("this is the rematch, and it has not been played; cancel calls it off.")
	}

	people := inviteAgain(previous.seating, o.config.Store.Player())
	if o.config.Terminal { // a script expects the seats that it had
		people = swapSeats(request.Setup, people)
	}
	round, err := o.dealShared(request, people)
	if err != nil {
		return opening{}, err
	}
	round.seating.RematchOf = previous.ranking.id

	isSame := func(listing store.Listing) bool {
		fits := takesAny || sameButForPlayers(listing.Game.Settings, round.beginning.Setup.Settings)
		return fits && previous.isRematch(listing)
	}
	shared, joined, err := o.config.Store.ShareOnce(round.forSharing(), o.mostShared(), isSame)
	switch {
	case err != nil:
		return opening{}, game.FileError{Cause: err}
	case joined:
		return o.sitDown(shared)
	case o.config.Terminal:
		keepShared(round, o.config.Store, shared)
		return opened(round, "You have offered a rematch, with the seats swapped."), nil
	}
	return o.host(round, shared), nil
}

func (r *Round) isUnplayedRematch() bool {
	return r.Shared() && r.seating.RematchOf != "" && !r.seating.Answered()
}

// isRematch reports whether a game follows this one.
func (r *Round) isRematch(listing store.Listing) bool {
	table := listing.Game.Seating
	return table.RematchOf == r.ranking.id && !table.Ended()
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
