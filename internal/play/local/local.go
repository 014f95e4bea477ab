// Package local is the mode of a game that is played in this process alone. Where there
// is a store, each move goes to the game's journal, and its result to the scores.
package local

import (
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// Start opens a new game.
func Start(a account.Account, deal session.Deal) (session.Opening, error) {
	round, err := a.Deal(deal)
	if err != nil {
		return session.Opening{}, err
	}
	a.RememberSettings(round)
	Keep(a, round)
	return session.Opening{Round: round}, nil
}

// unkept is the mode where there is no store.
type unkept struct {
	session.Plain
	account account.Account
}

// Again implements session.Mode.
func (m unkept) Again(deal session.Deal) (session.Opening, error) {
	return Start(m.account.After(m.Round), deal)
}

// Keep gives a new round its mode. It returns nil if there is no store.
func Keep(a account.Account, round *session.Round) *Mode {
	if a.Store == nil {
		round.Mode = unkept{Plain: session.Plain{Round: round}, account: a}
		return nil
	}
	// The journal's file will be made from the whole game, so it lacks nothing so far.
	return keepIn(a.Store.NewJournal(round.Kind().Name), a, round, round.Ranking)
}

// A Finder takes over one of the player's unfinished games.
type Finder func(store.Restore) (*store.Journal, error)

// Resume goes on with an unfinished game.
func Resume(a account.Account, find Finder) (*Mode, session.Opening, error) {
	var round *session.Round
	var written session.Ranking
	journal, err := find(func(stored save.Game) (err error) {
		written = session.Ranking{ID: stored.ID, WhyUnranked: stored.WhyUnranked, ClockStopped: stored.ClockStopped}
		round, err = a.Restore(stored)
		return err
	})
	if err != nil {
		return nil, session.Opening{}, err
	}
	mode := keepIn(journal, a, round, written)
	if !round.Game().Over() {
		round.Ranking.Unrank(a.WhyNoLongerFair(round.Setup().Seed))
	}
	if a.Limits.FairScores {
		mode.CountIdleTime()
	}
	note := "Resumed after " + text.Count(round.Game().At(), "move") + "."
	return mode, session.Opening{Round: round, Notes: []string{note}}, nil
}
