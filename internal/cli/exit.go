package cli

import (
	"errors"
	"fmt"
	"runtime/debug"
	"syscall"

	"parlor/internal/course/child"
	"parlor/internal/play/store"
	"parlor/internal/textfile"
)

// The exit statuses.
const (
	statusOK       = 0
	statusFailed   = 1 // a refusal under --strict, or a failed check
	statusBadInput = 2 // bad flags or a bad file
	statusInternal = 3 // an internal or I/O error
)

// An exitError ends the run with its own status. Any other error is bad input.
type exitError struct {
	status int
	cause  error // nil if there is nothing more to tell the user
}

func (e exitError) Error() string {
	return fmt.Sprint(e.cause)
}

// ioFailure marks an error as a failure to read or write. It returns nil for nil.
func ioFailure(err error) error {
	if err == nil {
		return nil
	}
	return exitError{status: statusInternal, cause: err}
}

// runToStatus calls run, reports its error or its panic on stderr, and returns the exit status.
func (e *env) runToStatus(run func() error) (status int) {
	defer func() {
		cause := recover()
		if cause != nil {
			fmt.Fprintf(e.stderr, "parlor: internal error: %v\n%s", cause, debug.Stack())
			status = statusInternal
		}
	}()
	err := run()
	if err == nil {
		return statusOK
	}

	failure, ok := errors.AsType[exitError](err)
	if !ok {
		failure = exitError{status: statusBadInput, cause: err}
	}
	if failure.cause != nil {
		e.warn(failure.cause.Error())
	}
	if isHostLimit(failure.cause) {
		return statusInternal
	}
	return failure.status
}

// isHostLimit reports whether an error comes of this machine's limits, and not of bad input.
func isHostLimit(err error) bool {
	return textfile.DiskFull(err) || errors.Is(err, syscall.EFBIG) ||
		errors.Is(err, store.ErrCannotWrite) || errors.Is(err, child.ErrHost)
}
