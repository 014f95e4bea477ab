package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/rules"
)

// A Level says how well a game's bot plays, from 1 to TopLevel.
type Level int

const (
	// NoLevel is that of a game without --level, whose bot plays at TopLevel.
	NoLevel Level = 0
	// TopLevel is the bot at its full strength, as hints and reviews use it.
	TopLevel Level = 6
)

// LevelFlag is the name of the setting.
const LevelFlag = "level"

// BotName is the name of the seat whose strength a Level sets.
const BotName = "bot"

// IsWeakened reports whether the bot plays below its full strength.
func (l Level) IsWeakened() bool { return l != NoLevel && l < TopLevel }

// String names a level as an opponent: "level 3".
func (l Level) String() string { return "level " + strconv.Itoa(int(l)) }

// LevelOption returns the flag --level, in a game for several.
func LevelOption(field *Level) Option {
	return Option{
		Name:         LevelFlag,
		Arg:          "N",
		Help:         "how well bot plays: 1 to 6, which is its best and the default",
		Phrase:       Worded("level %s"),
		Value:        Bind(field, parseLevel, formatLevel),
		Check:        checkBotIsSeated,
		SharesScores: true,
		Defaults:     personAndBot,
	}
}

var personAndBot = map[string]string{"players": "human,bot"}

func checkBotIsSeated(settings map[string]string) error {
	players, given := settings["players"]
	isBot := func(name string) bool { return strings.EqualFold(strings.TrimSpace(name), BotName) }
	if given && !slices.ContainsFunc(strings.Split(players, ","), isBot) {
		return errors.New("--level sets how well bot plays, but bot has no seat; give --players human,bot")
	}
	return nil
}

// HasLevels reports whether the game has a bot whose level can be set.
func (k *Kind) HasLevels() bool { return k.option(LevelFlag) != nil && k.option("players") != nil }

// LevelIn returns the level of the bot in some seats, or NoLevel.
func LevelIn(seats []Seat) Level {
	level := NoLevel
	for _, seat := range seats {
		level = max(level, seat.Level)
	}
	return level
}

// Opponent returns the name under which scores count games against the bot at this level.
// Only its full strength is called bot.
func (l Level) Opponent() string {
	if l.IsWeakened() {
		return l.String()
	}
	return BotName
}

// LevelNamed returns the level whose Opponent is this, or NoLevel.
func LevelNamed(opponent string) Level {
	for level := TopLevel; level > NoLevel; level-- {
		if level.Opponent() == opponent {
			return level
		}
	}
	return NoLevel
}

func parseLevel(text string) (Level, error) {
	n, err := parseInt(text)
	if err != nil {
		return NoLevel, err
	}
	if n < 1 || n > int(TopLevel) {
		return NoLevel, fmt.Errorf("the levels are 1 to %d, not %d", TopLevel, n)
	}
	return Level(n), nil
}

func formatLevel(level Level) string {
	if level == NoLevel {
		return ""
	}
	return strconv.Itoa(int(level))
}

// LevelBench measures a level against the one below it, and level 1 against the bot floor.
func LevelBench[V any, M fmt.Stringer](
	level Level, seed rules.Seed, botAt func(Level) Bot[V, M], floor Bot[V, M], readings func(Played) []Reading,
) Bench {
	rival := floor
	if level > 1 {
		rival = botAt(level - 1)
		rival.Name = (level - 1).String()
	}
	named := func(played Played) []Reading {
		played.Rival = cmp.Or(played.Rival, rival.Name)
		return readings(played)
	}
	return Bench{Bot: botAt(level).Player(seed), Rival: rival.Player(seed), Readings: named}
}

// WinnableSeats returns the value of --players with which the person in a seat can beat every
// level of a game: "" for the seats as they are, or else the same in reverse. There may be none.
func WinnableSeats(g Game, seat int) (players string, found bool) {
	canWin, seats := g.Features().CanWin, g.Seats()
	switch {
	case canWin == nil || canWin(seat):
		return "", true
	case len(seats) == 2 && canWin(1-seat):
		return seats[1].Name + "," + seats[0].Name, true
	}
	return "", false
}
