package game

import (
	"slices"

	"parlor/internal/lists"
)

// A Daily describes the game that everybody plays on one day. It should take
// about five minutes.
type Daily struct {
	About    string            // what it is, in a few words
	Settings map[string]string // by flag
	Opening  string            // a move that is made for the player; may be empty
	// Mark judges a game that has ended, for the first seat.
	Mark func(Game) Mark
}

// A Mark is how well a daily game went.
type Mark struct {
	Points int    // more is better; of two wins against the clock, the quicker is better
	Text   string // as "won by 52 fish to 40"; it must give nothing of the game away
	// Picture shows how the game went, from left to right, in at most 10 ASCII signs. It too must spoil nothing.
	Picture string
}

// DailyKeys are the JSON keys of a daily game. All but the date come with its end.
type DailyKeys struct {
	Date   string `json:"date"`
	Share  string `json:"share,omitempty"`
	Bot    string `json:"bot,omitempty"`
	Place  int    `json:"place,omitempty"`
	Streak int    `json:"streak,omitempty"`
}

// WithDaily returns the games that have a daily game.
func (t Catalog) WithDaily() Catalog {
	return lists.Filter(slices.Values(t), func(kind *Kind) bool { return kind.Daily != nil })
}
