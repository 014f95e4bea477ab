package session

// This file has what follows when a daily game ends: its place in the day's table, and the bot's mark.

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// A dailyEnding is what the player is told when a daily game ends.
type dailyEnding struct {
	game.DailyKeys
	ranked int // how many tries the day's table holds
}

// A dailyKeeper is a journalKeeper that also enters the result in the day's table.
type dailyKeeper struct {
	*journalKeeper
	dailies store.Dailies
	botMark func() string // waits until the bot has played the same game
	stopBot context.CancelFunc
}

func keepDaily(journal *journalKeeper) *dailyKeeper {
	round := journal.round
	k := &dailyKeeper{journalKeeper: journal, dailies: journal.store.Dailies(round.limits.FairScores)}
	if table := k.tries().Ranked(round.kind.Name); len(table) > 0 {
		round.ranking.highScore = max(table[0].Points, 0)
	}
	kind, setup := round.kind, round.Setup()
	ctx, stopBot := context.WithCancel(context.Background())
	k.stopBot = stopBot
	k.botMark = sync.OnceValue(func() string { return playAsBot(ctx, kind, setup) })
	if round.terminal {
		go k.botMark() // it can take seconds, so the bot plays while the person does
	}
	return k
}

// tries reads the tries of the round's day.
func (k *dailyKeeper) tries() store.Tries { return k.dailies.Tries(k.round.ranking.day) }

// playAsBot lets the bot play a daily game in the player's seat, and says how that went.
func playAsBot(ctx context.Context, kind *game.Kind, setup save.Setup) string {
	s, _, err := Open(Config{}, Request{Kind: kind, Setup: setup})
	if err != nil {
		return noResult
	}
	daily := kind.Daily()
	if daily.Opening != "" {
		s.Handle(ctx, daily.Opening)
	}
	s.Handle(ctx, fmt.Sprint("auto ", rules.MaxCount))
	if !s.round.game.Over() {
		return noResult
	}
	return daily.Mark(s.round.game).Text
}

// close also stops the bot, or each retry and open would leave one more at work.
func (k *dailyKeeper) close() (kept bool) {
	k.stopBot()
	return k.journalKeeper.close()
}

func (k *dailyKeeper) finish() {
	round := k.round
	ending := k.ending()
	try := k.tries().Find(ending.Game, ending.Name)
	isTheTry := try != nil && try.ID == ending.ID && round.begun
	if isTheTry {
		safe := k.dailies.Put(round.ranking.day, ending)
		if !safe {
			return // the journal stays, so that the try is resumed and ends again
		}
	}
	k.journalKeeper.finish()
	round.dailyEnding = k.describe(ending)
}

// ending returns the game that has just ended, as a try.
func (k *dailyKeeper) ending() store.Try {
	round := k.round
	mark := round.kind.Daily().Mark(round.game)
	try := store.Try{
		Game:        round.kind.Name,
		Name:        k.store.Player(),
		ID:          round.ranking.id,
		Ended:       true,
		Result:      mark.Text,
		Points:      mark.Points,
		WhyUnranked: round.ranking.whyUnranked,
	}
	if round.game.Scoring().IsTimed() && round.game.Outcome().Won {
		took := round.clock.read()
		try.Millis = took.Milliseconds()
		try.Result += fmt.Sprintf(" in %d:%02d", took/time.Minute, took/time.Second%60)
	}
	return try
}

func (k *dailyKeeper) describe(ending store.Try) *dailyEnding {
	round := k.round
	day := round.ranking.day
	told := &dailyEnding{}
	told.Bot = k.botMark()
	told.Share = fmt.Sprintf("parlor daily %s, %s: %s", day, round.kind.Title, ending.Result)

	tries := k.tries()
	counts := ending.IsRanked() && slices.Contains(tries, ending)
	if !counts {
		told.Share += " (unranked)"
		return told
	}
	told.Place = tries.Place(ending)
	told.Streak = k.dailies.Streak(day)
	told.ranked = len(tries.Ranked(ending.Game))
	return told
}

// summary returns the lines that go with the result.
func (e *dailyEnding) summary() []string {
	lines := []string{"The bot, on the same game: " + e.Bot + "."}
	if e.Place > 0 {
		const standing = "You are number %d of %d on the day. Your streak is %s."
		lines = append(lines, fmt.Sprintf(standing, e.Place, e.ranked, text.Count(e.Streak, "day")))
	}
	return append(lines, e.Share)
}

// Daily returns what there is to say of a daily game, or nil for any other.
func (r *Round) Daily() *game.DailyKeys {
	if !r.ranking.isDaily() {
		return nil
	}
	var keys game.DailyKeys
	if r.dailyEnding != nil {
		keys = r.dailyEnding.DailyKeys
	}
	keys.Date = string(r.ranking.day)
	return &keys
}
