// Package daily is the mode of the game that everybody plays on one day. It is a local
// game whose seed is never shown, and whose first try goes to the day's table.
package daily

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/lobby"
	"parlor/internal/play/local"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

type mode struct {
	*local.Mode
	account account.Account
	day     save.Day
	botMark func() string // waits until the bot has played the same game
	stopBot context.CancelFunc
	ending  *ending // nil unless the game stands at an end that it has just reached
}

// An ending is what the player is told when a daily game ends.
type ending struct {
	game.DailyKeys
	ranked int // how many tries the day's table holds
}

// Adopt makes a daily game of a local one, if it belongs to a day. kept may be nil.
func Adopt(a account.Account, kept *local.Mode) {
	if kept == nil || kept.Round.Setup().Day == "" || kept.Round.Kind().Daily == nil {
		return
	}
	round := kept.Round
	kind, setup := round.Kind(), round.Setup()
	m := &mode{Mode: kept, account: a, day: setup.Day}
	m.Unlisted = true
	m.CountIdleTime()
	round.Mode = m
	if kind.Daily().Opening != "" {
		round.Disown()
	}
	if table := m.tries().Ranked(kind.Name); len(table) > 0 {
		round.Ranking.HighScore = max(table[0].Points, 0)
	}

	ctx, stopBot := context.WithCancel(context.Background())
	m.stopBot = stopBot
	m.botMark = sync.OnceValue(func() string { return playAsBot(ctx, kind, setup) })
	if a.Terminal {
		go m.botMark() // it can take seconds, so the bot plays while the person does
	}
}

func (m *mode) tries() store.Tries { return m.account.Dailies().Tries(m.day) }

// playAsBot lets the bot play a daily game in the player's seat, and says how that went.
func playAsBot(ctx context.Context, kind *game.Kind, setup save.Setup) string {
	round, err := begin(account.Account{}, kind, setup)
	if err != nil {
		return noResult
	}
	s, _, _ := session.Open(session.Config{}, session.Opening{Round: round}) // only an errand can fail
	s.PlayHints(ctx, rules.MaxCount)
	if !round.Game().Over() {
		return noResult
	}
	return kind.Daily().Mark(round.Game()).Text
}

func (m *mode) Heading() string { return m.Round.Kind().Title + ": the daily game of " + string(m.day) }

func (m *mode) Seed() *rules.Seed { return nil }

// Next offers no next level, since the day has only one.
func (m *mode) Next() session.Next { return session.AnotherGame }

// Again opens an ordinary game. Its seed is shown, so it must not follow from a host's secret.
func (m *mode) Again(deal session.Deal) (session.Opening, error) {
	if !deal.SeedChosen {
		public := seedOf(store.Secret{}, m.day, deal.Kind)
		deal.Setup.Seed = session.NextSeed(public % session.ShortSeeds)
	}
	return m.Mode.Again(deal)
}

func (m *mode) Adapt(command session.Command) session.Command {
	if command.Name == "scores" {
		command.Do = m.showTable
	}
	return command
}

func (m *mode) showTable(context.Context, *session.Session, session.Args) (session.Reply, error) {
	report := lobby.Daily(m.account.Dailies(), m.account.Store.Player(), game.Catalog{m.Round.Kind()}, m.day)
	return session.Say(report.Text()...), nil
}

func (m *mode) Add(entry save.Entry) error {
	m.ending = nil
	return m.Mode.Add(entry)
}

// Close also stops the bot, or each retry and open would leave one more at work.
func (m *mode) Close() (goOnWith string) {
	m.stopBot()
	return m.Mode.Close()
}

func (m *mode) End() {
	ended := m.asTry()
	try := m.tries().Find(ended.Game, ended.Name)
	isTheTry := try != nil && try.ID == ended.ID && m.Round.Begun
	if isTheTry && !m.account.Dailies().Put(m.day, ended) {
		return // the journal stays, so that the try is resumed and ends again
	}
	m.Mode.End()
	m.ending = m.describe(ended)
}

// asTry returns the game that has just ended, as a try.
func (m *mode) asTry() store.Try {
	round := m.Round
	mark := round.Kind().Daily().Mark(round.Game())
	try := store.Try{
		Game:        round.Kind().Name,
		Name:        m.account.Store.Player(),
		ID:          round.Ranking.ID,
		Ended:       true,
		Result:      mark.Text,
		Points:      mark.Points,
		WhyUnranked: round.Ranking.WhyUnranked,
	}
	if round.Game().Scoring().IsTimed() && round.Game().Outcome().Won {
		took := round.Clock.Read()
		try.Millis = took.Milliseconds()
		try.Result += fmt.Sprintf(" in %d:%02d", took/time.Minute, took/time.Second%60)
	}
	return try
}

func (m *mode) describe(ended store.Try) *ending {
	told := &ending{}
	told.Bot = m.botMark()
	told.Share = fmt.Sprintf("parlor daily %s, %s: %s", m.day, m.Round.Kind().Title, ended.Result)

	tries := m.tries()
	counts := ended.IsRanked() && slices.Contains(tries, ended)
	if !counts {
		told.Share += " (unranked)"
		return told
	}
	told.Place = tries.Place(ended)
	told.Streak = m.account.Dailies().Streak(m.day)
	told.ranked = len(tries.Ranked(ended.Game))
	return told
}

func (m *mode) Summarize(summary *session.Ending) {
	e := m.ending
	if e == nil {
		return
	}
	lines := []string{"The bot, on the same game: " + e.Bot + "."}
	if e.Place > 0 {
		const standing = "You are number %d of %d on the day. Your streak is %s."
		lines = append(lines, fmt.Sprintf(standing, e.Place, e.ranked, text.Count(e.Streak, "day")))
	}
	summary.Summary = append(summary.Summary, append(lines, e.Share)...)
	summary.Keepsake = e.Share
}

func (m *mode) AddKeys(keys *game.CommonKeys) {
	keys.Daily = &game.DailyKeys{}
	if m.ending != nil {
		*keys.Daily = m.ending.DailyKeys
	}
	keys.Daily.Date = string(m.day)
}
