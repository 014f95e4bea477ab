package session

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/save"
	"parlor/internal/text"
)

// The words of --players that have a meaning in a shared game.
const (
	you    = "human"
	anyone = "anyone"
)

const (
	playersFlag  = "players"
	sharedFormat = 2   // the first save format that has seats
	mostShared   = 100 // games that one name has opened and not finished, unless its limit is lower
)

// share opens a shared game for these people or, if they are nil, for those of --players.
func (o opener) share(request Request, people map[int]save.Seat) (opening, error) {
	hasSeats := slices.ContainsFunc(request.Kind.Options(), func(option game.Option) bool {
		return option.Name == playersFlag
	})
	if !hasSeats {
		const forOne = "%s is for one player, so it cannot be shared; others can follow it with watch"
		return opening{}, fmt.Errorf(forOne, request.Kind.Title)
	}
	if request.Setup.Settings[playersFlag] == "" {
		request.Setup.Settings[playersFlag] = you + "," + anyone
	}
	round, err := o.deal(request)
	if err != nil {
		return opening{}, err
	}

	host := o.config.Store.Player()
	if people == nil {
		people = seatPeople(round.features.Seats, host)
	}
	round.seating = save.Seating{Host: host, Seats: people, Turn: round.seatInTurn()}
	if !round.seating.Has(save.Seat.Joined) {
		return opening{}, fmt.Errorf("a shared game needs a seat for you, as in --players %s,%s", you, anyone)
	}
	if err := o.publish(round); err != nil {
		return opening{}, game.FileError{Cause: err}
	}
	note := "Others take their seats by typing join " + shellquote.Join(host) + ", after parlor or in its menu."
	return opened(round, note), nil
}

// publish makes the file of a new shared game.
func (o opener) publish(round *Round) error {
	stored := round.forDataFolder()
	if stored.WhyUnranked == noTerminal {
		stored.WhyUnranked = save.Ranked // for the others it counts
	}
	most := mostShared
	if limit := o.config.Limits.SharedGames; limit > 0 {
		most = limit
	}
	shared, err := o.config.Store.Share(stored, most)
	if err != nil {
		return err
	}
	keepShared(round, o.config.Store, shared)
	return nil
}

func seatPeople(seats []game.Seat, host string) map[int]save.Seat {
	people := map[int]save.Seat{}
	for i, seat := range seats {
		switch {
		case !seat.AtKeyboard():
		case strings.EqualFold(seat.Name, anyone):
			people[i+1] = save.Seat{State: save.Open}
		case strings.EqualFold(seat.Name, you) || seat.Name == host:
			people[i+1] = save.Seat{State: save.Taken, Name: host}
		default:
			people[i+1] = save.Seat{State: save.Invited, Name: seat.Name}
		}
	}
	return people
}

// join takes a seat in a game that host has opened or, if that is "", in anybody's.
func (o opener) join(host string) (opening, error) {
	next, err := o.joinFirst(func(listing store.Listing) bool {
		return host == "" || listing.Game.Seating.Host == host
	})
	if !errors.Is(err, store.ErrNoGame) {
		return next, err
	}
	player := o.config.Store.Player()
	if host == "" {
		return opening{}, fmt.Errorf("no shared game has a seat for %s; open one with --shared", player)
	}
	return opening{}, fmt.Errorf("%s has opened no game with a seat for %s; who lists the open seats", host, player)
}

// joinFirst takes a seat in the most urgent of the wanted games.
func (o opener) joinFirst(wanted func(store.Listing) bool) (opening, error) {
	shared, err := o.config.Store.Join(wanted)
	if err != nil {
		return opening{}, err
	}
	stored := shared.Game()
	host := stored.Seating.Host
	round, err := o.restoreShared(stored)
	if err != nil {
		shared.SetAside(err)
		shared.Close()
		return opening{}, fmt.Errorf("the game that %s opened cannot be played: %w", host, err)
	}
	if o.config.Limits.FairScores && !o.config.Terminal {
		round.ranking.unrank(noTerminal) // it is stored only once a move is made from here
	}
	keepShared(round, o.config.Store, shared)
	moves := text.Count(round.game.At(), "move")
	return opened(round, fmt.Sprintf("Joined the game that %s opened, after %s.", host, moves)), nil
}

func (o opener) restoreShared(stored save.Game) (*Round, error) {
	round, err := o.restore(stored)
	if err != nil {
		return nil, err
	}
	if round.features.Solo() || round.game.At() != len(stored.Entries) {
		return nil, errors.New("it is no game for several, or it has moves that were taken back")
	}
	return round, nil
}

// rematch follows a shared game with another between the same people. If one of
// them has asked for it already, it joins that.
func (o opener) rematch(request Request) (opening, error) {
	oldSettings := o.previous.beginning.Setup.Settings
	if maps.Equal(request.Setup.Settings, oldSettings) {
		next, err := o.joinFirst(o.isRematch)
		if !errors.Is(err, store.ErrNoGame) {
			return next, err
		}
	}
	if request.Setup.Settings[playersFlag] != oldSettings[playersFlag] {
		return o.share(request, nil)
	}
	return o.share(request, inviteAgain(o.previous.seating, o.config.Store.Player()))
}

// isRematch reports whether one of the last game's people has invited the player to another.
func (o opener) isRematch(listing store.Listing) bool {
	host := listing.Game.Seating.Host
	hostWasThere := o.previous.seating.Has(func(seat save.Seat) bool { return seat.Name == host })
	invited := listing.Urgency(o.config.Store.Player()) == store.Invitation
	return listing.Game.Game == o.previous.kind.Name && hostWasThere && invited
}

// inviteAgain returns the seats of a rematch that host opens.
func inviteAgain(table save.Seating, host string) map[int]save.Seat {
	people := maps.Clone(table.Seats)
	for number, seat := range people {
		switch {
		case seat.Name == host:
			people[number] = save.Seat{State: save.Taken, Name: host}
		case seat.Joined():
			people[number] = save.Seat{State: save.Invited, Name: seat.Name}
		}
	}
	return people
}
