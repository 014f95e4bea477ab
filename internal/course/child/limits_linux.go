package child

import (
	"errors"
	"math"
	"os"
	"os/exec"
	"runtime"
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
	// Runs is how many programs may run at once.
	Runs int
	// Since is when the sandbox began. Files changed since then count as written.
	Since time.Time
}

const (
	mostProcesses = 256
	mostThreads   = 2048
	fewestThreads = 32
	// ampleThreads is enough for a Java or a build. Fewer programs run at once before one gets less.
	ampleThreads = 256
	// supervisorThreads is more than a supervisor has, so that a fork loop is seen to pass its limit.
	supervisorThreads = 24
)

func newLimits(memory int64, user *account, mounts bool) limits {
	l := limits{Memory: memory, Processes: mostProcesses, Threads: mostThreads, Runs: math.MaxInt32, Since: time.Now()}
	uid := os.Getuid()
	if user != nil {
		uid = user.UID
	}
	if uid == 0 {
		return l
	}
	inUse := uint64(threadsOf(uid))
	free := math.MaxInt32
	var allowed unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_NPROC, &allowed); err == nil && allowed.Cur > inUse {
		free = int(min(math.MaxInt32, allowed.Cur-inUse))
	}
	l.Threads = max(fewestThreads, min(mostThreads, free/4))
	l.UserThreads = inUse + 3*uint64(l.Threads)
	if mounts && os.Geteuid() != 0 {
		l.shareOut(free/4*3, runtime.GOMAXPROCS(0))
	}
	return l
}

// shareOut divides threads among the runs. Without root, each supervisor has a user
// namespace, whose threads the kernel counts apart. Two fork loops could then each
// keep within UserThreads, and together leave none for parlor.
func (l *limits) shareOut(threads, cores int) {
	l.Threads = min(l.Threads, max(ampleThreads, threads/cores-supervisorThreads))
	share := l.Threads + supervisorThreads
	l.UserThreads = uint64(share)
	l.Runs = max(1, threads/share)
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
