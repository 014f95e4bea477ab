package child

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"syscall"
)

// endStrays ends the processes that are in the program's session or print to its
// pipes, and all that descend from them. It reaches those that left the process
// group, as timeout(1) and setsid(1) do, but reads all of /proc, so it is kept
// for when something is amiss.
func (p *process) endStrays() {
	pipes := p.pipeNames()
	var family []int
	children := map[int][]int{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if parent, session, ok := lineage(pid); ok && (session == p.cmd.Process.Pid || printsTo(pid, pipes)) {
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

// pipeNames returns what /proc calls those of the program's pipes that are open.
func (p *process) pipeNames() (names []string) {
	for _, pipe := range p.pipes {
		if info, err := pipe.Stat(); err == nil {
			names = append(names, fmt.Sprintf("pipe:[%d]", info.Sys().(*syscall.Stat_t).Ino))
		}
	}
	return names
}

func printsTo(pid int, pipes []string) bool {
	stdout, _ := os.Readlink(fmt.Sprintf("/proc/%d/fd/1", pid))
	stderr, _ := os.Readlink(fmt.Sprintf("/proc/%d/fd/2", pid))
	return slices.Contains(pipes, stdout) || slices.Contains(pipes, stderr)
}

// lineage returns a process's parent and session, if it still exists.
func lineage(pid int) (parent, session int, ok bool) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, 0, false
	}
	var state string
	var processGroup int
	afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
	_, err = fmt.Sscan(string(afterName), &state, &parent, &processGroup, &session)
	return parent, session, err == nil
}
