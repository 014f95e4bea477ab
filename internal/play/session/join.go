package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/lobby"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// The words of --players that have a meaning in a shared game.
const (
	you    = "human"
	anyone = "anyone"
)

const (
	playersFlag = "players"
	mostShared  = 100 // games that one name has opened and not finished, unless its limit is lower
)

// share opens a shared game for the people of --players.
func (o opener) share(request Request) (opening, error) {
	round, err := o.dealShared(request, nil)
	if err != nil {
		return opening{}, err
	}
	shared, err := o.config.Store.Share(round.forSharing(), o.mostShared())
	if err != nil {
		return opening{}, game.FileError{Cause: err}
	}
	return o.host(round, shared), nil
}

// dealShared makes the round of a shared game for these people or, if they are nil, for those of --players.
func (o opener) dealShared(request Request, people map[int]save.Occupant) (*Round, error) {
	hasSeats := slices.ContainsFunc(request.Kind.Options(), func(option game.Option) bool {
		return option.Name == playersFlag
	})
	if !hasSeats {
		const forOne = "%s is for one player, so it cannot be shared; others can follow it with watch"
		return nil, fmt.Errorf(forOne, request.Kind.Title)
	}
	if request.Setup.Settings[playersFlag] == "" {
		request.Setup.Settings[playersFlag] = you + "," + anyone
	}
	round, err := o.deal(request)
	if err != nil {
		return nil, err
	}

	host := o.config.Store.Player()
	if people == nil {
		people = seatPeople(round.game.Seats(), host)
	}
	round.seating = save.Seating{Host: host, Seats: people, Turn: round.seatInTurn()}
	if !round.seating.Has(save.Occupant.Joined) {
		return nil, fmt.Errorf("a shared game needs a seat for you, as in --players %s,%s", you, anyone)
	}
	return round, nil
}

// forSharing returns a new shared game as its file begins.
func (r *Round) forSharing() save.Game {
	stored := r.forDataFolder()
	if stored.WhyUnranked == noTerminal {
		stored.WhyUnranked = save.Ranked // for the others it counts
	}
	return stored
}

func (o opener) mostShared() int { return cmp.Or(o.config.Limits.SharedGames, mostShared) }

// host opens the round of a shared game whose file has just been made.
func (o opener) host(round *Round, shared *store.Shared) opening {
	keepShared(round, o.config.Store, shared)
	name := shellquote.Join(o.config.Store.Player())
	return opened(round, "Others take their seats by typing join "+name+", after parlor or in its menu.")
}

func seatPeople(seats []game.Seat, host string) map[int]save.Occupant {
	people := map[int]save.Occupant{}
	for i, seat := range seats {
		switch {
		case !seat.AtKeyboard():
		case strings.EqualFold(seat.Name, anyone):
			people[i+1] = save.Occupant{State: save.Open}
		case strings.EqualFold(seat.Name, you) || seat.Name == host:
			people[i+1] = save.Occupant{State: save.Taken, Name: host}
		default:
			people[i+1] = save.Occupant{State: save.Invited, Name: seat.Name}
		}
	}
	return people
}

// join takes a seat in the most urgent of the games that a request names.
func (o opener) join(request Request) (opening, error) {
	switch {
	case request.Command != "":
		return o.joinToEnd(request)
	case request.Listing != nil:
		return o.joinListed(*request.Listing)
	}
	data := o.config.Store
	named := map[store.Whereabouts]bool{}
	for _, seat := range lobby.Named(lobby.Joinables(data), request.Name) {
		named[seat.Whereabouts()] = true
	}
	next, err := o.joinFirst(func(listing store.Listing) bool { return named[listing.Whereabouts()] })
	if !errors.Is(err, store.ErrNoGame) {
		return next, err
	}
	return opening{}, o.refuseJoin(request.Name)
}

// refuseJoin says why some words name no game.
func (o opener) refuseJoin(words string) error {
	data := o.config.Store
	player := data.Player()
	if miss := lobby.NearMiss(data, words); miss != "" {
		return errors.New(miss)
	}
	if words == "" {
		return fmt.Errorf("no shared game has a seat for %s; open one with --shared", player)
	}
	host, kind, _ := strings.Cut(words, " ")
	kind, _, _ = strings.Cut(kind, " ")
	if slices.Contains(o.config.Games.Names(), strings.ToLower(kind)) {
		return fmt.Errorf("%s has opened no such game with a seat for %s; who lists the open seats", host, player)
	}
	return fmt.Errorf("%s has opened no game with a seat for %s; who lists the open seats", words, player)
}

// joinListed takes a seat in one game.
func (o opener) joinListed(listing store.Listing) (opening, error) {
	next, err := o.joinFirst(func(other store.Listing) bool { return other.Whereabouts() == listing.Whereabouts() })
	if errors.Is(err, store.ErrNoGame) {
		return opening{}, errors.New("that seat has just gone; who lists the open seats")
	}
	return next, err
}

// joinFirst takes a seat in the most urgent of the wanted games.
func (o opener) joinFirst(wanted func(store.Listing) bool) (opening, error) {
	shared, err := o.config.Store.Join(wanted)
	if err != nil {
		return opening{}, err
	}
	return o.sitDown(shared)
}

// sitDown opens the round of a shared game in which the player has taken a seat.
func (o opener) sitDown(shared *store.Shared) (opening, error) {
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
	if game.IsSolo(round.game) || round.game.At() != len(stored.Entries) {
		return nil, errors.New("it is no game for several, or it has moves that were taken back")
	}
	return round, nil
}
