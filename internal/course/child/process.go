package child

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"time"
)

// A process is a confined command with a pipe for each of its streams.
//
// The pipes are its own, because those of package exec make Wait wait for every
// grandchild that inherited them.
type process struct {
	cmd    *exec.Cmd
	family family

	in, out, errs *os.File   // our ends; in is nil if there is no input, and both it and out in a Dialogue
	theirs        []*os.File // the program's ends, until it has started

	copying        sync.WaitGroup // guards the rest
	stdout, stderr []byte
	flooded        bool
}

// A launcher starts a command, as closely confined as the system allows.
type launcher func(*exec.Cmd) (family, error)

// A family is a program and all the processes that it started.
type family interface {
	// watch returns when exited is closed, or the family passes a limit.
	watch(exited <-chan struct{}, timeout time.Duration) verdict
	// end ends whoever is left once the program itself has ended. It returns the
	// verdict of watch, or a limit that was passed since the last look.
	end(program *os.ProcessState, watched verdict) verdict
}

// A verdict says whether a family kept within its limits.
type verdict struct {
	outcome Outcome
	ending  string // set for an outcome that has a LimitCode
	elapsed time.Duration
}

// newProcess makes the pipes, and must be followed by close.
func newProcess(c Command, s Setup) (*process, error) {
	p := &process{cmd: exec.Command(c[0], c[1:]...)}
	p.cmd.Dir = s.Dir
	var stdin, stdout, stderr *os.File
	var err error
	p.errs, stderr, err = os.Pipe()
	if err == nil && s.streams == nil {
		p.out, stdout, err = os.Pipe()
	}
	if err == nil && s.Stdin != "" {
		stdin, p.in, err = os.Pipe()
		p.cmd.Stdin = stdin
	}
	p.cmd.Stdout = stdout
	p.cmd.Stderr = stderr
	if s.streams != nil {
		p.cmd.Stdin = s.streams.stdin
		p.cmd.Stdout = s.streams.stdout
	}
	p.theirs = []*os.File{stdin, stdout, stderr}
	if err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

// wait lets the program run within its limits, and then ends all that it started.
// The Result has none of its output.
func (p *process) wait(ctx context.Context, timeout time.Duration) (Result, error) {
	stop := context.AfterFunc(ctx, p.kill)
	defer stop()
	var waitErr error
	exited := inBackground(func() { waitErr = p.cmd.Wait() })
	v := p.family.watch(exited, timeout)
	if v.outcome != Exited {
		p.kill()
		<-exited
	}
	state := p.cmd.ProcessState
	if state == nil {
		return Result{}, hostError(waitErr)
	}
	v = p.family.end(state, v)
	if v.ending == "" {
		v.ending = "ended with " + state.String()
	}
	return Result{Outcome: v.outcome, Status: state.ExitCode(), Ending: v.ending, Elapsed: v.elapsed}, nil
}

func (p *process) kill() { p.cmd.Process.Kill() } // fails if it has ended

// close closes the pipes, and so ends any read or write that waits on one.
func (p *process) close() {
	closeAll(p.in, p.out, p.errs)
	closeAll(p.theirs...)
}

// inBackground returns a channel that is closed when work has returned.
func inBackground(work func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	return done
}

// closeAll passes over a file that is nil.
func closeAll(files ...*os.File) {
	for _, file := range files {
		file.Close()
	}
}
