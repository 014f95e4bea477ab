package daily

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/local"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/rules"
)

// Why a daily game is not ranked, beside the reasons of any game.
const (
	notKept   save.Reason = "it was left unfinished"
	notStored save.Reason = "it could not be stored"
	dayLost   save.Reason = "the day's table was damaged"
	tooLate   save.Reason = "it was not finished by the end of the next day"
)

// noResult stands in for the mark of a daily game that was not played to its end.
const noResult = "no result"

// seedOf returns the seed of a day's game. Without the secret, no seed tells of another.
func seedOf(secret store.Secret, day save.Day, kind *game.Kind) rules.Seed {
	dayAndGame := fnv.New128a()
	fmt.Fprint(dayAndGame, day, " ", kind.Name)
	key := [32]byte(dayAndGame.Sum(secret[:]))
	return account.LongSeed(rand.NewChaCha8(key).Uint64())
}

// Open opens the player's first try at a day's game, or else a practice game on the same deal.
func Open(a account.Account, kind *game.Kind, date save.Day) (session.Opening, error) {
	unlock, err := a.Store.LockOpening()
	if err == nil {
		defer unlock()
	} else if a.Limits.FairScores {
		return session.Opening{}, err // without the lock, two logins could each begin a try
	}

	day := a.Day(date)
	try := day.Try(kind.Name)
	if err := a.Store.Unreadable(); err != nil && a.Limits.FairScores {
		return session.Opening{}, err
	}
	if try != nil && !try.Ended {
		resumed, err := resumeTry(a, *try)
		if !errors.Is(err, store.ErrNoGame) {
			return resumed, err
		}
	}
	round, err := deal(a, kind, date)
	if err != nil {
		return session.Opening{}, err
	}
	switch {
	case try != nil && !try.Shown && !try.Ended: // a kill came before its board did
		round.Ranking.ID = try.ID
		return beginTry(a, round)
	case date < save.Today():
		round.Ranking.Unrank(save.EarlierDay)
	case try != nil:
		round.Ranking.Unrank(save.TriedBefore)
	case day.IsLost():
		round.Ranking.Unrank(dayLost)
	default:
		return beginTry(a, round)
	}
	Adopt(a, local.Keep(a, round))
	return session.Opening{Round: round}, nil
}

// deal makes the round of a day's game. A guest's comes from the host's secret.
func deal(a account.Account, kind *game.Kind, date save.Day) (round *session.Round, err error) {
	var secret store.Secret
	if a.Limits.FairScores {
		secret, err = a.Store.Secret()
		if err != nil {
			return nil, err
		}
	}
	setup := kind.NewSetup(seedOf(secret, date, kind))
	setup.Day = date
	maps.Copy(setup.Settings, kind.Daily().Settings)
	return begin(a, kind, setup)
}

// begin makes the round of a daily game, with its opening move made.
func begin(a account.Account, kind *game.Kind, setup save.Setup) (*session.Round, error) {
	round, err := a.Replay(kind, save.Game{Setup: setup})
	if opening := kind.Daily().Opening; err == nil && opening != "" {
		err = round.Give(opening)
	}
	return round, err
}

// beginTry makes a round the player's first try: it stores the try, then its game, and then
// that it is shown. So nobody can look and then leave, and a kill at any step spends nothing.
func beginTry(a account.Account, round *session.Round) (session.Opening, error) {
	day := a.Day(round.Setup().Day)
	try := store.Try{Day: day, Game: round.Kind().Name, Name: a.Store.Player(), ID: round.Ranking.ID, Started: time.Now()}
	round.Ranking.SecretSeed = a.Limits.FairScores
	if a.MayBeProgram() {
		round.Ranking.Unrank(account.NoTerminal)
	}
	kept := local.Keep(a, round)
	safe := day.Begin(try) && kept.Begin() && markShown(try)
	if !safe && a.Limits.FairScores {
		kept.Close()
		return session.Opening{}, errTryNotStored
	}
	if !safe {
		round.Ranking.Unrank(notStored)
	}
	Adopt(a, kept)
	note := "Today: " + round.Kind().Daily().About + ". Only your first try counts."
	return session.Opening{Round: round, Notes: []string{note}}, nil
}

func markShown(try store.Try) (safe bool) {
	try.Shown = true
	try.Started = time.Now()
	return try.Day.Begin(try)
}

var errTryNotStored = errors.New("your try at the daily game cannot be stored now")

// resumeTry goes on with a try. If its game is gone, it returns store.ErrNoGame, and ends the try if that was shown.
func resumeTry(a account.Account, try store.Try) (session.Opening, error) {
	kept, resumed, err := local.Resume(a, func(resumer store.Resumer) (*store.Journal, error) {
		return a.Store.ResumeID(try.Game, try.ID, resumer)
	})
	if !errors.Is(err, store.ErrNoGame) || !try.Shown {
		Adopt(a, kept)
		return resumed, err
	}
	// Some login may still be playing it, and must gain nothing from a practice game.
	try.Result = noResult
	try.WhyUnranked = notKept
	if !try.Day.Abandon(try) {
		return session.Opening{}, errTryNotStored
	}
	return session.Opening{}, store.ErrNoGame
}

// CheckMayWatch keeps a daily game from a watcher who can still play it for a place.
func CheckMayWatch(a account.Account, stored save.Game, name string) error {
	if stored.Day == "" {
		return nil
	}
	try := a.Day(stored.Day).Try(stored.Game)
	canBegin := try == nil && stored.Day == save.Today()
	isPlaying := try != nil && !try.Ended
	if canBegin || isPlaying {
		return fmt.Errorf("%s is playing the daily game; finish your own first, with daily %s", name, stored.Game)
	}
	return nil
}
