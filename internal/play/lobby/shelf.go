// Package lobby describes what there is outside any one game: a player's shelf of
// games, who is playing, the seats in shared games, the high scores and the
// tables of the daily games.
package lobby

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// A ShelfRow describes one of a player's games.
type ShelfRow struct {
	Number   int        `json:"number"`
	Game     string     `json:"game"`
	Settings string     `json:"settings"`
	Level    game.Level `json:"level,omitempty"` // of the bot, in a game with --level
	Date     string     `json:"date"`
	Moves    int        `json:"moves"`
	Over     bool       `json:"over"`
	Result   string     `json:"result"`
}

// replayBudget is how many bytes of moves one list may replay. It keeps the list
// quick, however long the games are.
const replayBudget = 256 << 10

// A ShelfReport is a player's games.
type ShelfReport struct {
	Rows    []ShelfRow
	earlier int // how many it leaves out
}

// MarshalJSON gives the rows.
func (r ShelfReport) MarshalJSON() ([]byte, error) { return json.Marshal(r.Rows) }

// Shelf describes the player's unfinished and finished games.
func Shelf(data *store.Store, games game.Catalog, extent store.Extent) ShelfReport {
	rows := []ShelfRow{}
	reader := shelfReader{games: games, budget: replayBudget}
	listings, earlier := data.Shelf(extent)
	for listing := range listings {
		row, err := reader.describe(listing)
		if err != nil {
			row = ShelfRow{Result: "damaged"}
		}
		row.Number = listing.Number
		row.Game = listing.Game.Game
		row.Date = listing.Changed.Format(time.DateOnly)
		rows = append(rows, row)
	}
	return ShelfReport{Rows: rows, earlier: earlier}
}

type shelfReader struct {
	games  game.Catalog
	budget int // what is left of replayBudget
}

// describe returns the parts of a row that need the game's rules.
func (r *shelfReader) describe(listing store.Listing) (ShelfRow, error) {
	stored := listing.Game
	kind, err := r.games.Find(stored.Game)
	if err != nil {
		return ShelfRow{}, err
	}
	beginning, err := kind.BeginAfter(game.Beginning{}, nil, stored.Setup)
	if err != nil {
		return ShelfRow{}, err
	}
	seats := beginning.Game.Seats()
	game.NameSeats(seats, stored.Seating)
	row := ShelfRow{Settings: strings.TrimSpace(beginning.ScoreTable + " " + seatNames(seats)), Moves: stored.At()}
	row.Level = game.LevelIn(seats)

	row.Result, err = r.result(beginning.Game, listing)
	if err != nil {
		return ShelfRow{}, err
	}
	row.Over = row.Result != unfinished
	switch {
	case stored.WhyUnranked == save.SecondTry:
		row.Result += " (a second try)"
	case stored.Day != "":
		row.Result += " (daily of " + string(stored.Day) + ")"
	}
	return row, nil
}

const unfinished = "unfinished"

// result says how a stored game stands. g is that game at its start.
func (r *shelfReader) result(g game.Game, listing store.Listing) (string, error) {
	stored := listing.Game
	if stored.Seating.CalledOffBy != "" {
		return "called off", nil
	}
	if listing.Place == store.InFinished && stored.Result != "" {
		return stored.Result, nil
	}
	size := 0
	for _, entry := range stored.Entries {
		size += entry.Size()
	}
	if size > r.budget {
		return resultByPlace(listing), nil
	}
	r.budget -= size
	for _, entry := range stored.Entries {
		if err := game.Replay(g, entry); err != nil {
			return "", err
		}
	}
	if !g.Over() {
		return unfinished, nil
	}
	return g.Outcome().Result, nil
}

// resultByPlace says as much as can be known without a replay.
func resultByPlace(listing store.Listing) string {
	sharedAndEnded := listing.Place == store.InShared && listing.Game.Seating.Ended()
	if listing.Place == store.InFinished || sharedAndEnded {
		return "finished"
	}
	return unfinished
}

func seatNames(seats []game.Seat) string {
	var names []string
	for _, seat := range seats {
		names = append(names, seat.Name)
	}
	return strings.Join(names, ",")
}

// Text returns the list for a person.
func (r ShelfReport) Text() []text.Paragraph {
	if len(r.Rows) == 0 {
		return text.Lines("No games yet.")
	}
	var paragraphs []text.Paragraph
	for _, row := range r.Rows {
		name := fmt.Sprintf("%3d. %-9s ", row.Number, row.Game)
		length := fmt.Sprintf("     %s  %10s  ", row.Date, text.Count(row.Moves, "move"))
		settings := row.Settings
		if row.Level != game.NoLevel {
			settings += " at " + row.Level.String()
		}
		paragraphs = append(paragraphs, text.Row(name, settings), text.Row(length, row.Result))
	}
	if r.earlier > 0 {
		paragraphs = append(paragraphs, text.Line("games --all also lists "+text.Count(r.earlier, "earlier game")+"."))
	}
	return append(paragraphs, text.Line("open N goes on with a game, or opens a finished one to review."))
}
