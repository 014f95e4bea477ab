package child

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"parlor/internal/course/child/childtest"
)

// The ways to signal a process, as roles of the test binary. Each sends signal 0, or none.
var signalCalls = map[string]func(pid int) error{
	"kill":   func(pid int) error { return unix.Kill(pid, 0) },
	"killpg": func(pid int) error { return unix.Kill(-pid, 0) },
	"tgkill": func(pid int) error { return unix.Tgkill(pid, pid, 0) },
	"tkill": func(pid int) error {
		_, _, errno := unix.Syscall(unix.SYS_TKILL, uintptr(pid), 0, 0)
		return errorOf(errno)
	},
	"sigqueue": func(pid int) error {
		const queued = -1
		info := unix.Siginfo{Code: queued}
		_, _, errno := unix.Syscall(unix.SYS_RT_SIGQUEUEINFO, uintptr(pid), 0, uintptr(unsafe.Pointer(&info)))
		return errorOf(errno)
	},
	"pidfd": func(pid int) error {
		fd, err := unix.PidfdOpen(pid, 0)
		if err != nil {
			return err
		}
		return unix.PidfdSendSignal(fd, 0, nil, 0)
	},
}

// The ways to empty a file.
var emptyingCalls = map[string]func(path string) error{
	"truncate":     func(path string) error { return unix.Truncate(path, 0) },
	"open-write":   opening(unix.O_TRUNC | unix.O_WRONLY),
	"open-read":    opening(unix.O_TRUNC | unix.O_RDONLY),
	"open-neither": opening(unix.O_TRUNC | neitherReadNorWrite),
	"openat2": func(path string) error {
		_, err := unix.Openat2(unix.AT_FDCWD, path, &unix.OpenHow{Flags: unix.O_TRUNC})
		return err
	},
}

func init() {
	for name, call := range signalCalls {
		tries[name] = func(target string) error {
			pid, _ := strconv.Atoi(target)
			return call(pid)
		}
	}
	for name, call := range emptyingCalls {
		tries[name] = call
	}
	for _, network := range []string{"tcp", "udp"} {
		tries[network] = func(address string) error {
			_, err := net.Dial(network, address)
			return err
		}
	}
	tries["peek"] = opening(neitherReadNorWrite)
	tries["datagram"] = func(path string) error {
		pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_DGRAM, 0)
		if err != nil {
			return err
		}
		return unix.Sendto(pair[0], []byte("hello"), 0, &unix.SockaddrUnix{Name: path})
	}
	tries["stream"] = func(string) error {
		_, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
		return err
	}
	tries["tmpfile"] = func(folder string) error {
		file, err := os.OpenFile(folder, unix.O_RDWR|unix.O_TMPFILE|unix.O_EXCL, 0o600)
		if err == nil {
			_, err = file.WriteString("notes")
		}
		return err
	}
}

func opening(flags int) func(path string) error {
	return func(path string) error {
		_, err := unix.Open(path, flags, 0)
		return err
	}
}

func errorOf(errno unix.Errno) error {
	if errno == 0 {
		return nil
	}
	return errno
}

// wantCall has Ada's program try one call.
func (w world) wantCall(allowed bool, name string, target any) {
	w.Helper()
	folder, err := w.sandbox.NewFolder()
	must(w.T, err)
	defer folder.Remove()
	c := command(w.T, childtest.Command(name, fmt.Sprint("=", target))) // a plain path would be made readable
	setup := Setup{Dir: folder.Path(), Timeout: time.Minute, MaxOutput: 1 << 16}
	setup.Own = []string{filepath.Join(w.top, "class/ada")}
	got, err := w.sandbox.Run(w.Context(), c, setup)
	must(w.T, err)
	if want := map[bool]int{true: 0, false: statusRefused}[allowed]; got.Status != want {
		w.Errorf("%s %v %s, want status %d: %s", name, target, got.Ending, want, got.Stderr)
	}
}

func TestOthersCannotBeSignalled(t *testing.T) {
	bystander := exec.Command("sleep", "600")
	bystander.SysProcAttr = &unix.SysProcAttr{Setsid: true}
	must(t, bystander.Start())
	defer bystander.Wait()
	defer bystander.Process.Kill()
	pid := bystander.Process.Pid
	trusting := newWorld(t, Policy{Trust: true})
	for name := range signalCalls {
		trusting.wantCall(true, name, pid)
	}
	inEachWayAndMode(t, func(w world) {
		for name := range signalCalls {
			w.wantCall(false, name, pid)
		}
		w.refuses("class/ada", "kill -0 $PPID", fmt.Sprint("prlimit --nofile=9 --pid ", pid))
	})
}

