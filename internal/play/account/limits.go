package account

import (
	"fmt"
	"math/rand/v2"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/lists"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// Limits says what a player may do. The zero Limits allows everything, and a
// number that is 0 is no limit.
type Limits struct {
	session.Limits
	// FairScores ranks only the games that nobody can have rehearsed or scripted: those
	// with a secret seed, played at a terminal, with a clock that runs between logins.
	FairScores bool

	Quota       store.Quota // of the games that are kept; the zero Quota keeps all
	Places      int         // in one score table
	Tables      int         // of one game, after which the player starts no new table
	Logins      int         // games being played at once
	SharedGames int         // opened and not finished
}

// GuestLimits returns the limits on a restricted account. Each is above what real play needs.
func GuestLimits() Limits {
	return Limits{
		Limits:      session.Limits{NoFiles: true, OwnDataOnly: true, GameSize: 2 << 20, Work: 10 * time.Second},
		FairScores:  true,
		Quota:       store.Quota{Games: 20_000, Bytes: 256 << 20},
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

// CheckResume refuses to go on with a ranked game where that would unrank it, for want of a terminal.
func (a Account) CheckResume(stored save.Game) error {
	if a.MayBeProgram() && stored.WhyUnranked == save.Ranked && stored.Seed >= session.ShortSeeds {
		const cure = "your ranked game of %s can go on only at a terminal, and is kept as it is; connect with ssh -t."
		return session.Restricted.Refuse(cure, text.Escape(stored.Game))
	}
	return nil
}

// MakeRoom keeps the player's games within the quota, and says what has made way.
func (a Account) MakeRoom() (notes []string) {
	quota := a.Limits.Quota
	if quota == (store.Quota{}) {
		return nil
	}
	dropped := a.Store.MakeRoom(quota)
	if len(dropped) == 0 {
		return nil
	}
	const mostNamed = 3
	names := lists.Map(dropped[:min(len(dropped), mostNamed)], describeDropped)
	if more := len(dropped) - mostNamed; more > 0 {
		names = append(names, fmt.Sprint(more, " more"))
	}
	const note = "This account keeps %d games or %d MiB for you, so room was made by dropping %s. Results are kept."
	return []string{fmt.Sprintf(note, quota.Games, quota.Bytes>>20, text.List(names, "and"))}
}

func describeDropped(game store.Dropped) string {
	what := game.Game
	if game.IsPractice {
		what += " practice"
	}
	return fmt.Sprintf("game %d (%s, %s)", game.Number, what, game.Changed.Format(time.DateOnly))
}

// whyNoNewTable says why a game is not ranked, if it would give the player too many tables.
func (a Account) whyNoNewTable(round *session.Round) save.Reason {
	if a.Limits.Tables == 0 || a.Store.MayEnter(round.Kind().Name, round.ScoreTable(), a.Limits.Tables) {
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
