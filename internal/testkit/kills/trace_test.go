//go:build linux && (amd64 || arm64)

package kills

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"unsafe"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// trace runs a victim, and kills it just before the write with this number, or when it waits for another person.
// It follows every thread itself, since strace would count each thread's calls apart.
func (f folder) trace(v victim, killAt int) (shown string, writes int) {
	runtime.LockOSThread() // a process is traced by one thread
	defer runtime.UnlockOSThread()
	process, output := f.startTraced(v)
	defer process.Release()
	defer limit(process).Stop()
	pid := process.Pid
	printed := func() string { return string(must(os.ReadFile(output))) }
	hasWritten := map[int]bool{} // by thread, in its last call
	for started := false; ; started = true {
		var status unix.WaitStatus
		thread, err := unix.Wait4(-pid, &status, unix.WALL, nil)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		check(err)
		if thread == pid && !status.Stopped() {
			return printed(), writes
		}
		if !started {
			check(unix.PtraceSetOptions(pid, unix.PTRACE_O_TRACECLONE|unix.PTRACE_O_TRACESYSGOOD|unix.PTRACE_O_EXITKILL))
		}
		call := callOf(thread)
		if call.number == unix.SYS_READ && call.args[0] == 0 && call.isEntry() && v.meanwhile != nil {
			v.meanwhile(f)
			v.meanwhile = nil
		}
		isWaiting := hasWritten[thread] && waits(printed())
		hasWritten[thread] = call.isEntry() && v.meanwhile == nil && call.writes(thread)
		if hasWritten[thread] {
			writes++
		}
		if isWaiting || hasWritten[thread] && writes == killAt {
			check(unix.Kill(pid, unix.SIGKILL))
			continue
		}
		unix.PtraceSyscall(thread, signalToPass(status)) // it fails for a thread that has ended
	}
}

// startTraced returns the process, which is stopped, and the file that takes its output.
func (f folder) startTraced(v victim) (process *os.Process, output string) {
	out := must(os.Create(filepath.Join(f.TempDir(), "output")))
	defer out.Close()
	cmd := f.command(v.line)
	cmd.Stdout, cmd.Stderr = out, out
	cmd.SysProcAttr = &syscall.SysProcAttr{Ptrace: true, Setsid: true}
	in, keys, err := os.Pipe()
	if v.atTerminal {
		keys, in, err = pty.Open()
		cmd.Stdout = in
		go io.Copy(io.Discard, keys)
	}
	check(err)
	defer in.Close()
	must(keys.WriteString(v.script))
	f.Cleanup(func() { keys.Close() })
	if !v.atTerminal {
		keys.Close()
	}
	cmd.Stdin = in
	check(cmd.Start())
	return cmd.Process, out.Name()
}

// signalToPass leaves out the signals that tracing itself causes.
func signalToPass(status unix.WaitStatus) int {
	signal := status.StopSignal()
	if !status.Stopped() || signal&^0x80 == unix.SIGTRAP || signal == unix.SIGSTOP {
		return 0
	}
	return int(signal)
}

// A call is the kernel's struct ptrace_syscall_info.
type call struct {
	op     uint8
	_      [23]byte
	number uint64
	args   [6]uint64
}

func callOf(thread int) (c call) {
	unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_GET_SYSCALL_INFO, uintptr(thread), unsafe.Sizeof(c), uintptr(unsafe.Pointer(&c)), 0, 0)
	return c
}

func (c call) isEntry() bool { return c.op == unix.PTRACE_SYSCALL_INFO_ENTRY }

// writes reports whether a call may change a file, or show something.
func (c call) writes(thread int) bool {
	switch c.number {
	case unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_UNLINKAT, unix.SYS_MKDIRAT,
		unix.SYS_PWRITE64, unix.SYS_FTRUNCATE, unix.SYS_TRUNCATE, unix.SYS_UTIMENSAT:
		return true
	case unix.SYS_OPENAT:
		return c.args[2]&(unix.O_CREAT|unix.O_TRUNC) != 0
	case unix.SYS_WRITE:
		target, _ := os.Readlink(fmt.Sprintf("/proc/%d/fd/%d", thread, c.args[0]))
		return strings.HasPrefix(target, "/")
	}
	return false
}
