package child

import (
	"context"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"
)

// A process is a running command. It has pipes of its own, because those of
// package exec make Wait wait for every grandchild that inherited them.
type process struct {
	cmd    *exec.Cmd
	family family

	// Our ends of the pipes. in is nil if the program has no input.
	in, out, errs *os.File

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

func start(c Command, s Setup, launch launcher) (*process, error) {
	p := &process{cmd: exec.Command(c[0], c[1:]...)}
	p.cmd.Dir = s.Dir
	theirs, err := p.connect(s.Stdin != "")
	defer closeAll(theirs...)
	if err != nil {
		p.closePipes()
		return nil, err
	}
	if s.Stdin != "" {
		p.feed(s.Stdin)
	}
	p.family, err = launch(p.cmd)
	if err != nil {
		p.closePipes()
		return nil, err
	}
	p.copying.Go(func() { p.stdout = p.collect(p.out, s.MaxOutput, s.StopFlood) })
	p.copying.Go(func() { p.stderr = p.collect(p.errs, s.MaxOutput, false) })
	return p, nil
}

// feed writes the program's input, which it need not read. What fits in any pipe
// is written at once, so that the program does not wait for it.
func (p *process) feed(input string) {
	const smallestPipe = 512
	write := func() {
		p.in.WriteString(input)
		p.in.Close()
	}
	if len(input) <= smallestPipe {
		write()
	} else {
		p.copying.Go(write)
	}
}

// connect makes the pipes, and returns the command's ends of them.
func (p *process) connect(withStdin bool) (theirs []*os.File, err error) {
	var stdin, stdout, stderr *os.File
	p.out, stdout, err = os.Pipe()
	if err == nil {
		p.errs, stderr, err = os.Pipe()
	}
	if err == nil && withStdin {
		stdin, p.in, err = os.Pipe()
		p.cmd.Stdin = stdin
	}
	p.cmd.Stdout = stdout
	p.cmd.Stderr = stderr
	return []*os.File{stdin, stdout, stderr}, err
}

// collect returns what comes through a pipe. Of too much, it keeps the
// beginning and, unless it stops the program, the end.
func (p *process) collect(pipe *os.File, most int, stopFlood bool) []byte {
	kept, _ := io.ReadAll(io.LimitReader(pipe, int64(most)+1))
	if len(kept) <= most {
		return kept
	}
	if stopFlood {
		p.flooded = true
		p.kill()
		return kept[:most]
	}
	for chunk := make([]byte, 64<<10); ; {
		n, err := pipe.Read(chunk)
		kept = append(kept, chunk[:n]...)
		kept = slices.Delete(kept, most/2, most/2+len(kept)-most)
		if err != nil {
			return kept
		}
	}
}

// wait lets the program run within its limits, and then cleans up after it.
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
		p.closePipes()
		return Result{}, hostError(waitErr)
	}
	v = p.family.end(state, v)
	p.drain()
	if p.flooded && v.ending == "" {
		v.outcome = Flooded
	}
	if v.ending == "" {
		v.ending = "ended with " + state.String()
	}
	return Result{
		Outcome: v.outcome,
		Status:  state.ExitCode(),
		Ending:  v.ending,
		Stdout:  p.stdout,
		Stderr:  p.stderr,
		Elapsed: v.elapsed,
	}, nil
}

func (p *process) kill() { p.cmd.Process.Kill() } // fails if it has ended

// drain collects the rest of the output. It gives up on a pipe that is held by a
// process which could not be found.
func (p *process) drain() {
	copied := inBackground(p.copying.Wait)
	await(copied, time.Second)
	p.closePipes()
	<-copied
}

func (p *process) closePipes() { closeAll(p.in, p.out, p.errs) }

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
