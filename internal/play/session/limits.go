package session

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/rules"
)

// Limits says what a player may do. The zero Limits allows everything, and a
// number that is 0 is no limit.
type Limits struct {
	NoFiles         bool // no line may name a file
	NoSharedChanges bool // no command may change what everybody shares
	// FairScores ranks only the games that nobody can have rehearsed or scripted: those
	// with a secret seed, played at a terminal, with a clock that runs between logins.
	FairScores bool

	Places      int           // in one score table
	Tables      int           // of one game, after which the player starts no new table
	GameSize    int           // bytes of moves in one game
	Logins      int           // games being played at once
	SharedGames int           // opened and not finished
	Work        time.Duration // for a command, and again for the bots that answer it
}

// GuestLimits returns the limits on a restricted account. Each is above what real play needs.
func GuestLimits() Limits {
	return Limits{
		NoFiles:         true,
		NoSharedChanges: true,
		FairScores:      true,
		Places:          10,
		Tables:          24,
		GameSize:        2 << 20,
		Logins:          20,
		SharedGames:     10,
		Work:            10 * time.Second,
	}
}

// The reasons that FairScores gives, beside save.SeedChosen.
const (
	seedShown  save.Reason = "its seed was shown"
	noTerminal save.Reason = "it was played without a terminal"
)

// secretSeed returns a seed that nobody can guess.
func secretSeed() rules.Seed { return longSeed(rand.Uint64()) }

// longSeed makes a seed that is never taken for one of the ShortSeeds.
func longSeed(bits uint64) rules.Seed { return rules.Seed(bits) | 1<<63 }

// whyNotFair says why a new game is not ranked under FairScores.
func whyNotFair(seedChosen, terminal bool) save.Reason {
	switch {
	case seedChosen:
		return save.SeedChosen
	case !terminal:
		return noTerminal
	}
	return save.Ranked
}

// whyNoLongerFair says the same of a game that is resumed.
func whyNoLongerFair(seed rules.Seed, terminal bool) save.Reason {
	switch {
	case !terminal:
		return noTerminal
	case seed < ShortSeeds:
		return seedShown
	}
	return save.Ranked
}

// whyNoNewTable says why a game is not ranked, if it would give the player too many tables.
func (l Limits) whyNoNewTable(data *store.Store, round *Round) save.Reason {
	if l.Tables == 0 {
		return save.Ranked
	}
	scores := data.Scores(round.kind.Name)
	_, exists := scores[round.ranking.scoreTable()]
	if exists || scores.TablesOf(data.Player()) < l.Tables {
		return save.Ranked
	}
	return save.Reason(fmt.Sprintf("you have scores under %d settings already", l.Tables))
}

// checkFile refuses a command or a flag that names a file, if it must.
func (l Limits) checkFile(what string) error {
	if l.NoFiles {
		return Restricted.Refuse("%s names a file, which this restricted account does not allow.", what)
	}
	return nil
}

func (l Limits) checkLogins(data *store.Store) error {
	if l.Logins == 0 || data == nil {
		return nil
	}
	if data.GamesAtOnce() >= l.Logins {
		return Restricted.Refuse("this restricted account allows %d games at once; leave one first.", l.Logins)
	}
	return nil
}

// checkSize refuses to let a game of this many bytes grow, if it must.
func (l Limits) checkSize(size int) error {
	if l.GameSize > 0 && size >= l.GameSize {
		return Restricted.Refuse("this game is as long as this restricted account allows; type resign or new.")
	}
	return nil
}

// limitWork returns the context for one line.
func (l Limits) limitWork(ctx context.Context) (context.Context, context.CancelFunc) {
	if l.Work == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, l.Work)
}

func (l Limits) isTooMuchWork(spent time.Duration) bool { return l.Work > 0 && spent > l.Work }

const overWorkLimit = ": this restricted account limits the work of one line."

// stoppedNote returns the remark on work that ctx stopped.
func stoppedNote(ctx context.Context, after string) string {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return "Stopped" + after + overWorkLimit
	}
	return "Stopped" + after + "."
}
