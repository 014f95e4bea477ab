package account

import (
	"fmt"
	"math/rand/v2"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/play/session"
	"parlor/rules"
)

// Limits says what a player may do. The zero Limits allows everything, and a
// number that is 0 is no limit.
type Limits struct {
	session.Limits
	// FairScores ranks only the games that nobody can have rehearsed or scripted: those
	// with a secret seed, played at a terminal, with a clock that runs between logins.
	FairScores bool

	Places      int // in one score table
	Tables      int // of one game, after which the player starts no new table
	Logins      int // games being played at once
	SharedGames int // opened and not finished
}

// GuestLimits returns the limits on a restricted account. Each is above what real play needs.
func GuestLimits() Limits {
	return Limits{
		Limits:      session.Limits{NoFiles: true, OwnDataOnly: true, GameSize: 2 << 20, Work: 10 * time.Second},
		FairScores:  true,
		Places:      10,
		Tables:      24,
		Logins:      20,
		SharedGames: 10,
	}
}

// The reasons that FairScores gives, beside save.SeedChosen.
const (
	seedShown  save.Reason = "its seed was shown"
	NoTerminal save.Reason = "it was played without a terminal"
)

// secretSeed returns a seed that nobody can guess.
func secretSeed() rules.Seed { return LongSeed(rand.Uint64()) }

// LongSeed makes a seed that is never taken for one of the session.ShortSeeds.
func LongSeed(bits uint64) rules.Seed { return rules.Seed(bits) | 1<<63 }

// MayBeProgram reports whether the player is a guest without a terminal, who can gain no place.
func (a Account) MayBeProgram() bool { return a.Limits.FairScores && !a.Terminal }

// whyNotFair says why a new game is not ranked under FairScores.
func (a Account) whyNotFair(seedChosen bool) save.Reason {
	switch {
	case a.Limits.FairScores && seedChosen:
		return save.SeedChosen
	case a.MayBeProgram():
		return NoTerminal
	}
	return save.Ranked
}

// WhyNoLongerFair says the same of a game that is resumed.
func (a Account) WhyNoLongerFair(seed rules.Seed) save.Reason {
	switch {
	case a.MayBeProgram():
		return NoTerminal
	case a.Limits.FairScores && seed < session.ShortSeeds:
		return seedShown
	}
	return save.Ranked
}

// whyNoNewTable says why a game is not ranked, if it would give the player too many tables.
func (a Account) whyNoNewTable(round *session.Round) save.Reason {
	if a.Limits.Tables == 0 {
		return save.Ranked
	}
	scores := a.Store.Scores(round.Kind().Name)
	_, exists := scores[round.ScoreTable()]
	if exists || scores.TablesOf(a.Store.Player()) < a.Limits.Tables {
		return save.Ranked
	}
	return save.Reason(fmt.Sprintf("you have scores under %d settings already", a.Limits.Tables))
}

// CheckLogins refuses one more game at once, if it must.
func (a Account) CheckLogins() error {
	if most := a.Limits.Logins; most > 0 && a.Store != nil && a.Store.GamesAtOnce() >= most {
		return session.Restricted.Refuse("this restricted account allows %d games at once; leave one first.", most)
	}
	return nil
}
