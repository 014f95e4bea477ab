package child

import (
	"fmt"
	"os"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const lookEvery = 10 * time.Millisecond

// A watcher keeps the family of a supervisor's program within its limits.
type watcher struct {
	limits limits
	disk   *diskMeter
	leader int // the program's own process

	began, looked time.Time
	asleep        time.Duration // while no thread of the family wanted a core
	cpu           time.Duration
	orphansCPU    time.Duration // of those that the watcher has buried

	// published is charged as of the last look, for another goroutine to read. It outlasts the watcher.
	published *atomic.Int64
}

func newWatcher(l limits, j job, published *atomic.Int64) *watcher {
	return &watcher{limits: l, disk: newDiskMeter(j, l.Since), published: published}
}

func (w *watcher) begin(leader int) {
	w.leader = leader
	w.began = time.Now()
	w.looked = w.began
}

// charged is the time that a program has computed or slept. What is left of the
// wall clock's time, it spent waiting for a core.
func (w *watcher) charged() time.Duration {
	return min(time.Since(w.began), w.asleep+w.cpu+min(time.Since(w.looked), lookEvery))
}

func (w *watcher) watch(exited <-chan struct{}, timeout time.Duration) verdict {
	ticker := time.NewTicker(min(lookEvery, max(timeout, time.Millisecond)))
	defer ticker.Stop()
	for {
		select {
		case <-exited:
			return verdict{outcome: Exited, elapsed: w.charged()}
		case <-ticker.C:
		}
		u := w.look()
		v := w.judge(u)
		v.elapsed = w.charged()
		w.published.Store(int64(v.elapsed))
		late := v.elapsed >= timeout || time.Since(w.began)/mostStretch >= timeout
		if v.outcome == Exited && late && u.leaderLives {
			v.outcome = TimedOut
		}
		if v.outcome != Exited {
			unix.Kill(-w.leader, unix.SIGKILL)
			return v
		}
	}
}

// A usage is what a family is using at one moment.
type usage struct {
	processes   []int
	threads     int
	memory      int64 // counts a page again for each process that shares it
	cpu         time.Duration
	runnable    bool
	leaderLives bool
}

// look takes stock of the family, and advances the clock.
func (w *watcher) look() usage {
	var u usage
	for pid := range descendants {
		s, ok := readStatus(procPath(pid))
		if !ok || w.bury(pid, s) {
			continue
		}
		if s.threads > 1 {
			s = withThreads(pid, s)
		}
		u.processes = append(u.processes, pid)
		u.threads += s.threads
		u.memory += s.memory
		u.cpu += s.cpu
		u.runnable = u.runnable || s.state == stateRunnable
		u.leaderLives = u.leaderLives || pid == w.leader && (s.state != stateZombie || s.threads > 1)
		if w.tooMany(u) {
			break
		}
	}
	now := time.Now()
	if u.leaderLives && !u.runnable {
		w.asleep += min(now.Sub(w.looked), longestGap)
	}
	w.looked = now
	w.cpu = max(w.cpu, u.cpu+w.orphansCPU)
	return u
}

// bury waits for an orphan that has ended, and reports whether this was one.
func (w *watcher) bury(pid int, s status) bool {
	if pid == w.leader || s.state != stateZombie || s.parent != os.Getpid() {
		return false
	}
	buried, _ := unix.Wait4(pid, nil, unix.WNOHANG|unix.WALL, nil)
	if buried != pid {
		return false
	}
	w.orphansCPU += s.cpu
	return true
}

// withThreads completes the status of a process, which tells only of its first thread.
func withThreads(pid int, s status) status {
	for _, folder := range threadFolders(pid) {
		thread, _ := readStatus(folder)
		s.memory = max(s.memory, thread.memory)
		if thread.state == stateRunnable {
			s.state = stateRunnable
			break
		}
	}
	return s
}

func (w *watcher) tooMany(u usage) bool {
	return len(u.processes) > w.limits.Processes || u.threads > w.limits.Threads
}

// judge returns the zero verdict for a family that is within its limits.
func (w *watcher) judge(u usage) verdict {
	switch {
	case w.tooMany(u):
		return w.tooManyProcesses()
	case u.memory > w.limits.Memory && memoryShares(u.processes) > w.limits.Memory:
		return w.tooMuchMemory()
	case w.disk.exceeded(u.processes):
		return w.tooMuchDisk()
	}
	return verdict{}
}

// memoryShares counts a page once, however many processes share it. It is slow.
func memoryShares(processes []int) int64 {
	var total int64
	for _, pid := range processes {
		kilobytes, ok := readNumber(procPath(pid)+"/smaps_rollup", "Pss")
		if ok && len(processes) > 1 {
			total += kilobytes << 10
		} else if s, ok := readStatus(procPath(pid)); ok {
			total += withThreads(pid, s).memory
		}
	}
	return total
}

func (w *watcher) end(program *os.ProcessState, watched verdict) verdict {
	unix.Kill(-w.leader, unix.SIGKILL) // fails if nobody is left
	left := endDescendants()
	if watched.outcome != Exited {
		return watched
	}
	used := program.SysUsage().(*syscall.Rusage)
	signal := program.Sys().(syscall.WaitStatus).Signal()
	final := watched
	switch {
	case left > min(w.limits.Processes, w.limits.Threads):
		final = w.tooManyProcesses()
	case int64(used.Maxrss)<<10 > w.limits.Memory && int64(used.Maxrss)<<10 > ownPeakMemory():
		final = w.tooMuchMemory()
	case signal == unix.SIGXFSZ || w.disk.exceededInTheEnd():
		final = w.tooMuchDisk()
	}
	final.elapsed = watched.elapsed
	return final
}

// ownPeakMemory is the least that the kernel reports as a child's peak, as the
// child began as a copy of this process.
func ownPeakMemory() int64 {
	var used unix.Rusage
	unix.Getrusage(unix.RUSAGE_SELF, &used)
	return int64(used.Maxrss) << 10
}

func (w *watcher) tooMuchMemory() verdict {
	ending := fmt.Sprintf("used more than %s of memory", sizeText(w.limits.Memory))
	return verdict{outcome: TooMuchMemory, ending: ending}
}

func (w *watcher) tooManyProcesses() verdict {
	processes := min(w.limits.Processes, w.limits.Threads)
	ending := fmt.Sprintf("had more than %d processes or %d threads at once", processes, w.limits.Threads)
	return verdict{outcome: TooManyProcesses, ending: ending}
}

func (w *watcher) tooMuchDisk() verdict {
	return verdict{outcome: TooMuchDisk, ending: fmt.Sprintf("wrote %s or more to files", sizeText(w.disk.limit))}
}
