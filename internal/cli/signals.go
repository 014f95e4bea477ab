package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// A guard turns a signal or a lost reader into an orderly way out, and puts the
// terminal back as it was on every way out.
type guard struct {
	ctx     context.Context // cancelled when the run must end
	cancel  func()
	signals chan os.Signal
	caught  atomic.Int32
	stopJob atomic.Pointer[context.CancelFunc] // what Ctrl-C does in place of ending the run
	watcher *time.Timer

	mutex sync.Mutex
	undo  func()
}

const (
	// grace is how long an orderly way out may take, say on a stalled link.
	grace = 3 * time.Second
	// watchAfter spares a short run the thread that watches its reader.
	watchAfter = 100 * time.Millisecond
)

// newGuard must be followed by finish. Signals that it does not catch kill as usual.
func newGuard(stdout io.Writer, catchSignals bool) *guard {
	g := &guard{signals: make(chan os.Signal, 1)}
	g.ctx, g.cancel = context.WithCancel(context.Background())
	g.watcher = time.AfterFunc(watchAfter, func() {
		if file, ok := stdout.(*os.File); ok && awaitHangup(file) {
			g.cancel()
		}
	})
	if catchSignals {
		signal.Notify(g.signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT)
		// To ask for a signal that is ignored would undo nohup.
		if !signal.Ignored(syscall.SIGHUP) {
			signal.Notify(g.signals, syscall.SIGHUP)
		}
		go g.catch()
	}
	return g
}

func (g *guard) catch() {
	for caught := range g.signals {
		if stop := g.stopJob.Swap(nil); stop != nil && caught == syscall.SIGINT {
			(*stop)()
			continue
		}
		g.caught.Store(int32(caught.(syscall.Signal)))
		g.cancel()
		time.Sleep(grace)
		go g.restore()
		time.Sleep(grace / 10)
		os.Exit(signalStatus(caught.(syscall.Signal)))
	}
}

// interruptible returns the context of a job. Until done is called, Ctrl-C cancels
// that context, and does not end the run.
func (g *guard) interruptible() (ctx context.Context, done func()) {
	ctx, stop := context.WithCancel(g.ctx)
	g.stopJob.Store(&stop)
	return ctx, func() {
		g.stopJob.Store(nil)
		stop()
	}
}

func signalStatus(caught syscall.Signal) int { return 128 + int(caught) }

// protect sets what restore must do.
func (g *guard) protect(undo func()) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.undo = undo
}

func (g *guard) restore() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.undo != nil {
		g.undo()
		g.undo = nil
	}
}

// finish returns err, unless a signal ended the run. Ctrl-C is a person leaving,
// which is no failure.
func (g *guard) finish(err error) error {
	g.restore()
	g.watcher.Stop()
	signal.Stop(g.signals)
	close(g.signals)
	g.cancel()
	if caught := syscall.Signal(g.caught.Load()); caught != 0 && caught != syscall.SIGINT {
		return exitError{status: signalStatus(caught)}
	}
	return err
}

// interruptibly runs long work that a signal cancels, and that then reports what
// it has. If its reader goes, it cleans up and ends as quietly as SIGPIPE would.
func (e *env) interruptibly(work func(context.Context) error) error {
	// While the signal is asked for, a write to a broken stdout fails and does not kill.
	brokenPipes := make(chan os.Signal, 1)
	signal.Notify(brokenPipes, syscall.SIGPIPE)
	defer signal.Stop(brokenPipes)

	g := newGuard(e.stdout, true)
	err := work(g.ctx)
	failure, _ := errors.AsType[exitError](err)
	cause := cmp.Or(failure.cause, err)
	switch {
	case syscall.Signal(g.caught.Load()) == syscall.SIGINT:
		err = exitError{status: signalStatus(syscall.SIGINT)} // unlike a game, the work is left undone
	case errors.Is(cause, syscall.EPIPE) || errors.Is(cause, context.Canceled):
		err = exitError{status: signalStatus(syscall.SIGPIPE)}
	}
	return g.finish(err)
}
