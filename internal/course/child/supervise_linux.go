package child

import (
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// This is in init, and not in main, so that a test binary can supervise too.
func init() {
	if len(os.Args) == 1 && os.Args[0] == supervisorName {
		<-inBackground(supervise) // init is tied to one thread, which is slow to wake
		os.Exit(0)
	}
}

// supervise is all that a supervisor does.
func supervise() {
	runtime.GOMAXPROCS(1)
	unix.CloseOnExec(streamsSocket)
	// A pipe that does not block is read by Go's poller, and ties up no thread.
	unix.SetNonblock(0, true)
	requests := gob.NewDecoder(os.NewFile(0, "jobs"))
	answers := gob.NewEncoder(os.Stdout)
	var s settings
	if err := requests.Decode(&s); err != nil {
		return
	}
	if err := s.prepare(); err != nil {
		answers.Encode(answer{Trouble: err.Error()})
		return
	}
	answers.Encode(answer{})

	ctx, cancel := signal.NotifyContext(context.Background(), unix.SIGTERM)
	defer cancel()
	jobs := make(chan job, 1)
	go func() {
		defer cancel()
		for {
			var j job
			if err := requests.Decode(&j); err != nil {
				return
			}
			jobs <- j
		}
	}()
	v := &view{usual: s.usualAccess()}
	for {
		select {
		case j := <-jobs:
			if !j.SameShared {
				v.share(j.Shared)
			}
			answers.Encode(s.do(ctx, j, v))
		case <-ctx.Done():
			return
		}
	}
}

// prepare sets what holds for every program, and tries what the settings promise.
func (s settings) prepare() error {
	// Orphans now become this process's children, so no daemon gets away.
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("adopting orphans: %w", err)
	}
	if _, err := allowFiles(); err != nil {
		return err
	}
	if s.Trust {
		return nil
	}
	// No program may read or change this process's memory.
	if err := unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0); err != nil {
		return err
	}
	if s.Mounts {
		if err := prepareMounts(); err != nil {
			return err
		}
	}
	if err := s.filterSystemCalls(); err != nil && (s.Isolate || s.Referee) {
		return fmt.Errorf("filtering system calls: %w", err)
	}
	return nil
}

// How long a program waits for a process to be free.
const (
	crowdedTries = 100
	crowdedPause = 50 * time.Millisecond
)

func (s settings) do(ctx context.Context, j job, v *view) answer {
	var charged atomic.Int64
	if !j.IsDialogue {
		return s.runJob(ctx, j, v, &charged)
	}
	var err error
	j.streams, err = receiveStreams()
	if err != nil {
		return answer{Trouble: err.Error()}
	}
	link := j.streams.link
	defer closeAll(j.streams.stdin, j.streams.stdout, link.theirs)
	ctx, stop := context.WithCancel(ctx)
	served := inBackground(func() {
		defer stop()
		link.serve(func() time.Duration { return time.Duration(charged.Load()) })
	})
	a := s.runJob(ctx, j, v, &charged)
	link.hangUp()
	<-served
	return a
}

// runJob runs a program to its end, and keeps charged up to date meanwhile.
func (s settings) runJob(ctx context.Context, j job, v *view, charged *atomic.Int64) answer {
	var w *watcher
	r := &referee{temp: j.Temp}
	defer r.stop()
	launch := func(cmd *exec.Cmd) (family, error) {
		w = newWatcher(s.Limits, j, charged)
		if err := s.launch(cmd, j, v, r, w.disk.limit); err != nil {
			return nil, err
		}
		w.begin(cmd.Process.Pid)
		return w, nil
	}
	result, err := runProcess(ctx, j.Command, j.Setup, launch)
	for try := 0; isCrowded(err) && try < crowdedTries && ctx.Err() == nil; try++ {
		time.Sleep(crowdedPause)
		result, err = runProcess(ctx, j.Command, j.Setup, launch)
	}
	if err != nil {
		return answer{Trouble: strings.TrimPrefix(err.Error(), ErrHost.Error()+": ")}
	}
	result.Stderr = withoutJavaNotice(result.Stderr, j)
	return answer{Result: result, Littered: result.Outcome == TooMuchDisk && w.disk.littered()}
}

// launch starts a program confined.
//
// Go runs no code of ours between fork and exec. But mounts, Landlock, filters and
// capabilities belong to a thread, and a child inherits them. So a thread
// confines itself, starts the program, and is thrown away.
func (s settings) launch(cmd *exec.Cmd, j job, v *view, r *referee, diskLimit int64) error {
	// A session of its own keeps a program from the terminal.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Env = append(cmd.Environ(), "TMPDIR="+j.Temp)
	if s.Isolate || s.Account != nil {
		cmd.Env = append(cmd.Env, "HOME="+j.Temp)
	}
	if s.Isolate {
		cmd.Env = append(cmd.Env, "JAVA_TOOL_OPTIONS="+javaOptions(j))
		cmd.Env = append(cmd.Env, j.Env...)
	}
	s.Account.apply(cmd)
	return onSpareThread(func() error {
		if err := s.confineThread(j, v); err != nil {
			return hostError(err)
		}
		if err := r.start(s.referredCalls()); err != nil {
			return hostError(fmt.Errorf("filtering system calls: %w", err))
		}
		return s.Limits.start(cmd, diskLimit)
	})
}

func (s settings) confineThread(j job, v *view) error {
	if s.Trust {
		return nil
	}
	// The rules are made first, while all the places are still in view.
	ruleset, err := s.newRuleset(slices.Concat(v.shared, j.Places))
	if err != nil {
		return fmt.Errorf("making Landlock's rules: %w", err)
	}
	defer ruleset.close()
	if s.Mounts {
		if err := v.enter(j.Places); err != nil {
			return fmt.Errorf("hiding files: %w", err)
		}
	}
	if err := dropPrivileges(s.Account != nil); err != nil {
		return fmt.Errorf("dropping privileges: %w", err)
	}
	return ruleset.enforce()
}

// onSpareThread runs work on a thread that ends with it.
func onSpareThread(work func() error) error {
	done := make(chan error, 1)
	go func() {
		runtime.LockOSThread() // and never unlocked
		done <- work()
	}()
	return <-done
}

// dropPrivileges takes for good the capabilities with which a program could undo
// its confinement. Root keeps those by which it uses other users' files.
func dropPrivileges(changeUser bool) error {
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	var kept uint32 = 1<<unix.CAP_CHOWN | 1<<unix.CAP_DAC_OVERRIDE | 1<<unix.CAP_FOWNER
	if changeUser {
		kept |= 1<<unix.CAP_SETUID | 1<<unix.CAP_SETGID // the change itself drops them all
	}
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var sets [2]unix.CapUserData
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return err
	}
	kept &= sets[0].Permitted
	sets = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
	return unix.Capset(&header, &sets[0])
}
