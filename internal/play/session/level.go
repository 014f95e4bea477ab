package session

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"parlor/internal/game"
	"parlor/internal/game/save"
)

// NextBotLevel returns the line that starts the next level, if the one person in the game
// has just beaten a weakened bot. Otherwise it returns "".
func (r *Round) NextBotLevel() string {
	level := game.LevelIn(r.game.Seats())
	if !level.IsWeakened() || !r.game.Over() || r.seating.IsShared() || r.ranking.isDaily() {
		return ""
	}
	for _, duel := range ownDuels("", r.game.Seats(), r.game.Outcome().Standings) {
		if duel.Opponent == level.Opponent() && duel.Won > 0 {
			return fmt.Sprintf("new --%s %d", game.LevelFlag, level+1)
		}
	}
	return ""
}

// AtOwnLevel returns a request with the bot at the lowest level that the player has yet to beat
// with its settings. It changes only a new game of one person against bot, which names no level.
func (c Config) AtOwnLevel(request Request) Request {
	if !c.remembers() || request.Action != Start || request.Kind == nil || !request.Kind.HasLevels() {
		return request
	}
	if _, named := request.Setup.Settings[game.LevelFlag]; named {
		return request
	}
	beginning, err := request.Kind.BeginAfter(game.Beginning{}, nil, request.Setup)
	if err != nil || beginning.WhyUnranked != save.Ranked || !isAloneAgainstBot(beginning.Game.Seats()) {
		return request // any error is told as the game is opened
	}
	table := c.Store.Scores(request.Kind.Name)[beginning.ScoreTable]
	level := min(table.HighestBeaten(c.Store.Player())+1, game.TopLevel)
	request.Setup.Settings = maps.Clone(request.Setup.Settings)
	request.Setup.Settings[game.LevelFlag] = strconv.Itoa(int(level))
	return request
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
