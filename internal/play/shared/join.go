package shared

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/lists"
	"parlor/internal/play/account"
	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// The words of --players that have a meaning in a shared game.
const (
	you    = "human"
	anyone = "anyone"
)

const playersFlag = "players"

// Offers reports whether a game has seats for several people.
func Offers(kind *game.Kind) bool {
	return slices.ContainsFunc(kind.Options(), func(option game.Option) bool { return option.Name == playersFlag })
}

// Start opens a shared game for the people of --players.
func Start(a account.Account, deal session.Deal) (session.Opening, error) {
	round, stored, err := dealFor(a, deal, nil)
	if err != nil {
		return session.Opening{}, err
	}
	name := shellquote.Join(a.Store.Player())
	note := "Others take their seats by typing join " + name + ", after parlor or in its menu."
	return offer(a, round, store.Offer{Game: stored}, note)
}

// dealFor makes the round of a shared game for these people or, if they are nil, for
// those of --players. It also returns the game as its file begins.
func dealFor(a account.Account, deal session.Deal, people map[int]save.Occupant) (*session.Round, save.Game, error) {
	if deal.Setup.Settings[playersFlag] == "" {
		deal.Setup.Settings[playersFlag] = you + "," + anyone
	}
	round, err := a.Deal(deal)
	if err != nil {
		return nil, save.Game{}, err
	}
	if people == nil {
		people = seatPeople(round.Game().Seats(), a.Store.Player())
	}
	stored := round.ForDataFolder()
	stored.Seating = save.Seating{Host: a.Store.Player(), Seats: people, Turn: seatInTurn(round)}
	if !stored.Seating.Has(save.Occupant.Joined) {
		return nil, save.Game{}, fmt.Errorf("a shared game needs a seat for you, as in --players %s,%s", you, anyone)
	}
	if stored.WhyUnranked == account.NoTerminal {
		stored.WhyUnranked = save.Ranked // for the others it counts
	}
	return round, stored, nil
}

// offer stores a new shared game and opens its round, unless the player is to join another's in its place.
func offer(a account.Account, round *session.Round, offer store.Offer, note string) (session.Opening, error) {
	offer.Most = a.Limits.SharedGames
	opened, err := a.Store.Share(offer)
	switch {
	case err != nil:
		return session.Opening{}, game.FileError{Cause: err}
	case opened.Joined:
		return sitDown(a, opened.Shared)
	}
	keep(a, round, opened.Shared)
	opening := session.Opening{Round: round, Notes: []string{note}}
	if old := opened.MadeWay; old != nil {
		const madeWay = "You can have %d shared games open, so your %s of %s has made way; games still lists it."
		opening.Notes = append(opening.Notes, fmt.Sprintf(madeWay, offer.Most, old.Game.Game, old.Changed.Format(time.DateOnly)))
	}
	return opening, nil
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

// Join takes a seat in the most urgent of the games that some words name.
func Join(a account.Account, words string) (session.Opening, error) {
	listings := lists.Map(lobby.Joinables(a.Store, words), func(seat lobby.Joinable) store.Listing { return seat.Listing })
	next, err := joinFirst(a, listings...)
	if !errors.Is(err, store.ErrNoGame) {
		return next, err
	}
	return session.Opening{}, refuseJoin(a, words)
}

// refuseJoin says why some words name no game.
func refuseJoin(a account.Account, words string) error {
	data := a.Store
	player := data.Player()
	if miss := lobby.NearMiss(data, words); miss != "" {
		return errors.New(miss)
	}
	if words == "" {
		return fmt.Errorf("no shared game has a seat for %s; open one with --shared", player)
	}
	host, kind, _ := strings.Cut(words, " ")
	kind, _, _ = strings.Cut(kind, " ")
	if slices.Contains(a.Games.Names(), strings.ToLower(kind)) {
		return fmt.Errorf("%s has opened no such game with a seat for %s; who lists the open seats", host, player)
	}
	return fmt.Errorf("%s has opened no game with a seat for %s; who lists the open seats", words, player)
}

// JoinListed takes a seat in one game.
func JoinListed(a account.Account, listing store.Listing) (session.Opening, error) {
	next, err := joinFirst(a, listing)
	if errors.Is(err, store.ErrNoGame) {
		return session.Opening{}, errors.New("that seat has just gone; who lists the open seats")
	}
	return next, err
}

// joinFirst takes a seat in the first of some games that has one.
func joinFirst(a account.Account, listings ...store.Listing) (session.Opening, error) {
	file, err := a.Store.Join(listings)
	if err != nil {
		return session.Opening{}, err
	}
	return sitDown(a, file)
}

// sitDown opens the round of a shared game in which the player has taken a seat.
func sitDown(a account.Account, file *store.Shared) (session.Opening, error) {
	stored := file.Game()
	host := stored.Seating.Host
	round, err := restore(a, stored)
	if err != nil {
		file.SetAside(err)
		file.Close()
		return session.Opening{}, fmt.Errorf("the game that %s opened cannot be played: %w", host, err)
	}
	if a.MayBeProgram() {
		round.Ranking.Unrank(account.NoTerminal) // it is stored only once a move is made from here
	}
	keep(a, round, file)
	moves := text.Count(round.Game().At(), "move")
	note := fmt.Sprintf("Joined the game that %s opened, after %s.", host, moves)
	return session.Opening{Round: round, Notes: []string{note}}, nil
}

func restore(a account.Account, stored save.Game) (*session.Round, error) {
	round, err := a.Restore(stored)
	if err != nil {
		return nil, err
	}
	if game.IsSolo(round.Game()) || round.Game().At() != len(stored.Entries) {
		return nil, errors.New("it is no game for several, or it has moves that were taken back")
	}
	return round, nil
}
