package child

import (
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

// A group is a program and the processes that it started: a job object.
type group windows.Handle

// groupAttributes keeps the console's Ctrl-C from a program.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
}

// newGroup returns the zero group if Windows refuses a job. Only the program
// itself can be ended then.
func newGroup(leader *os.Process) group {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0
	}
	leader.WithHandle(func(handle uintptr) { windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	return group(job)
}

func (g group) end() {
	if g != 0 {
		windows.TerminateJobObject(windows.Handle(g), 1)
		windows.CloseHandle(windows.Handle(g))
	}
}
