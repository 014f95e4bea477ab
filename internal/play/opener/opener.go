// Package opener stands above the modes. It turns a request into a round in one of them.
package opener

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/play/account"
	"parlor/internal/play/daily"
	"parlor/internal/play/exhibition"
	"parlor/internal/play/local"
	"parlor/internal/play/session"
	"parlor/internal/play/shared"
	"parlor/internal/text"
)

// An Opener opens games for one account.
type Opener struct {
	account.Account
	// Program, if set, plays in each game that has a seat for it. There must then be no Store.
	Program exhibition.Starter
}

// Open makes the round that a request asks for.
func (o Opener) Open(request Request) (session.Opening, error) {
	if o.Store == nil && NeedsStore(request) {
		return session.Opening{}, account.ErrNoStore
	}
	return request.open(o)
}

// After returns the opener of the game that follows a round.
func (o Opener) After(round *session.Round) Opener {
	o.Account = o.Account.After(round)
	return o
}

// keepCopy gives a mode to a round that was replayed from another game, and opens it.
func (o Opener) keepCopy(round *session.Round, note string) (session.Opening, error) {
	opening := session.Opening{Round: round, Notes: []string{note}}
	if o.Program != nil {
		return opening, exhibition.Seat(o.Account, o.Program, round)
	}
	daily.Adopt(o.Account, local.Keep(o.Account, round))
	return opening, nil
}

// A Mode describes one sort of game.
type Mode struct {
	Name   string
	Offers func(*game.Kind) bool
	lack   string // says that a game does not offer it
}

var (
	sharedMode = Mode{"shared", shared.Offers, "is for one player, so it can be watched but not shared"}
	dailyMode  = Mode{"daily", func(kind *game.Kind) bool { return kind.Daily != nil }, "has no daily game"}
	puzzleMode = Mode{"puzzle", func(kind *game.Kind) bool { return kind.Puzzles != nil }, "has no puzzles"}
)

// Modes lists every sort of game. The test of endings plays each to its end.
var Modes = []Mode{
	{Name: "plain", Offers: everyGame},
	sharedMode,
	dailyMode,
	puzzleMode,
	{Name: "program", Offers: everyGame},
	{Name: "watched", Offers: everyGame},
}

func everyGame(*game.Kind) bool { return true }

// among returns the games that offer the mode.
func (m Mode) among(games game.Catalog) game.Catalog {
	var kinds game.Catalog
	for _, kind := range games {
		if m.Offers(kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// check refuses a game that does not offer the mode.
func (m Mode) check(kind *game.Kind, games game.Catalog) error {
	if m.Offers(kind) {
		return nil
	}
	return fmt.Errorf("%s %s; choose %s", kind.Title, m.lack, text.List(m.among(games).Names(), "or"))
}
