package child

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A referee answers, for one run, the system calls that a filter cannot judge
// alone. It goes only by their numbers and never by the program's memory, which
// another thread could change. seccomp_unotify(2) describes the protocol.
type referee struct {
	temp     string   // the run's TMPDIR
	listener *os.File // nil until it has started
}

// A referral is the kernel's struct seccomp_notif.
type referral struct {
	id        uint64
	_, _      uint32
	call      uint32
	_         uint32
	_         uint64
	arguments [6]uint64
}

// A ruling is the kernel's struct seccomp_notif_resp.
type ruling struct {
	id     uint64
	result int64
	errno  int32 // negated
	flags  uint32
}

// referredCalls returns the rules for a referee. There are none if no run needs one.
func (s settings) referredCalls() []callRule {
	var rules []callRule
	if s.Referee && s.filtersSignals() {
		rules = append(rules, signalRules()...)
	}
	if s.Referee && s.Isolate {
		rules = append(rules, refer(unix.SYS_OPENAT, tmpfileFlags))
	}
	return rules
}

// listen filters this thread by the rules, and returns the file on which referrals arrive.
func listen(rules []callRule) (*os.File, error) {
	fd, err := newFilter(rules, unix.SECCOMP_RET_ALLOW).install(unix.SECCOMP_FILTER_FLAG_NEW_LISTENER)
	if err != nil {
		return nil, err
	}
	unix.SetNonblock(fd, true) // so that Go's poller waits on it
	return os.NewFile(uintptr(fd), "referrals"), nil
}

// canReferee fails where seccomp is missing, or a container has a referee of its own.
func canReferee() bool {
	err := onSpareThread(func() error {
		listener, err := listen(nil)
		closeAll(listener)
		return err
	})
	return err == nil
}

// start has the referee answer for all that this thread starts, until stop.
func (r *referee) start(rules []callRule) error {
	r.stop() // after a start of the program that failed
	if len(rules) == 0 {
		return nil
	}
	var err error
	r.listener, err = listen(rules)
	if err != nil {
		return err
	}
	connection, err := r.listener.SyscallConn()
	if err != nil {
		return err
	}
	go connection.Read(func(listener uintptr) (done bool) {
		for hasReferral(listener) {
			r.answer(listener)
		}
		return false
	})
	return nil
}

func (r *referee) stop() { closeAll(r.listener) }

func hasReferral(listener uintptr) bool {
	poll := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}}
	for {
		if _, err := unix.Poll(poll, 0); err != unix.EINTR {
			return poll[0].Revents&unix.POLLIN != 0
		}
	}
}

// answer rules on one call. The requests fail if its caller has been interrupted or killed.
func (r *referee) answer(listener uintptr) {
	var asked referral
	if _, errno := request(listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &asked); errno != 0 {
		return
	}
	given := ruling{id: asked.id}
	var errno unix.Errno
	if asked.call == unix.SYS_OPENAT {
		given.result, errno = r.giveTmpfile(listener, asked)
	} else if errno = checkSignal(int(int32(asked.arguments[0]))); errno == 0 {
		given.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	}
	given.errno = -int32(errno)
	request(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &given)
}

// request is ioctl(2), tried again if a signal interrupts it.
func request[T any](listener, kind uintptr, argument *T) (int64, unix.Errno) {
	for {
		result, _, errno := unix.Syscall(unix.SYS_IOCTL, listener, kind, uintptr(unsafe.Pointer(argument)))
		if errno != unix.EINTR {
			return int64(result), errno
		}
	}
}
