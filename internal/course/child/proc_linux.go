package child

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// A status is what /proc tells of a process, or of one of its threads.
type status struct {
	state   byte // as ps shows it
	parent  int
	cpu     time.Duration // with that of the children that it has waited for
	threads int
	memory  int64 // resident, in bytes
}

// The states that matter here.
const (
	stateRunnable = 'R' // on a core, or waiting for one
	stateZombie   = 'Z'
)

func procPath(pid int) string { return "/proc/" + strconv.Itoa(pid) }

// readStatus fails if the process has gone.
func readStatus(folder string) (status, bool) {
	stat, _ := os.ReadFile(folder + "/stat")
	// The second field is a name in brackets, which may hold anything.
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) < 22 {
		return status{}, false
	}
	field := func(number int) int64 { // as proc_pid_stat(5) counts them
		value, _ := strconv.ParseInt(fields[number-3], 10, 64)
		return value
	}
	const clockTick = 10 * time.Millisecond
	return status{
		state:   fields[0][0],
		parent:  int(field(4)),
		cpu:     time.Duration(field(14)+field(15)+field(16)+field(17)) * clockTick,
		threads: int(field(20)),
		memory:  field(24) * int64(os.Getpagesize()),
	}, true
}

// readNumber returns a value from a file of "name: value" lines.
func readNumber(path, name string) (int64, bool) {
	content, _ := os.ReadFile(path)
	for line := range strings.Lines(string(content)) {
		if fields := strings.Fields(line); len(fields) >= 2 && fields[0] == name+":" {
			value, err := strconv.ParseInt(fields[1], 10, 64)
			return value, err == nil
		}
	}
	return 0, false
}

// namesIn returns the names in a folder, in no order.
func namesIn(folder string) []string {
	file, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer file.Close()
	names, _ := file.Readdirnames(-1)
	return names
}

// threadFolders returns the folder in /proc of each thread of a process.
func threadFolders(pid int) []string {
	tasks := procPath(pid) + "/task/"
	folders := namesIn(tasks)
	for i, name := range folders {
		folders[i] = tasks + name
	}
	return folders
}

var kernelListsChildren = sync.OnceValue(func() bool {
	_, err := os.Stat("/proc/thread-self/children")
	return err == nil
})

// childLister returns a function that lists a process's children. If the kernel
// keeps no such lists, it reads every process's parent now.
func childLister() func(pid int) []int {
	if kernelListsChildren() {
		return listedChildren
	}
	children := map[int][]int{}
	for _, name := range namesIn("/proc") {
		pid, err := strconv.Atoi(name)
		if err != nil {
			continue
		}
		if s, ok := readStatus(procPath(pid)); ok {
			children[s.parent] = append(children[s.parent], pid)
		}
	}
	return func(pid int) []int { return children[pid] }
}

func listedChildren(pid int) []int {
	var children []int
	for _, thread := range threadFolders(pid) {
		list, _ := os.ReadFile(thread + "/children")
		for word := range strings.FieldsSeq(string(list)) {
			if child, err := strconv.Atoi(word); err == nil {
				children = append(children, child)
			}
		}
	}
	return children
}

// descendants yields each process beneath this one, a parent before its children.
// A supervisor has one program and adopts its orphans, so they are its family.
func descendants(yield func(pid int) bool) {
	childrenOf := childLister()
	queue := childrenOf(os.Getpid())
	seen := map[int]bool{} // an orphan may be met under both its parents
	for ; len(queue) > 0; queue = queue[1:] {
		pid := queue[0]
		if seen[pid] {
			continue
		}
		seen[pid] = true
		if !yield(pid) {
			return
		}
		queue = append(queue, childrenOf(pid)...)
	}
}

// endDescendants kills and buries every process beneath this one, and counts them.
// It gives up on one that cannot be killed, such as a command run by sudo.
func endDescendants() (count int) {
	const patience = 10 * time.Second
	for began := time.Now(); time.Since(began) < patience; {
		pid, err := unix.Wait4(-1, nil, unix.WNOHANG|unix.WALL, nil)
		if err == unix.ECHILD {
			break
		}
		if pid > 0 {
			count++
			continue
		}
		for pid := range descendants {
			unix.Kill(-pid, unix.SIGKILL) // the group that it leads, if any, all at once
			unix.Kill(pid, unix.SIGKILL)
		}
		time.Sleep(time.Millisecond)
	}
	return count
}