func TestAFamilySignalsItself(t *testing.T) {
	inEachWayAndMode(t, func(w world) {
		w.allows("class/ada",
			"kill -0 $$; kill -0 0; kill -0 -$$",
			"sleep 60 & kill $!; wait $! || test $? = 143",
			"orphan=$(sleep 60 >/dev/null & echo $!); kill $orphan",
			"trap 'exit 0' USR1; sh -c 'kill -USR1 $PPID'; exit 1",
		)
	})
}

func TestOthersFilesCannotBeEmptied(t *testing.T) {
	trusting := newWorld(t, Policy{Trust: true})
	for name := range emptyingCalls {
		trusting.wantCall(true, name, filepath.Join(trusting.top, "hw/test"))
	}
	inEachWayAndMode(t, func(w world) {
		file := "hw/test"
		if w.sandbox.policy.Isolate {
			file = "notes/todo"
		}
		for name := range emptyingCalls {
			w.wantCall(false, name, filepath.Join(w.top, file))
		}
		w.wantUnchanged(file)
		w.wantCall(true, "open-write", filepath.Join(w.top, "class/ada/work"))
	})
}

func TestIsolationLeavesNoSideDoor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	listener, err := net.ListenPacket("unixgram", path)
	must(t, err)
	defer listener.Close()
	inEachWayAndMode(t, func(w world) {
		isolated := w.sandbox.policy.Isolate
		w.wantCall(!isolated, "datagram", path)
		w.wantCall(!isolated, "peek", filepath.Join(w.top, "notes/todo"))
		w.wantCall(true, "stream", "")
		listener.SetReadDeadline(time.Now().Add(time.Millisecond))
		listener.ReadFrom(nil) // so that its queue never fills
	})
}

func TestTmpfileWorksInIsolation(t *testing.T) {
	inEachWay(t, Policy{Isolate: true}, func(w world) { w.wantCall(true, "tmpfile", "/tmp") })
}

func TestHandInsCannotStartParlor(t *testing.T) {
	bin := filepath.Join(t.TempDir(), "bin")
	installed := filepath.Join(bin, "parlor")
	must(t, os.Mkdir(bin, 0o777))
	must(t, os.WriteFile(installed, []byte("#!/bin/sh\n"), 0o777))
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	running := childtest.Command("nothing")
	for _, isolate := range []bool{false, true} {
		policy := Policy{Isolate: isolate, HandIns: true, Allow: []string{bin, filepath.Dir(ownExecutable())}}
		inEachWay(t, policy, func(w world) {
			w.refuses("class/ada", "parlor", "sh "+installed, running, "cp "+ownExecutable()+" .")
			own := filepath.Join(w.top, "class/ada")
			must(w.T, os.Symlink(installed, own+"/link"))
			must(w.T, os.Symlink("/proc/self/exe", own+"/self"))
			starts := map[string]bool{"parlor": true, "sh " + installed: true, running: true, own + "/link": false}
			if isolate {
				starts[strings.Replace(running, ownExecutable(), own+"/self", 1)] = false
			}
			for line, want := range starts {
				got, err := w.sandbox.Run(w.Context(), command(w.T, line), Setup{Dir: own, Timeout: time.Minute})
				must(w.T, err)
				if (got.Status == 0) != want {
					w.Errorf("%s %s", line, got.Ending)
				}
			}
		})
	}
}

func TestSignalsAreScopedOnlyWithTheErratumFixed(t *testing.T) {
	for _, test := range []struct{ version, errata, want int }{{2, 0, 2}, {6, 0, 5}, {6, 1, 5}, {6, 3, 6}, {7, 7, 7}} {
		if got := soundVersion(test.version, test.errata); got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}

func TestShortfallIsToldOnlyIfThereIsOne(t *testing.T) {
	for _, test := range []struct {
		settings settings
		cause    string
	}{
		{settings{Landlock: 0, Referee: true}, "no Landlock"},
		{settings{Landlock: 1, Referee: true}, ""},
		{settings{Landlock: 5}, "cannot be filtered"},
		{settings{Landlock: 6}, ""},
	} {
		r := &runner{settings: test.settings}
		var warning string
		must(t, r.tellShortfall(Policy{Warn: func(message string) { warning = message }}))
		err := r.tellShortfall(Policy{Isolate: true})
		if enforced := test.cause == ""; enforced != (warning == "") || enforced != (err == nil) {
			t.Errorf("%+v: warned %q, and isolation gave %v", test.settings, warning, err)
		} else if !strings.Contains(warning, test.cause) {
			t.Errorf("%+v: warned %q", test.settings, warning)
		}
	}
}
