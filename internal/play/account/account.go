// Package account has the terms on which one person plays: what is kept for them, what
// they may do, and how their games are dealt and counted. The modes build on it.
package account

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/rules"
)

// ErrNoStore answers a request for stored games in a run that keeps none.
var ErrNoStore = errors.New("games are kept only at a terminal or with --data DIR, and not with --record")

// An Account is one person's terms of play.
type Account struct {
	Games  game.Catalog
	Files  session.Files
	Store  *store.Store // nil to read and write no stored data
	Limits Limits
	// Terminal says that a person is at a terminal. Only then may a game depend on the
	// time, or on what the player chose before.
	Terminal bool
	// BeginWork, if set, lets the person follow and stop long work that is no game's.
	BeginWork func() Work

	previous game.Beginning // of the game that the next one follows
}

// Work is one piece of long work.
type Work struct {
	Context  context.Context // cancelled if the person stops it
	Progress func(session.Progress)
	End      func()
}

// Work begins long work, within the account's limit. It must be followed by End.
func (a Account) Work() Work {
	work := Work{Context: context.Background(), End: func() {}}
	if a.BeginWork != nil {
		work = a.BeginWork()
	}
	limited, cancel := a.Limits.LimitWork(work.Context)
	return Work{Context: limited, Progress: work.Progress, End: func() {
		cancel()
		work.End()
	}}
}

// After returns the account for the game that follows a round.
func (a Account) After(round *session.Round) Account {
	a.previous = round.Beginning()
	return a
}

// Deal makes the round of a new game, and settles whether it is ranked.
func (a Account) Deal(deal session.Deal) (*session.Round, error) {
	if a.Store == nil {
		return a.begin(deal.Kind, deal.Setup)
	}
	a.applyPreferences(deal.Kind, deal.Setup.Settings)
	unfair := a.whyNotFair(deal.SeedChosen)
	isSecret := a.Limits.FairScores && unfair == save.Ranked
	if isSecret {
		deal.Setup.Seed = secretSeed()
	}
	round, err := a.begin(deal.Kind, deal.Setup)
	if err != nil {
		return nil, err
	}
	round.Ranking.SecretSeed = isSecret
	round.Ranking.Unrank(unfair)
	round.Ranking.Unrank(a.whyNoNewTable(round))
	return round, nil
}

// begin starts a game. Nothing keeps its moves yet.
func (a Account) begin(kind *game.Kind, setup save.Setup) (*session.Round, error) {
	beginning, err := kind.BeginAfter(a.previous, a.Store.Memory(), setup)
	if err != nil {
		return nil, err
	}
	round := session.NewRound(kind, beginning)
	if a.Store != nil {
		round.Ranking.ID = store.NewID()
	}
	return round, nil
}

// Replay plays a saved game through the rules, as a new game. If kind is not nil, the game must be of it.
func (a Account) Replay(kind *game.Kind, saved save.Game) (round *session.Round, err error) {
	if kind == nil {
		kind, err = a.Games.Find(saved.Game)
		if err != nil {
			return nil, err
		}
	}
	if saved.Game != kind.Name {
		const otherGame = "this is a game of %s, not of %s; open it with parlor --load"
		return nil, fmt.Errorf(otherGame, rules.Quote(saved.Game), kind.Name)
	}
	round, err = a.begin(kind, saved.Setup)
	if err != nil {
		return nil, fmt.Errorf("in its settings: %v", err)
	}
	a.Seat(round, saved.Seating)
	for _, entry := range saved.Entries {
		if err := round.Replay(entry); err != nil {
			return nil, fmt.Errorf("line %d: %s", entry.Line, strings.TrimSuffix(err.Error(), "."))
		}
	}
	return round, nil
}

// Seat names the people of a shared game, and notes which of them the player is.
func (a Account) Seat(round *session.Round, seating save.Seating) {
	game.NameSeats(round.Game().Seats(), seating)
	round.OwnSeats = nil
	for number, occupant := range seating.Seats {
		if a.Store != nil && occupant.Name == a.Store.Player() {
			round.OwnSeats = append(round.OwnSeats, number-1)
		}
	}
}

// Restore replays an unfinished game of the store's, with its clock and its ranking.
func (a Account) Restore(stored save.Game) (*session.Round, error) {
	round, err := a.Replay(nil, stored)
	if err != nil {
		return nil, err
	}
	round.Begun = true
	round.Clock.Set(stored.Elapsed)
	round.Ranking.ClockStopped = stored.ClockStopped
	round.Ranking.ID = stored.ID
	if stored.WhyUnranked != save.Ranked {
		round.Ranking.WhyUnranked = stored.WhyUnranked
	}
	isLongSeed := stored.Seed >= session.ShortSeeds
	round.Ranking.SecretSeed = a.Limits.FairScores && isLongSeed && stored.WhyUnranked != save.SeedChosen
	return round, nil
}

// Day returns the daily games that this player can play on a date.
func (a Account) Day(date save.Day) store.Day { return a.Store.Day(date, a.Limits.FairScores) }
