//go:build unix

package child

import "syscall"

// allowFiles sets how many files parlor and the programs may each have open, so
// that a low limit in the caller's shell does not crash them. It returns that number.
func allowFiles() (int64, error) {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		return 0, err
	}
	limit.Cur = min(limit.Max, usualFiles)
	return int64(limit.Cur), syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit)
}
