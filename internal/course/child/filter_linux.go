package child

import (
	"errors"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A callRule gives the answer to a system call whose arguments pass all its tests.
type callRule struct {
	call   uint32
	tests  []argumentTest
	answer uint32
}

// An argumentTest passes if some bits of an argument have a value.
type argumentTest struct{ index, bits, value uint32 }

func argumentIs(index, value uint32) argumentTest {
	return argumentTest{index: index, bits: ^uint32(0), value: value}
}

func allow(call uint32, tests ...argumentTest) callRule {
	return callRule{call: call, tests: tests, answer: unix.SECCOMP_RET_ALLOW}
}

const refusal = unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)

func refuse(call uint32, tests ...argumentTest) callRule {
	return callRule{call: call, tests: tests, answer: refusal}
}

// omit answers as a kernel without the call would, so that a library takes an older way.
func omit(call uint32) callRule {
	return callRule{call: call, answer: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)}
}

// refer leaves the answer to a referee.
func refer(call uint32, tests ...argumentTest) callRule {
	return callRule{call: call, tests: tests, answer: unix.SECCOMP_RET_USER_NOTIF}
}

// An architecture holds the numbers that only some kinds of processor have. Those that it lacks are 0.
type architecture struct{ id, open, truncate64, fcntl64 uint32 }

var native = map[string]architecture{
	"amd64":   {id: unix.AUDIT_ARCH_X86_64, open: 2},
	"arm":     {id: unix.AUDIT_ARCH_ARM, open: 5, truncate64: 193, fcntl64: 221},
	"arm64":   {id: unix.AUDIT_ARCH_AARCH64},
	"riscv64": {id: unix.AUDIT_ARCH_RISCV64},
}[runtime.GOARCH]

// A filter is a program for seccomp, which the kernel runs on each system call.
type filter []unix.SockFilter

// Offsets in what a filter is shown of a system call.
const (
	callNumber       = 0
	callArchitecture = 4
	callArguments    = 16 // of 8 bytes each, the lower half first
)

// newFilter answers by the first rule that fits, and allows a call that none fits.
// The calls of 32-bit programs have other numbers, and all get the foreign answer.
func newFilter(rules []callRule, foreign uint32) filter {
	const x32Bit = 0x40000000
	f := filter{
		load(callArchitecture),
		skipIf(native.id, 1),
		give(foreign),
		load(callNumber),
		{Code: unix.BPF_JMP | unix.BPF_JSET | unix.BPF_K, K: x32Bit, Jf: 1},
		give(foreign),
	}
	for _, rule := range rules {
		if rule.call != 0 {
			f = append(f, rule.compile()...)
		}
	}
	return append(f, give(unix.SECCOMP_RET_ALLOW))
}

// compile works from the end, since a test that fails skips all that follows it.
func (r callRule) compile() filter {
	rest := filter{give(r.answer)}
	for _, test := range r.tests {
		check := filter{load(callArguments + 8*test.index), keepBits(test.bits), skipUnless(test.value, len(rest))}
		rest = append(check, rest...)
	}
	return append(filter{load(callNumber), skipUnless(r.call, len(rest))}, rest...)
}

// install filters this thread, which must be locked, and all that it starts.
// It returns a file descriptor if the flags ask for one.
func (f filter) install(flags uintptr) (int, error) {
	if native.id == 0 {
		return 0, errors.ErrUnsupported
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return 0, err
	}
	program := unix.SockFprog{Len: uint16(len(f)), Filter: &f[0]}
	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return 0, errno
	}
	return int(fd), nil
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

func keepBits(bits uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: bits}
}

// skipIf skips some instructions if what was loaded has a value.
func skipIf(value uint32, instructions int) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jt: uint8(instructions)}
}

func skipUnless(value uint32, instructions int) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jf: uint8(instructions)}
}

func give(answer uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: answer}
}
