// Package local is the mode of a game that is played in this process alone. Where there
// is a store, each move goes to the game's journal, and its result to the scores.
package local

import (
	"time"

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
	return keepIn(a.Store.NewJournal(round.Kind().Name), a, round)
}

// A Finder takes over one of the player's unfinished games.
type Finder func(store.Resumer) (*store.Journal, error)

// Resume goes on with an unfinished game.
func Resume(a account.Account, find Finder) (*Mode, session.Opening, error) {
	var round *session.Round
	restore := func(stored save.Game, idle time.Duration) (lines string, err error) {
		round, err = a.Restore(stored)
		if err != nil {
			return "", err
		}
		// Where people compete, leaving to think must gain nothing.
		isContest := a.Limits.FairScores || stored.Day != ""
		if isContest && round.IsOnTheClock() {
			round.Clock.Set(stored.Elapsed + idle)
			lines = save.ElapsedLine(round.Clock.Read())
		}
		return lines, nil
	}
	journal, err := find(store.Resumer{Check: a.CheckResume, Restore: restore})
	if err != nil {
		return nil, session.Opening{}, err
	}
	mode := keepIn(journal, a, round)
	round.Ranking.Unrank(a.Store.WhyUnranked(round.Ranking.ID))
	if !round.Game().Over() {
		round.Ranking.Unrank(a.WhyNoLongerFair(round.Setup().Seed))
	}
	note := "Resumed after " + text.Count(round.Game().At(), "move") + "."
	return mode, session.Opening{Round: round, Notes: []string{note}}, nil
}
