package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// A Joinable is a shared game in which the player has a seat, or can take one.
type Joinable struct {
	store.Listing
	Urgency store.Urgency
	// Words name this game and no other, as in "ada", "ada hexapawn" or "ada hexapawn 2".
	// They are quoted for typing.
	Words string

	number int // among its host's games of its kind, from 1 for the oldest
}

// Joinables lists the player's seats that some words name: the most urgent first and,
// among equals, the last played.
func Joinables(data *store.Store, words string) []Joinable {
	return Named(seatsAmong(data.SharedGames(namesIn(words)...), data.Player()), words)
}

// namesIn returns each run of first words, since a name may have spaces.
func namesIn(words string) (names []string) {
	fields := strings.Fields(words)
	for i := range fields {
		names = append(names, strings.Join(fields[:i+1], " "))
	}
	return names
}

func seatsAmong(listings []store.Listing, player string) []Joinable {
	var seats []Joinable
	for _, listing := range listings {
		if urgency := listing.Urgency(player); urgency != store.NotForYou {
			seats = append(seats, Joinable{Listing: listing, Urgency: urgency})
		}
	}
	for i := range seats {
		seats[i].nameAmong(seats)
	}
	slices.SortStableFunc(seats, func(a, b Joinable) int { return cmp.Compare(b.Urgency, a.Urgency) })
	return seats
}

func (s Joinable) host() string { return s.Game.Seating.Host }

// nameAmong sets the seat's number, and the fewest words that tell it from the others.
func (s *Joinable) nameAmong(seats []Joinable) {
	ofHost, ofKind := 0, 0
	for _, other := range seats {
		if other.host() != s.host() {
			continue
		}
		ofHost++
		if other.Game.Game != s.Game.Game {
			continue
		}
		ofKind++
		if other.Whereabouts() <= s.Whereabouts() { // which sort by age, within one kind
			s.number++
		}
	}
	words := []string{s.host()}
	if ofHost > 1 {
		words = append(words, s.Game.Game)
	}
	if ofKind > 1 {
		words = append(words, strconv.Itoa(s.number))
	}
	s.Words = shellquote.Join(words...)
}

// Named returns the seats that some words name; no words name them all. The host's exact
// name is tried first, then any letter case, then the other people's names.
func Named(seats []Joinable, words string) []Joinable {
	if words == "" {
		return seats
	}
	tests := []func(Joinable) bool{
		func(s Joinable) bool { return slices.Contains(s.spellings(), words) },
		func(s Joinable) bool { return containsFold(s.spellings(), words) },
		func(s Joinable) bool { return containsFold(s.looseSpellings(), words) },
	}
	for _, isNamed := range tests {
		named := slices.DeleteFunc(slices.Clone(seats), func(s Joinable) bool { return !isNamed(s) })
		if len(named) > 0 {
			return named
		}
	}
	return nil
}

// spellings returns NAME, NAME GAME and NAME GAME N.
func (s Joinable) spellings() []string {
	withGame := s.host() + " " + s.Game.Game
	return []string{s.host(), withGame, withGame + " " + strconv.Itoa(s.number)}
}

// looseSpellings returns GAME, and NAME and NAME GAME for each person who has come.
func (s Joinable) looseSpellings() []string {
	spellings := []string{s.Game.Game}
	for _, seat := range s.Game.Seating.Seats {
		if seat.Joined() {
			spellings = append(spellings, seat.Name, seat.Name+" "+s.Game.Game)
		}
	}
	return spellings
}

func containsFold(texts []string, wanted string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.EqualFold(text, wanted) })
}

// Describe says how the game stands for the player.
func (s Joinable) Describe() string {
	where := fmt.Sprintf("the %s that %s opened", s.Game.Game, s.host())
	switch s.Urgency {
	case store.YourMove:
		return "It is your move in " + where
	case store.Invitation:
		return "You have a seat in " + where
	case store.EndUnseen:
		return "See the end in " + where
	case store.OpenSeat:
		return "A seat is open in " + where
	default:
		return "Others are to move in " + where
	}
}

// Details says what tells the game from another of its kind.
func (s Joinable) Details() string {
	people := sharedActivity(s.Game).Players
	return text.List(people, "and") + ", " + text.Count(s.Game.At(), "move")
}

// Reminders says which shared games are waiting for the player, the most urgent first.
func Reminders(data *store.Store) []string {
	const most = 5
	listings := data.SharedGames()
	seats := seatsAmong(listings, data.Player())
	var lines []string
	for _, seat := range seats[:min(len(seats), most)] {
		lines = append(lines, seat.reminder(data))
	}
	if len(seats) > most {
		lines = append(lines, fmt.Sprintf("Type join to choose among these and %d more.", len(seats)-most))
	}
	if miss := nearMiss(listings, data.Player()); miss != "" {
		lines = append(lines, miss+".")
	}
	return lines
}

func (s Joinable) reminder(data *store.Store) string {
	table := s.Game.Seating
	switch {
	case table.CalledOffBy != "":
		return fmt.Sprintf("%s has called off the %s: join %s clears it away", table.CalledOffBy, s.Game.Game, s.Words)
	case s.Urgency == store.Invitation && table.RematchOf != "":
		return fmt.Sprintf("%s offers a rematch at %s: join %s", s.host(), s.Game.Game, s.Words)
	case data.CheckClaim(s.Listing) == nil:
		const claimable = "Nobody has moved for a week in the %s that %s opened: claim %s"
		return fmt.Sprintf(claimable, s.Game.Game, s.host(), s.Words)
	}
	return s.Describe() + ": join " + s.Words
}

// NearMiss tells of a seat that is kept for the player's name in another letter case,
// in a game that the words name, or returns "". That may be another person, so the
// player cannot take it.
func NearMiss(data *store.Store, words string) string {
	listings := slices.DeleteFunc(data.SharedGames(), func(listing store.Listing) bool {
		return len(Named([]Joinable{{Listing: listing}}, words)) == 0
	})
	return nearMiss(listings, data.Player())
}

func nearMiss(listings []store.Listing, player string) string {
	const sentence = "%s keeps a seat in %s for %s, but you are %s, and capitals count: ask %[1]s to invite %[4]s"
	for _, listing := range listings {
		table := listing.Game.Seating
		if table.Ended() || table.HasJoined(player) {
			continue
		}
		for _, number := range table.Numbers() {
			seat := table.Seats[number]
			if seat.State == save.Invited && seat.Name != player && strings.EqualFold(seat.Name, player) {
				return fmt.Sprintf(sentence, table.Host, listing.Game.Game, seat.Name, player)
			}
		}
	}
	return ""
}
