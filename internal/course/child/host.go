package child

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall"

	"golang.org/x/sync/semaphore"
)

// Numbers of open files.
const (
	usualFiles  = 4096
	fewestFiles = 64 // with fewer, a runtime such as Node's can fail as it starts
	filesPerRun = 16 // with room to spare for its folder
)

// runSlots keeps more programs from running at once than there are files for.
var runSlots = sync.OnceValues(func() (*semaphore.Weighted, error) {
	files, err := allowFiles()
	if err != nil {
		return nil, hostError(err)
	} else if files < fewestFiles {
		const advice = "it allows only %d open files; raise ulimit -n to at least %d"
		return nil, hostError(fmt.Errorf(advice, files, fewestFiles))
	}
	return semaphore.NewWeighted(files/filesPerRun - 1), nil
})

// takeSlot waits until one more program may run. Its error is this machine's, or that of ctx.
func takeSlot(ctx context.Context) (release func(), err error) {
	slots, err := runSlots()
	if err != nil {
		return nil, err
	}
	return func() { slots.Release(1) }, slots.Acquire(ctx, 1)
}

// IsHostTrouble reports whether an error comes of this machine's running short
// of something, for which no program is to blame.
func IsHostTrouble(err error) bool {
	errno, _ := errors.AsType[syscall.Errno](err)
	switch errno {
	case syscall.EMFILE, syscall.ENFILE, syscall.EBADF, syscall.ENOMEM, syscall.EAGAIN, syscall.ENOSPC, syscall.EIO:
		return true
	}
	return false
}

// ErrHost begins an error that is this machine's, and no program's.
var ErrHost = errors.New("this machine cannot run the programs")

func hostError(cause error) error { return fmt.Errorf("%w: %w", ErrHost, cause) }
