package child

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"syscall"
)

// endStrays ends the processes of a program's session and all that descend from
// them. It reaches those that left the process group, as timeout(1) and setsid(1)
// do, but reads all of /proc, so it is kept for when something is amiss.
func endStrays(leader int) {
	var family []int
	children := map[int][]int{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if parent, session, ok := lineage(pid); ok && session == leader {
			family = append(family, pid)
		} else if ok {
			children[parent] = append(children[parent], pid)
		}
	}
	for i := 0; i < len(family); i++ {
		syscall.Kill(family[i], syscall.SIGKILL)
		family = append(family, children[family[i]]...)
	}
}

// lineage returns a process's parent and session, if it still exists.
func lineage(pid int) (parent, session int, ok bool) {
	stat, err := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	if err != nil {
		return 0, 0, false
	}
	var state string
	var processGroup int
	afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
	_, err = fmt.Sscan(string(afterName), &state, &parent, &processGroup, &session)
	return parent, session, err == nil
}
