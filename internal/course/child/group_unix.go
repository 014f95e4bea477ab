//go:build unix && !linux

package child

import (
	"os"
	"syscall"
)

// A group is a program and the processes that it started: a process group's ID.
type group int

// groupAttributes puts a program in a session of its own. That is a process
// group too, and keeps it from the terminal.
func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func newGroup(leader *os.Process) group { return group(leader.Pid) }

func (g group) end() { syscall.Kill(-int(g), syscall.SIGKILL) } // fails if nobody is left
