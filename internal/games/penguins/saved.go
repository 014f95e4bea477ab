package penguins

import (
	"strings"
	"unicode"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/rules"
	"parlor/rules/penguins"
)

// Saved returns a game that was played elsewhere as a saved game. Each player
// places perPlayer penguins.
func Saved(
	seed rules.Seed, seaMap penguins.Map, perPlayer int, labels []string, start penguins.Board, moves []penguins.Move,
) save.Game {
	s := settings{size: start.Size, penguins: perPlayer, seaMap: seaMap}
	for _, label := range labels {
		s.players = append(s.players, seatName(label))
	}
	saved := save.Game{Setup: save.Setup{
		Game:     Kind.Name,
		Seed:     seed,
		Settings: game.Spell(s.Options()),
		Start:    penguins.File{Board: start}.String(),
	}}
	for _, move := range moves {
		saved.Entries = append(saved.Entries, save.Entry{Move: move.String()})
	}
	return saved
}

// seatName makes one word of an entrant's command, from its more telling end.
func seatName(label string) string {
	name := strings.Map(func(r rune) rune {
		if r == ',' || r == ' ' || !unicode.IsPrint(r) {
			return '_'
		}
		return r
	}, label)
	return strings.ToValidUTF8(name[max(len(name)-game.LongestName, 0):], "")
}
