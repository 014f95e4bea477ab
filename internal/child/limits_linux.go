package child

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// limits are what a program may use, with all that it starts.
//
// A watcher enforces them by looking, because the kernel's own limits fit badly:
// those on memory stop Java or AddressSanitizer from starting, and the one on
// processes counts all of a user's and does not hold for root.
type limits struct {
	Memory    int64
	Processes int
	Threads   int
	// UserThreads is where the kernel refuses a program more threads and processes.
	// It keeps some for parlor, when a fork loop is quicker than the watcher.
	UserThreads uint64
	// Since is when the sandbox began. Files changed since then count as written.
	Since time.Time
}

const (
	mostProcesses = 256
	mostThreads   = 2048
	fewestThreads = 32
)

func newLimits(memory int64, user *account, since time.Time) limits {
	l := limits{Memory: memory, Processes: mostProcesses, Threads: mostThreads, Since: since}
	uid := os.Getuid()
	if user != nil {
		uid = user.UID
	}
	if uid == 0 {
		return l
	}
	inUse := uint64(threadsOf(uid))
	var allowed unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_NPROC, &allowed); err == nil && allowed.Cur > inUse {
		quarter := (allowed.Cur - inUse) / 4
		l.Threads = int(max(fewestThreads, min(mostThreads, quarter)))
	}
	l.UserThreads = inUse + 3*uint64(l.Threads)
	return l
}

// threadsOf counts the threads that a user has on the whole machine.
func threadsOf(uid int) int {
	entries, _ := os.ReadDir("/proc")
	threads := 0
	for _, entry := range entries {
		if _, err := strconv.Atoi(entry.Name()); err != nil {
			continue
		}
		var info unix.Stat_t
		if err := unix.Stat("/proc/"+entry.Name()+"/task", &info); err == nil && int(info.Uid) == uid {
			threads += int(info.Nlink) - 2 // a folder has two links, and one for each folder in it
		}
	}
	return threads
}

// start starts a command under the kernel's limits. They can be handed on only by
// inheritance, so they are this process's own for a moment.
func (l limits) start(cmd *exec.Cmd, fileSize int64) error {
	restoreSize := lowerLimit(unix.RLIMIT_FSIZE, uint64(fileSize))
	defer restoreSize()
	if l.UserThreads > 0 {
		restoreThreads := lowerLimit(unix.RLIMIT_NPROC, l.UserThreads)
		defer restoreThreads()
	}
	return cmd.Start()
}

func lowerLimit(resource int, to uint64) (restore func()) {
	var was unix.Rlimit
	if err := unix.Getrlimit(resource, &was); err != nil || was.Cur <= to {
		return func() {}
	}
	unix.Setrlimit(resource, &unix.Rlimit{Cur: to, Max: was.Max})
	return func() { unix.Setrlimit(resource, &was) }
}

// isCrowded reports whether a program could not be started for want of a process,
// which passes when another's fork loop has been ended.
func isCrowded(err error) bool { return errors.Is(err, syscall.EAGAIN) }

// sizeText writes a number of bytes as --memory takes it.
func sizeText(bytes int64) string {
	if bytes%(1<<30) == 0 {
		return strconv.FormatInt(bytes>>30, 10) + "G"
	}
	return strconv.FormatInt(bytes>>20, 10) + "M"
}
