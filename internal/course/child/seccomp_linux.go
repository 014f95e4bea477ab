package child

import (
	"runtime"
	"slices"

	"golang.org/x/sys/unix"
)

// filterSystemCalls makes this process, and all that it starts, refuse the system
// calls that this kernel's Landlock does not govern.
func (s settings) filterSystemCalls() error {
	rules := ownLimitsOnly()
	var foreign uint32 = unix.SECCOMP_RET_ALLOW
	if s.Isolate {
		rules = append(rules, isolation()...)
		foreign = refusal
	}
	if s.filtersTruncation() {
		rules = append(rules, noTruncation()...)
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	const allThreads = unix.SECCOMP_FILTER_FLAG_TSYNC | unix.SECCOMP_FILTER_FLAG_TSYNC_ESRCH
	_, err := newFilter(rules, foreign).install(allThreads)
	return err
}

// filtersTruncation reports whether nothing else keeps a program from emptying a file that it cannot write.
func (s settings) filtersTruncation() bool {
	return s.Landlock > 0 && s.Landlock < landlockTruncate && !s.Mounts
}

// ownLimitsOnly refuses prlimit on another process, by which a program could have the kernel kill it.
func ownLimitsOnly() []callRule {
	const thisProcess = 0
	return []callRule{allow(unix.SYS_PRLIMIT64, argumentIs(0, thisProcess)), refuse(unix.SYS_PRLIMIT64)}
}

// isolation cuts a program off from all that is not a file.
func isolation() []callRule {
	const typeBits = 0xf
	local := argumentIs(0, unix.AF_UNIX)
	rules := []callRule{
		// Without a socket there is no network of any kind, whichever kinds this kernel's Landlock knows.
		refuse(unix.SYS_SOCKET),
		refuse(unix.SYS_IO_URING_SETUP),
		// One of a pair of datagram sockets can send to any other.
		allow(unix.SYS_SOCKETPAIR, local, argumentTest{index: 1, bits: typeBits, value: unix.SOCK_STREAM}),
		allow(unix.SYS_SOCKETPAIR, local, argumentTest{index: 1, bits: typeBits, value: unix.SOCK_SEQPACKET}),
		refuse(unix.SYS_SOCKETPAIR),
		// These share things between programs, and outlast them.
		refuse(unix.SYS_SHMGET),
		refuse(unix.SYS_SHMAT),
		refuse(unix.SYS_MSGGET),
		refuse(unix.SYS_MQ_OPEN),
		refuse(unix.SYS_ADD_KEY),
		refuse(unix.SYS_REQUEST_KEY),
		refuse(unix.SYS_KEYCTL),
	}
	return append(rules, refuseOpening(unix.O_ACCMODE, neitherReadNorWrite)...)
}

// neitherReadNorWrite is a way to open any file, such as a terminal, that Landlock does not check.
const neitherReadNorWrite = unix.O_ACCMODE

// noTruncation leaves one way to shorten a file: to open it for writing, which Landlock governs.
func noTruncation() []callRule {
	const bits = unix.O_TRUNC | unix.O_ACCMODE
	return slices.Concat(
		[]callRule{refuse(unix.SYS_TRUNCATE), refuse(native.truncate64), omit(unix.SYS_IO_URING_SETUP)},
		refuseOpening(bits, unix.O_TRUNC|unix.O_RDONLY),
		refuseOpening(bits, unix.O_TRUNC|neitherReadNorWrite),
	)
}

// refuseOpening refuses to open a file if some bits of the flags have a value.
func refuseOpening(bits, value uint32) []callRule {
	return []callRule{
		refuse(native.open, argumentTest{index: 1, bits: bits, value: value}),
		refuse(unix.SYS_OPENAT, argumentTest{index: 2, bits: bits, value: value}),
		omit(unix.SYS_OPENAT2), // whose flags a filter cannot see
	}
}
