package child

import (
	"os"

	"golang.org/x/sys/unix"
)

// filtersSignals reports whether a referee must keep a program's signals to its
// family, since this kernel's Landlock cannot.
func (s settings) filtersSignals() bool { return s.Landlock > 0 && s.Landlock < landlockSignals }

// signalRules refer each call that signals the process or group in its first
// argument, and refuse the other ways to send a signal.
func signalRules() []callRule {
	const setOwner, setGroup = 0x8901, unix.SIOCSPGRP // the first is FIOSETOWN
	return []callRule{
		// Go's threads interrupt each other with this, the supervisor's among them. It ends no process.
		allow(unix.SYS_TGKILL, argumentIs(2, uint32(unix.SIGURG))),
		refer(unix.SYS_KILL),
		refer(unix.SYS_TKILL),
		refer(unix.SYS_TGKILL),
		refer(unix.SYS_RT_SIGQUEUEINFO),
		refer(unix.SYS_RT_TGSIGQUEUEINFO),
		omit(unix.SYS_PIDFD_SEND_SIGNAL),
		// A file's owner is signalled when the file is ready.
		refuse(unix.SYS_FCNTL, argumentIs(1, unix.F_SETOWN)),
		refuse(unix.SYS_FCNTL, argumentIs(1, unix.F_SETOWN_EX)),
		refuse(native.fcntl64, argumentIs(1, unix.F_SETOWN)),
		refuse(native.fcntl64, argumentIs(1, unix.F_SETOWN_EX)),
		refuse(unix.SYS_IOCTL, argumentIs(1, setOwner)),
		refuse(unix.SYS_IOCTL, argumentIs(1, setGroup)),
	}
}

// checkSignal returns 0 if a program may signal a target, as kill(2) takes it.
// A program has a session of its own, so a group is all in its family or all outside.
func checkSignal(target int) unix.Errno {
	const ownGroup, everybody = 0, -1
	switch {
	case target == ownGroup:
		return 0
	case target == everybody:
		return unix.EPERM
	case target > 0 && isDescendant(target), target < 0 && hasDescendantIn(-target):
		return 0
	case unix.Kill(target, 0) == unix.ESRCH:
		return unix.ESRCH
	}
	return unix.EPERM
}

// isDescendant reports whether a process or a thread is beneath this process.
func isDescendant(id int) bool {
	for {
		s, ok := readStatus(procPath(id))
		if !ok || s.parent == os.Getpid() {
			return ok
		}
		id = s.parent
	}
}

func hasDescendantIn(group int) bool {
	for pid := range descendants {
		if its, _ := unix.Getpgid(pid); its == group {
			return true
		}
	}
	return false
}
