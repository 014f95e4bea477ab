package account

import (
	"maps"
	"slices"
	"strconv"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/session"
)

// AtOwnLevel returns a deal with the bot at the lowest level that the player has yet to beat
// with its settings. It changes only a game of one person against bot, which names no level.
// Above level 1 the player gets a side that can win or, if the sides must stay, level 1 again.
func (a Account) AtOwnLevel(deal session.Deal, sidesStay bool) session.Deal {
	_, named := deal.Setup.Settings[game.LevelFlag]
	if named || !a.Remembers() || !deal.Kind.HasLevels() {
		return deal
	}
	beginning, err := deal.Kind.BeginAfter(game.Beginning{}, nil, deal.Setup)
	if err != nil || beginning.WhyUnranked != save.Ranked || !isAloneAgainstBot(beginning.Game.Seats()) {
		return deal // any error is told as the game is opened
	}
	level := min(a.Store.HighestBeaten(deal.Kind.Name, beginning.ScoreTable)+1, game.TopLevel)
	deal.Setup.Settings = maps.Clone(deal.Setup.Settings)
	players, _ := game.WinnableSeats(beginning.Game, slices.IndexFunc(beginning.Game.Seats(), game.Seat.AtKeyboard))
	switch {
	case players == "" || level == 1:
	case sidesStay:
		level = 1
	default:
		deal.Setup.Settings["players"] = players
	}
	deal.Setup.Settings[game.LevelFlag] = strconv.Itoa(int(level))
	return deal
}

func isAloneAgainstBot(seats []game.Seat) bool {
	people := 0
	for _, seat := range seats {
		if seat.AtKeyboard() {
			people++
		}
	}
	return people == 1 && slices.ContainsFunc(seats, func(seat game.Seat) bool { return seat.Name == game.BotName })
}
