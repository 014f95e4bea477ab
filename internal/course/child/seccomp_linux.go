package child

import (
	"errors"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Offsets in what a seccomp filter is shown of a system call.
const (
	callNumber       = 0
	callArchitecture = 4
	callArguments    = 16 // of 8 bytes each, the lower half first
)

// The answers of a filter.
const (
	allowCall  = unix.SECCOMP_RET_ALLOW
	refuseCall = unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)
)

// isolatedCalls are refused under Isolate. Without a socket there is no network
// of any kind, whichever kinds this kernel's Landlock knows, and io_uring could
// make one. The rest share things between programs, and outlast them.
var isolatedCalls = []uint32{
	unix.SYS_SOCKET, unix.SYS_IO_URING_SETUP,
	unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_MSGGET, unix.SYS_MQ_OPEN,
	unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL,
}

// filterSystemCalls makes this process, and all that it starts, refuse the system
// calls that Landlock does not govern.
func filterSystemCalls(isolate bool) error {
	architecture, known := map[string]uint32{
		"amd64":   unix.AUDIT_ARCH_X86_64,
		"arm":     unix.AUDIT_ARCH_ARM,
		"arm64":   unix.AUDIT_ARCH_AARCH64,
		"riscv64": unix.AUDIT_ARCH_RISCV64,
	}[runtime.GOARCH]
	if !known {
		return errors.ErrUnsupported
	}
	filter := nativeOnly(architecture, isolate)
	if isolate {
		filter = append(filter, refusing(isolatedCalls)...)
	}
	filter = append(filter, ownLimitsOnly()...)

	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	const allThreads = unix.SECCOMP_FILTER_FLAG_TSYNC | unix.SECCOMP_FILTER_FLAG_TSYNC_ESRCH
	const setFilter = unix.SECCOMP_SET_MODE_FILTER
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, setFilter, allThreads, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return errno
	}
	return nil
}

// nativeOnly answers for the calls of 32-bit programs, which have other numbers.
// It leaves the number of any other call loaded.
func nativeOnly(architecture uint32, isolate bool) []unix.SockFilter {
	const x32Bit = 0x40000000
	var foreign uint32 = allowCall
	if isolate {
		foreign = refuseCall
	}
	return []unix.SockFilter{
		load(callArchitecture),
		skipIf(architecture, 1),
		give(foreign),
		load(callNumber),
		{Code: unix.BPF_JMP | unix.BPF_JSET | unix.BPF_K, K: x32Bit, Jf: 1},
		give(foreign),
	}
}

// refusing refuses each of the calls.
func refusing(calls []uint32) []unix.SockFilter {
	var filter []unix.SockFilter
	for _, call := range calls {
		filter = append(filter, skipUnless(call, 1), give(refuseCall))
	}
	return filter
}

// ownLimitsOnly refuses prlimit on another process, by which a program could have
// the kernel kill it. It allows every other call.
func ownLimitsOnly() []unix.SockFilter {
	const thisProcess = 0
	return []unix.SockFilter{
		skipUnless(unix.SYS_PRLIMIT64, 3),
		load(callArguments),
		skipIf(thisProcess, 1),
		give(refuseCall),
		give(allowCall),
	}
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

// skipIf skips some instructions if what was loaded has a value.
func skipIf(value uint32, instructions uint8) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jt: instructions}
}

func skipUnless(value uint32, instructions uint8) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jf: instructions}
}

func give(answer uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: answer}
}
