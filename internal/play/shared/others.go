package shared

import (
	"maps"
	"slices"

	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// others follows where the other people of a shared game are, for a person at a terminal.
type others struct {
	store   *store.Store
	listing store.Listing // of the game
	told    sighting      // what the player knows
}

func newOthers(data *store.Store, listing store.Listing) *others {
	return &others{store: data, listing: listing}
}

// A sighting is how the other people stood at one moment.
type sighting struct {
	people    map[string]person
	offeredBy string // who offers a rematch
}

// A person is one who has a seat, or for whom one is kept.
type person struct {
	joined   bool
	presence presence
}

// A presence is how near to the game a person is.
type presence uint8

const (
	away        presence = iota
	inOtherCase          // only the same name in another letter case is logged in
	loggedIn             // but elsewhere in parlor
	here
)

func (s sighting) equal(other sighting) bool {
	return s.offeredBy == other.offeredBy && maps.Equal(s.people, other.people)
}

// look finds out how the people at a table stand now.
func (o *others) look(table save.Seating) sighting {
	now := sighting{people: map[string]person{}}
	for _, seat := range table.Seats {
		if seat.Name != "" && seat.Name != o.store.Player() {
			now.people[seat.Name] = person{joined: seat.Joined(), presence: o.presenceOf(seat)}
		}
	}
	// This comes second, since whoever offers a rematch opens it before leaving this game.
	if table.Ended() {
		now.offeredBy = o.store.RematchOffer(o.listing.Game.ID)
	}
	return now
}

func (o *others) presenceOf(seat save.Occupant) presence {
	nearest := away
	for _, login := range o.store.Logins(seat.Name) {
		switch {
		case login.Name == seat.Name && login.Whereabouts == o.listing.Whereabouts():
			return here
		case login.Name == seat.Name:
			nearest = loggedIn
		case !seat.Joined() && login.Name != o.store.Player():
			nearest = max(nearest, inOtherCase)
		}
	}
	return nearest
}

// news returns what has changed since it was last called, as sentences.
func (o *others) news(table save.Seating) []string {
	before := o.told
	o.told = o.look(table)
	var sentences []string
	for _, name := range slices.Sorted(maps.Keys(o.told.people)) {
		change := describeChange(before.people[name], o.told.people[name])
		if change != "" && name != o.told.offeredBy {
			sentences = append(sentences, text.Escape(name)+change)
		}
	}
	switch {
	case o.told.offeredBy == before.offeredBy:
	case o.told.offeredBy != "":
		sentences = append(sentences, text.Escape(o.told.offeredBy)+" offers a rematch: new takes it.")
	default:
		sentences = append(sentences, text.Escape(before.offeredBy)+"'s offer of a rematch no longer stands.")
	}
	return sentences
}

// describeChange returns the sentence on a person, without the name that begins it, or "".
func describeChange(before, now person) string {
	switch {
	case now == before:
		return ""
	case now.joined && !before.joined && now.presence == away:
		return " has joined the game, and left again."
	case now.joined && !before.joined:
		return " has joined the game."
	case now.presence == here && before.presence == away:
		return " is back."
	case now.presence == here:
		return " is here."
	case now.presence == loggedIn && before.presence == here:
		return " has left the game, but is still logged in."
	case now.presence == loggedIn:
		return " is logged in, but not at this game."
	case now.presence == inOtherCase:
		return " is not here. Somebody with that name in other capitals is, but cannot take the seat."
	case before.presence == inOtherCase:
		return ""
	}
	return " has left."
}

// greeting returns what there is to say of the others when the player sits down.
func (o *others) greeting(table save.Seating) []string {
	o.told = o.look(table)
	var sentences []string
	for _, name := range slices.Sorted(maps.Keys(o.told.people)) {
		now := o.told.people[name]
		switch {
		case now.presence == here:
			sentences = append(sentences, text.Escape(name)+" is here.")
		case table.RematchOf != "" && !now.joined:
			// That person is still at the last game, or was seen to leave it.
		case now.presence != away:
			sentences = append(sentences, text.Escape(name)+describeChange(person{joined: now.joined}, now))
		case now.joined:
			sentences = append(sentences, text.Escape(name)+" is away.")
		}
	}
	o.told.offeredBy = "" // so that any offer is news
	return sentences
}
