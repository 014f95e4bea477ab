package lobby

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/kballard/go-shellquote"

	"parlor/internal/store"
	"parlor/internal/store/save"
	"parlor/internal/text"
	"parlor/render"
)

// An Activity is one game that is going on.
type Activity struct {
	Game      string   `json:"game"`
	Players   []string `json:"players"`           // the people who have come
	Host      string   `json:"host,omitempty"`    // who opened it, if it is shared
	Invited   []string `json:"invited,omitempty"` // the people who have a seat, but have not come
	OpenSeats int      `json:"open_seats"`
	Turn      string   `json:"turn,omitempty"` // the person in turn, if it is shared
}

// Who lists the games being played now, and the shared games that have not ended.
func Who(data *store.Store) []Activity {
	activities := []Activity{}
	playing := data.Playing()
	for _, name := range slices.Sorted(maps.Keys(playing)) {
		for _, kind := range playing[name] {
			activities = append(activities, Activity{Game: kind, Players: []string{render.Escape(name)}})
		}
	}
	for _, listing := range data.SharedGames() {
		if !listing.Game.Seating.Ended() {
			activities = append(activities, sharedActivity(listing.Game))
		}
	}
	return activities
}

func sharedActivity(stored save.Game) Activity {
	table := stored.Seating
	activity := Activity{
		Game: stored.Game,
		Host: render.Escape(table.Host),
		Turn: render.Escape(table.Seats[table.Turn].Name),
	}
	for _, number := range table.Numbers() {
		seat := table.Seats[number]
		switch seat.State {
		case save.Open:
			activity.OpenSeats++
		case save.Invited:
			activity.Invited = append(activity.Invited, render.Escape(seat.Name))
		default:
			activity.Players = append(activity.Players, render.Escape(seat.Name))
		}
	}
	return activity
}

// WhoText returns what Who does, as text.
func WhoText(data *store.Store) []text.Paragraph {
	var rows []text.Paragraph
	for _, activity := range Who(data) {
		rows = append(rows, text.Row(fmt.Sprintf("%-9s ", activity.Game), activity.describe()))
	}
	if len(rows) == 0 {
		return text.Lines("Nobody is playing.")
	}
	return rows
}

func (a Activity) describe() string {
	line := text.List(a.Players, "and")
	if len(a.Invited) > 0 {
		line += "; a seat is kept for " + text.List(a.Invited, "and")
	}
	switch {
	case a.OpenSeats > 0:
		line += "; " + text.Count(a.OpenSeats, "open seat") + ": join " + shellquote.Join(a.Host)
	case a.Turn != "":
		line += "; " + a.Turn + " to move"
	}
	return line
}

// reminderWords begin the reminder of a game.
var reminderWords = map[store.Urgency]string{
	store.YourMove:   "It is your move",
	store.Invitation: "You have a seat",
	store.EndUnseen:  "See the end",
	store.TheirMove:  "Others are to move",
	store.OpenSeat:   "A seat is open",
	store.Stalled:    "Others are to move",
}

// Reminders says which shared games are waiting for the player, the most urgent first.
func Reminders(data *store.Store) []string {
	const most = 5
	player := data.Player()
	listings := data.SharedGames()
	slices.SortStableFunc(listings, func(a, b store.Listing) int {
		return cmp.Compare(b.Urgency(player), a.Urgency(player))
	})
	var lines []string
	for _, listing := range listings {
		urgency := listing.Urgency(player)
		if urgency == store.NotForYou || len(lines) == most {
			break
		}
		host := listing.Game.Seating.Host
		where := fmt.Sprintf("in the %s that %s opened", listing.Game.Game, host)
		lines = append(lines, fmt.Sprintf("%s %s: join %s", reminderWords[urgency], where, shellquote.Join(host)))
	}
	return lines
}
