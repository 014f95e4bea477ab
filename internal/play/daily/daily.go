// Package daily is the mode of the game that everybody plays on one day. It is a local
// game whose seed is never shown, and whose first try goes to the day's table.
package daily

import (
	"context"
	"fmt"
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
	day     store.Day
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
	m := &mode{Mode: kept, account: a, day: a.Day(setup.Day)}
	m.Unlisted = true
	round.Mode = m
	if kind.Daily().Opening != "" {
		round.Disown()
	}
	round.Ranking.HighScore = max(m.day.HighScore(kind.Name), 0)
	m.settleTry()

	ctx, stopBot := context.WithCancel(context.Background())
	m.stopBot = stopBot
	m.botMark = sync.OnceValue(func() string { return playAsBot(ctx, kind, setup) })
	if a.Terminal {
		go m.botMark() // it can take seconds, so the bot plays while the person does
	}
}

// settleTry makes sure that a game is ranked only if it is the player's try, and has the try's clock.
func (m *mode) settleTry() {
	round := m.Round
	try := m.day.Try(round.Kind().Name)
	if try == nil || try.ID != round.Ranking.ID {
		if m.account.Store.Unreadable() == nil { // or else the try may yet be found
			round.Ranking.Unrank(dayLost)
		}
		return
	}
	if round.Game().Over() {
		return // it ended in time or not, before a kill
	}
	if !try.Shown {
		round.Clock.Set(0) // a kill came before its board did
		if !markShown(*try) {
			round.Ranking.Unrank(notStored)
		}
	}
	if try.Shown && round.IsOnTheClock() {
		round.Clock.Set(max(round.Clock.Read(), time.Since(try.Started)))
	}
	m.unrankIfLate()
}

func (m *mode) unrankIfLate() {
	if m.day.Date() < save.Today().Previous() {
		m.Round.Ranking.Unrank(tooLate)
	}
}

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

func (m *mode) Heading() string {
	return m.Round.Kind().Title + ": the daily game of " + string(m.day.Date())
}

func (m *mode) Title() string { return m.Heading() }

func (m *mode) Seed() *rules.Seed { return nil }

// Next offers no next level, since the day has only one.
func (m *mode) Next() session.Next { return session.AnotherGame }

// Again opens an ordinary game. Its seed is shown, so it must not follow from a host's secret.
func (m *mode) Again(deal session.Deal) (session.Opening, error) {
	if !deal.SeedChosen {
		public := seedOf(store.Secret{}, m.day.Date(), deal.Kind)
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

func (m *mode) showTable(_ context.Context, _ *session.Session, args session.Args) (session.Reply, error) {
	extent, err := lobby.ExtentOf("scores", args)
	if err != nil {
		return session.Reply{}, err
	}
	return session.Say(lobby.Daily(m.day, game.Catalog{m.Round.Kind()}, extent).Text()...), nil
}

func (m *mode) Add(entry save.Entry) error {
	m.ending = nil
	m.unrankIfLate()
	return m.Mode.Add(entry)
}

// Close also stops the bot, or each retry and open would leave one more at work.
func (m *mode) Close() (goOnWith string) {
	m.stopBot()
	return m.Mode.Close()
}

func (m *mode) End() {
	ending := m.Ending()
	try := m.asTry()
	ending.Try = &try
	m.Store(ending)
	m.ending = m.describe(try)
}

// asTry returns the game that has just ended, as a try.
func (m *mode) asTry() store.Try {
	round := m.Round
	mark := round.Kind().Daily().Mark(round.Game())
	try := store.Try{
		Day:         m.day,
		Game:        round.Kind().Name,
		Name:        m.account.Store.Player(),
		ID:          round.Ranking.ID,
		Ended:       true,
		Result:      mark.Text,
		Picture:     mark.Picture,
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

	table := m.day.Table(ended.Game, store.Short)
	own := table.Own
	isRanked := own != nil && own.ID == ended.ID && own.IsRanked() && ended.IsRanked()
	told.Share = lobby.ShareLine(m.Round.Kind(), ended, isRanked)
	if !isRanked {
		return told
	}
	told.Place = own.Place
	told.Streak = m.day.Streak()
	told.ranked = table.Ranked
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
	keys.Daily.Date = string(m.day.Date())
}
