package games

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/session"
	"parlor/render"
	"parlor/rules"
)

// A seat is a person's name, or the name of a computer player.
type seat struct {
	name     string
	computer bool
}

// longestName is the most bytes in the name of a seat.
const longestName = 64

// The computer players.
const (
	botPlayer     = "bot"
	easyPlayer    = "easy"
	randomPlayer  = "random"
	learnerPlayer = "learner"
)

func playersOption(usual, computers string) session.Option {
	return session.Option{
		Name: "players", Value: "A,B", Default: usual, Asked: true, Cosmetic: true,
		Help: "the seats in turn order: " + computers + ", or a person's name",
	}
}

// readSeats reads the setting players, for a game that has these computer players.
func readSeats(setup *session.Setup, least, most int, computers ...string) ([]seat, error) {
	var seats []seat
	var names []string
	for name := range strings.SplitSeq(setup.Settings["players"], ",") {
		name = render.Escape(strings.TrimSpace(name))
		if name == "" || len(name) > longestName || strings.Contains(name, " ") {
			return nil, fmt.Errorf("%s is not a player; give one word of up to %d bytes for each seat, with commas between", rules.Quote(name), longestName)
		}
		computer := slices.Contains(computers, strings.ToLower(name))
		if computer {
			name = strings.ToLower(name)
		}
		seats = append(seats, seat{name, computer})
		names = append(names, name)
	}
	switch {
	case least == most && len(seats) != least:
		return nil, fmt.Errorf("--players needs %d seats, not %d, as in human,bot", least, len(seats))
	case len(seats) < least || len(seats) > most:
		return nil, fmt.Errorf("--players needs %d to %d seats, not %d, as in human,bot", least, most, len(seats))
	}
	setup.Settings["players"] = strings.Join(names, ",")
	return seats, nil
}

// duels compares the only person at the table with the best seat of each kind of
// computer player. A higher standing is better.
func duels(seats []seat, standing func(seat int) int) map[string]session.Verdict {
	isPerson := func(s seat) bool { return !s.computer }
	person := slices.IndexFunc(seats, isPerson)
	if person < 0 || slices.ContainsFunc(seats[person+1:], isPerson) {
		return nil
	}
	verdicts := map[string]session.Verdict{}
	for i, seat := range seats {
		verdict := session.Verdict(cmp.Compare(standing(person), standing(i)))
		if earlier, met := verdicts[seat.name]; seat.computer && (!met || verdict < earlier) {
			verdicts[seat.name] = verdict
		}
	}
	return verdicts
}

// dice returns the randomness for a computer player's move. It depends only on
// the seed and the move's number, so a resumed game goes on as it would have.
func dice(seed rules.Seed, moves int) *rules.Rand { return new(rules.NewRand(seed.Derive(moves))) }
