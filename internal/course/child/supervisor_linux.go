package child

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

// A supervisor is a second process of parlor that runs one program at a time.
// This file is parlor's side of it, and supervise_linux.go is the other.
//
// It reads settings and then jobs, and writes an answer to each. They are sent as
// gobs, since JSON would lose the bytes of a file's name that are not UTF-8. When
// its input ends, it ends the program and then itself, so even a parlor that is
// killed leaves nothing running.
type supervisor struct {
	cmd      *exec.Cmd
	input    io.WriteCloser
	requests *gob.Encoder // of input
	answers  *gob.Decoder
	socket   *os.File // carries the streams of a dialogue
	shared   []place  // of its last job
}

// supervisorName is the name under which parlor acts as one. It does not hold
// "parlor", so that killing parlor by name leaves it to clean up.
const supervisorName = "program-supervisor"

// An answer is what came of a job, or of the settings.
type answer struct {
	Result   Result
	Littered bool   // the program passed the disk limit, mostly in folders that outlast the run
	Trouble  string // this machine's, and no program's
}

func startSupervisor(s settings) (*supervisor, error) {
	cmd := &exec.Cmd{Path: "/proc/self/exe", Args: []string{supervisorName}, SysProcAttr: supervisorAttributes(s)}
	if _, err := os.Stat(cmd.Path); err != nil {
		return nil, errors.New("/proc is not mounted")
	}
	if s.Isolate {
		cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}
	}
	ours, theirs, err := socketPair()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	cmd.ExtraFiles = []*os.File{theirs} // which becomes streamsSocket
	started := &supervisor{cmd: cmd, socket: ours}
	if err := started.start(); err != nil {
		ours.Close()
		return nil, err
	}
	if err := started.configure(s); err != nil {
		started.close()
		return nil, err
	}
	return started, nil
}

func (s *supervisor) start() (err error) {
	s.input, err = s.cmd.StdinPipe()
	if err != nil {
		return err
	}
	output, err := s.cmd.StdoutPipe()
	if err != nil {
		s.input.Close()
		return err
	}
	s.requests = gob.NewEncoder(s.input)
	s.answers = gob.NewDecoder(output)
	return s.cmd.Start()
}

// supervisorAttributes keep the terminal's signals from a supervisor, and give it
// the right to mount. Anybody but root has that only in a user namespace.
func supervisorAttributes(s settings) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setsid: true}
	if !s.Mounts {
		return attributes
	}
	attributes.Cloneflags = unix.CLONE_NEWNS
	if uid, gid := os.Geteuid(), os.Getegid(); uid != 0 {
		attributes.Cloneflags |= unix.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: uid, HostID: uid, Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: gid, HostID: gid, Size: 1}}
		attributes.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_SYS_CHROOT}
	}
	return attributes
}

func (s *supervisor) configure(given settings) error {
	if err := s.requests.Encode(given); err != nil {
		return err
	}
	var a answer
	if err := s.answers.Decode(&a); err != nil {
		return fmt.Errorf("the process that watches them did not start: %w", err)
	}
	if a.Trouble != "" {
		return errors.New(a.Trouble)
	}
	return nil
}

// ask has a job done. After an error, the supervisor is of no more use.
func (s *supervisor) ask(ctx context.Context, j job) (answer, error) {
	if j.IsDialogue {
		if err := j.streams.send(s.socket); err != nil {
			return answer{}, err
		}
	}
	stop := context.AfterFunc(ctx, func() { s.input.Close() })
	j.SameShared = slices.Equal(j.Shared, s.shared)
	s.shared = j.Shared
	if j.SameShared {
		j.Shared = nil
	}
	var a answer
	err := s.requests.Encode(j)
	if err == nil {
		err = s.answers.Decode(&a)
	}
	if !stop() {
		return answer{}, ctx.Err()
	}
	return a, err
}

// close returns when the supervisor and its program have ended.
func (s *supervisor) close() {
	s.input.Close()
	s.cmd.Wait()
	s.socket.Close()
}
