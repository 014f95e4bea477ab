package cli

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// A guard turns a signal into an orderly way out, and puts the terminal back as
// it was on every way out.
type guard struct {
	signals chan os.Signal
	caught  atomic.Int32
	cancel  func()

	mutex sync.Mutex
	undo  func()
}

// grace is how long an orderly way out may take, say on a stalled link.
const grace = 3 * time.Second

// watch returns a context that a signal cancels. It must be followed by finish.
func (g *guard) watch() context.Context {
	var ctx context.Context
	ctx, g.cancel = context.WithCancel(context.Background())
	g.signals = make(chan os.Signal, 1)
	signal.Notify(g.signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		caught, ok := <-g.signals
		if !ok {
			return
		}
		g.caught.Store(int32(caught.(syscall.Signal)))
		g.cancel()
		time.Sleep(grace)
		go g.restore()
		time.Sleep(grace / 10)
		os.Exit(signalStatus(caught.(syscall.Signal)))
	}()
	return ctx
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
	signal.Stop(g.signals)
	close(g.signals)
	g.cancel()
	if caught := syscall.Signal(g.caught.Load()); caught != 0 && caught != syscall.SIGINT {
		return exitError{status: signalStatus(caught)}
	}
	return err
}

// interruptibly runs long work that a signal cancels, and that then reports what it has.
func interruptibly(work func(context.Context) error) error {
	var g guard
	err := work(g.watch())
	if caught := syscall.Signal(g.caught.Load()); caught == syscall.SIGINT {
		err = exitError{status: signalStatus(caught)} // unlike a game, the work is left undone
	}
	return g.finish(err)
}
