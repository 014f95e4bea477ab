package session

// This file opens a daily game. dailyend.go has what follows when it ends.

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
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

// Dailies returns the tries at the daily games that this player can play.
func (c Config) Dailies() store.Dailies { return c.Store.Dailies(c.Limits.FairScores) }

// dailySecret returns what this player's daily games come from.
func (c Config) dailySecret() (store.Secret, error) {
	if !c.Limits.FairScores {
		return store.Secret{}, nil
	}
	return c.Store.Secret()
}

// CheckDay refuses a day that has not come yet.
func CheckDay(day save.Day) error {
	if today := save.Today(); day > today {
		return fmt.Errorf("%s has not come yet; in UTC it is %s", day, today)
	}
	return nil
}

// dailySeed returns the seed of a day's game. Without the secret, no seed tells of another.
func dailySeed(secret store.Secret, day save.Day, kind *game.Kind) rules.Seed {
	dayAndGame := fnv.New128a()
	fmt.Fprint(dayAndGame, day, " ", kind.Name)
	key := [32]byte(dayAndGame.Sum(secret[:]))
	return longSeed(rand.NewChaCha8(key).Uint64())
}

// daily opens the player's first try at a day's game, or else a practice game on the same deal.
func (o opener) daily(kind *game.Kind, day save.Day) (opening, error) {
	if kind.Daily == nil {
		names := text.List(o.config.Games.WithDaily().Names(), "or")
		return opening{}, fmt.Errorf("%s has no daily game; choose %s", kind.Title, names)
	}
	if err := CheckDay(day); err != nil {
		return opening{}, err
	}
	dailies := o.config.Dailies()
	unlock, err := dailies.LockOpening()
	if err == nil {
		defer unlock()
	} else if o.config.Limits.FairScores {
		return opening{}, err // without the lock, two logins could each begin a try
	}

	try := dailies.Tries(day).Find(kind.Name, o.config.Store.Player())
	if try != nil && !try.Ended {
		resumed, err := o.resumeTry(*try, day)
		if !errors.Is(err, store.ErrNoGame) {
			return resumed, err
		}
	}
	round, err := o.dealDaily(kind, day)
	if err != nil {
		return opening{}, err
	}
	switch {
	case day < save.Today():
		round.ranking.unrank(earlierDay)
	case try != nil:
		round.ranking.unrank(triedBefore)
	default:
		return o.beginTry(round)
	}
	o.keepNew(round)
	return opened(round), nil
}

// dealDaily makes the round of a day's game, with its opening move made.
func (o opener) dealDaily(kind *game.Kind, day save.Day) (*Round, error) {
	secret, err := o.config.dailySecret()
	if err != nil {
		return nil, err
	}
	daily := kind.Daily()
	saved := save.Game{Setup: kind.NewSetup(dailySeed(secret, day, kind)), Day: day}
	maps.Copy(saved.Settings, daily.Settings)
	round, err := o.replay(kind, saved)
	if err != nil || daily.Opening == "" {
		return round, err
	}
	if err := round.game.Play(daily.Opening); err != nil {
		return nil, err
	}
	round.countMove(mover{})
	return round, nil
}

// disownOpening marks the opening move of a replayed daily game as nobody's, so that undo stops after it.
func (r *Round) disownOpening() {
	if r.ranking.isDaily() && r.kind.Daily().Opening != "" && len(r.movers) > 0 {
		r.movers[0] = mover{}
	}
}

// beginTry makes a round the player's first try. The try is stored before the board is
// shown, so that nobody can look and then leave.
func (o opener) beginTry(round *Round) (opening, error) {
	try := store.Try{Game: round.kind.Name, Name: o.config.Store.Player(), ID: round.ranking.id}
	safe := o.config.Dailies().Put(round.ranking.day, try)
	if !safe {
		if o.config.Limits.FairScores {
			return opening{}, errTryNotStored
		}
		round.ranking.unrank(notStored)
	}
	if o.config.Limits.FairScores {
		round.secretSeed = true
		if !o.config.Terminal {
			round.ranking.unrank(noTerminal)
		}
	}
	round.begun = true
	journal := o.config.Store.NewJournal(round.kind.Name)
	stored := round.forDataFolder()
	journal.Create(stored.String())
	keepInJournal(round, o.config.Store, journal, stored)
	return opened(round, "Today: "+round.kind.Daily().About+". Only your first try counts."), nil
}

var errTryNotStored = errors.New("your try at the daily game cannot be stored now")

// resumeTry goes on with a try. If its game is gone, it ends the try, and returns store.ErrNoGame.
func (o opener) resumeTry(try store.Try, day save.Day) (opening, error) {
	data := o.config.Store
	resumed, err := o.takeOver(func(restore store.Restore) (*store.Journal, error) {
		for _, listing := range data.Shelf() {
			if listing.Place == store.InUnfinished && listing.Game.ID == try.ID {
				return data.ResumeListed(listing, restore)
			}
		}
		return nil, store.ErrNoGame
	})
	if !errors.Is(err, store.ErrNoGame) {
		return resumed, err
	}
	// Some login may still be playing it, and must gain nothing from a practice game.
	try.Ended = true
	try.Result = noResult
	try.WhyUnranked = notKept
	safe := o.config.Dailies().Put(day, try)
	if !safe {
		return opening{}, errTryNotStored
	}
	return opening{}, store.ErrNoGame
}

// checkMayWatch keeps a daily game from a watcher who can still play it for a place.
func checkMayWatch(config Config, stored save.Game, name string) error {
	if stored.Day == "" {
		return nil
	}
	try := config.Dailies().Tries(stored.Day).Find(stored.Game, config.Store.Player())
	canBegin := try == nil && stored.Day == save.Today()
	isPlaying := try != nil && !try.Ended
	if canBegin || isPlaying {
		return fmt.Errorf("%s is playing the daily game; finish your own first, with daily %s", name, stored.Game)
	}
	return nil
}
