package lobby

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// An Activity is one game that is going on, or one thing that people do outside a game.
type Activity struct {
	Game      string   `json:"game"`              // empty outside a game
	Players   []string `json:"players"`           // the people who have come
	Host      string   `json:"host,omitempty"`    // who opened it, if it is shared
	Invited   []string `json:"invited,omitempty"` // the people who have a seat, but have not come
	OpenSeats int      `json:"open_seats"`
	Turn      string   `json:"turn,omitempty"`  // the person in turn, if it is shared
	Away      []string `json:"away,omitempty"`  // those of Players who do not have it open now
	Doing     string   `json:"doing,omitempty"` // outside a game: menu, watching, puzzle or idle

	joinWords string // what follows join, for whoever asks
}

// idle is the Doing of those who are still in a game that has ended.
const idle = "idle"

// A WhoReport is all that is going on.
type WhoReport struct {
	Activities []Activity
	hasMore    bool // older shared games are left out
}

// MarshalJSON gives the activities.
func (r WhoReport) MarshalJSON() ([]byte, error) { return json.Marshal(r.Activities) }

// Who lists the games being played now, the shared games that have not ended, and then
// everybody else who is logged in.
func Who(data *store.Store, extent store.Extent) WhoReport {
	logins := data.Logins()
	all := []Activity{}
	playing := data.Playing(logins)
	for _, name := range slices.Sorted(maps.Keys(playing)) {
		for _, kind := range playing[name] {
			all = append(all, Activity{Game: kind, Players: []string{text.Escape(name)}})
		}
	}
	outside := slices.DeleteFunc(slices.Clone(logins), func(login store.Login) bool {
		return login.Whereabouts == store.InGame && playing[login.Name] != nil
	})

	listings, hasMore := data.SharedActivity(logins, extent)
	seats := seatsAmong(data.SharedGames(hostsOfOpenSeats(listings)...), data.Player())
	for _, listing := range listings {
		if listing.Game.Seating.Ended() {
			continue
		}
		activity := sharedActivity(listing.Game)
		activity.Away = away(listing, logins)
		activity.joinWords = joinWords(listing, seats)
		all = append(all, activity)
		outside = slices.DeleteFunc(outside, func(l store.Login) bool { return l.Whereabouts == listing.Whereabouts() })
	}
	return WhoReport{Activities: append(all, outsideGames(outside)...), hasMore: hasMore}
}

func hostsOfOpenSeats(listings []store.Listing) (hosts []string) {
	for _, listing := range listings {
		if listing.Game.Seating.HasSeat(save.Open, "") {
			hosts = append(hosts, listing.Game.Seating.Host)
		}
	}
	return hosts
}

func sharedActivity(stored save.Game) Activity {
	table := stored.Seating
	activity := Activity{
		Game: stored.Game,
		Host: text.Escape(table.Host),
		Turn: text.Escape(table.Seats[table.Turn].Name),
	}
	for _, number := range table.Numbers() {
		seat := table.Seats[number]
		switch seat.State {
		case save.Open:
			activity.OpenSeats++
		case save.Invited:
			activity.Invited = append(activity.Invited, text.Escape(seat.Name))
		default:
			activity.Players = append(activity.Players, text.Escape(seat.Name))
		}
	}
	return activity
}

// away lists the people of a shared game who have joined, and do not have it open.
func away(listing store.Listing, logins []store.Login) []string {
	var names []string
	for _, seat := range listing.Game.Seating.Seats {
		if seat.Joined() && !store.IsAt(logins, seat.Name, listing.Whereabouts()) {
			names = append(names, text.Escape(seat.Name))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func joinWords(listing store.Listing, seats []Joinable) string {
	for _, seat := range seats {
		if seat.Whereabouts() == listing.Whereabouts() {
			return text.Escape(seat.Words)
		}
	}
	return ""
}

// outsideGames returns an activity for each thing that some of these logins are doing.
func outsideGames(logins []store.Login) []Activity {
	people := map[string][]string{}
	for _, login := range logins {
		doing := idle
		switch login.Whereabouts {
		case store.AtMenu, store.Watching, store.AtPuzzle:
			doing = string(login.Whereabouts)
		}
		people[doing] = append(people[doing], text.Escape(login.Name))
	}
	var all []Activity
	for _, doing := range slices.Sorted(maps.Keys(people)) {
		slices.Sort(people[doing])
		all = append(all, Activity{Doing: doing, Players: slices.Compact(people[doing])})
	}
	return all
}

// Text returns the list for a person.
func (r WhoReport) Text() []text.Paragraph {
	var rows []text.Paragraph
	for _, activity := range r.Activities {
		label := fmt.Sprintf("%-9s ", activity.Game+activity.Doing)
		rows = append(rows, text.Row(label, activity.describe()))
	}
	if len(rows) == 0 {
		rows = text.Lines("Nobody is playing.")
	}
	if r.hasMore {
		rows = append(rows, text.Line("who --all also lists the older shared games."))
	}
	return rows
}

func (a Activity) describe() string {
	people := slices.Clone(a.Players)
	for i, name := range people {
		if slices.Contains(a.Away, name) {
			people[i] += " (away)"
		}
	}
	line := text.List(people, "and")
	if len(a.Invited) > 0 {
		line += "; a seat is kept for " + text.List(a.Invited, "and")
	}
	switch {
	case a.OpenSeats > 0:
		line += "; " + text.Count(a.OpenSeats, "open seat") + ": join " + cmp.Or(a.joinWords, shellquote.Join(a.Host))
	case a.Turn != "":
		line += "; " + a.Turn + " to move"
	}
	return line
}
