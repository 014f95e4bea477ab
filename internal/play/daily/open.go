package daily

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"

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
	earlierDay  save.Reason = "its day is over"
	triedBefore save.Reason = "only your first try counts"
	notKept     save.Reason = "it was left unfinished"
	notStored   save.Reason = "it could not be stored"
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
func Open(a account.Account, kind *game.Kind, day save.Day) (session.Opening, error) {
	unlock, err := a.Dailies().LockOpening()
	if err == nil {
		defer unlock()
	} else if a.Limits.FairScores {
		return session.Opening{}, err // without the lock, two logins could each begin a try
	}

	try := a.Dailies().Tries(day).Find(kind.Name, a.Store.Player())
	if try != nil && !try.Ended {
		resumed, err := resumeTry(a, *try, day)
		if !errors.Is(err, store.ErrNoGame) {
			return resumed, err
		}
	}
	round, err := deal(a, kind, day)
	if err != nil {
		return session.Opening{}, err
	}
	switch {
	case day < save.Today():
		round.Ranking.Unrank(earlierDay)
	case try != nil:
		round.Ranking.Unrank(triedBefore)
	default:
		return beginTry(a, round)
	}
	Adopt(a, local.Keep(a, round))
	return session.Opening{Round: round}, nil
}

// deal makes the round of a day's game. A guest's comes from the host's secret.
func deal(a account.Account, kind *game.Kind, day save.Day) (round *session.Round, err error) {
	var secret store.Secret
	if a.Limits.FairScores {
		secret, err = a.Store.Secret()
		if err != nil {
			return nil, err
		}
	}
	setup := kind.NewSetup(seedOf(secret, day, kind))
	setup.Day = day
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

// beginTry makes a round the player's first try. The try is stored before the board is
// shown, so that nobody can look and then leave.
func beginTry(a account.Account, round *session.Round) (session.Opening, error) {
	try := store.Try{Game: round.Kind().Name, Name: a.Store.Player(), ID: round.Ranking.ID}
	if !a.Dailies().Put(round.Setup().Day, try) {
		if a.Limits.FairScores {
			return session.Opening{}, errTryNotStored
		}
		round.Ranking.Unrank(notStored)
	}
	round.Ranking.SecretSeed = a.Limits.FairScores
	if a.MayBeProgram() {
		round.Ranking.Unrank(account.NoTerminal)
	}
	kept := local.Keep(a, round)
	kept.Begin()
	Adopt(a, kept)
	note := "Today: " + round.Kind().Daily().About + ". Only your first try counts."
	return session.Opening{Round: round, Notes: []string{note}}, nil
}

var errTryNotStored = errors.New("your try at the daily game cannot be stored now")

// resumeTry goes on with a try. If its game is gone, it ends the try, and returns store.ErrNoGame.
func resumeTry(a account.Account, try store.Try, day save.Day) (session.Opening, error) {
	kept, resumed, err := local.Resume(a, func(restore store.Restore) (*store.Journal, error) {
		for _, listing := range a.Store.Shelf() {
			if listing.Place == store.InUnfinished && listing.Game.ID == try.ID {
				return a.Store.ResumeListed(listing, restore)
			}
		}
		return nil, store.ErrNoGame
	})
	if !errors.Is(err, store.ErrNoGame) {
		Adopt(a, kept)
		return resumed, err
	}
	// Some login may still be playing it, and must gain nothing from a practice game.
	try.Ended = true
	try.Result = noResult
	try.WhyUnranked = notKept
	if !a.Dailies().Put(day, try) {
		return session.Opening{}, errTryNotStored
	}
	return session.Opening{}, store.ErrNoGame
}

// CheckMayWatch keeps a daily game from a watcher who can still play it for a place.
func CheckMayWatch(a account.Account, stored save.Game, name string) error {
	if stored.Day == "" {
		return nil
	}
	try := a.Dailies().Tries(stored.Day).Find(stored.Game, a.Store.Player())
	canBegin := try == nil && stored.Day == save.Today()
	isPlaying := try != nil && !try.Ended
	if canBegin || isPlaying {
		return fmt.Errorf("%s is playing the daily game; finish your own first, with daily %s", name, stored.Game)
	}
	return nil
}
