package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/render"
	"parlor/rules"
)

// A Seat is one place in the order of turns.
type Seat struct {
	Name   string // empty in a game for one
	Player Player // nil for a person at this keyboard
	Remote bool   // the player is a person at another terminal
	Level  Level  // of the bot, in a game with --level
}

// AtKeyboard reports whether the seat is a person's at this keyboard.
func (s Seat) AtKeyboard() bool { return s.Player == nil }

// IsPerson reports whether a person has the seat, here or at another terminal.
func (s Seat) IsPerson() bool { return s.AtKeyboard() || s.Remote }

// Solo gives a game for one, which embeds it, its Seats and its Turn.
type Solo struct{ seats [1]Seat }

// Seats implements Game.
func (s *Solo) Seats() []Seat { return s.seats[:] }

// Turn implements Game.
func (s *Solo) Turn() int { return 0 }

// IsSolo reports whether it is a game for one.
func IsSolo(g Game) bool { return len(g.Seats()) == 1 }

// LongestName is the most bytes in the name of a person or a seat.
const LongestName = 64

// PlayersOption returns the flag --players, for two to most seats and these bots.
func PlayersOption(field *[]string, usual string, most int, bots []string) Option {
	among := strings.Join(bots, ", ")
	if most > 2 {
		among = seatCount(most) + " of " + among
	}
	parse := func(list string) ([]string, error) { return parsePlayers(list, most, bots) }
	format := func(names []string) string { return strings.Join(names, ",") }
	against := func(word string) string {
		if !slices.Contains(bots, strings.ToLower(word)) {
			return ""
		}
		return "human," + word
	}
	return Option{
		Name:         "players",
		Arg:          "A,B",
		Help:         "the seats in turn order: " + among + ", or a person's name",
		Default:      usual,
		Value:        Bind(field, parse, format),
		Abbreviation: against,
		Kept:         true,
		SharesScores: true,
	}
}

// seatCount words how many seats a game can have.
func seatCount(most int) string {
	if most == 2 {
		return "2"
	}
	return "2 to " + strconv.Itoa(most)
}

// parsePlayers reads a list such as "ada,bot". A bot's name may be in any letter case.
func parsePlayers(list string, most int, bots []string) ([]string, error) {
	names := strings.Split(list, ",")
	for i, name := range names {
		name = render.Escape(strings.TrimSpace(name))
		if name == "" || len(name) > LongestName || strings.Contains(name, " ") {
			const advice = "give one word of up to %d bytes for each seat, with commas between"
			return nil, fmt.Errorf("%s is not a player; "+advice, rules.Quote(name), LongestName)
		}
		if lower := strings.ToLower(name); slices.Contains(bots, lower) {
			name = lower
		}
		names[i] = name
	}
	if len(names) < 2 || len(names) > most {
		return nil, fmt.Errorf("--players needs %s seats, not %d, as in human,bot", seatCount(most), len(names))
	}
	return names, nil
}
