package session

import (
	"context"
	"errors"
	"time"
)

// Limits says what a player's lines may do. The zero Limits allows everything, and a
// number that is 0 is no limit.
type Limits struct {
	NoFiles     bool          // no line may name a file
	OwnDataOnly bool          // no command may change what belongs to everybody
	GameSize    int           // bytes of moves in one game
	Work        time.Duration // for a command, and again for the bots that answer it
}

// CheckFile refuses a command or a flag that names a file, if it must.
func (l Limits) CheckFile(what string) error {
	if l.NoFiles {
		return Restricted.Refuse("%s names a file, which this restricted account does not allow.", what)
	}
	return nil
}

// checkSize refuses to let the game grow, if it must.
func (r *Round) checkSize() error {
	if most := r.session.config.Limits.GameSize; most > 0 && r.size >= most {
		return Restricted.Refuse("this game is as long as this restricted account allows; type resign or new.")
	}
	return nil
}

// LimitWork returns the context for one line.
func (l Limits) LimitWork(ctx context.Context) (context.Context, context.CancelFunc) {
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
