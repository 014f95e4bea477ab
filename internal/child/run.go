package child

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"parlor/internal/text"
)

// Setup says how a command is run.
type Setup struct {
	Dir     string
	Stdin   string // with none, the program reads the null device
	Timeout time.Duration
	// MaxOutput is how many bytes are kept of stdout, and of stderr.
	MaxOutput int
	// StopFlood ends a program that prints more than MaxOutput on stdout.
	// Otherwise the rest is read and dropped.
	StopFlood bool
}

// An Outcome is the way in which a run ended.
type Outcome int

// The outcomes.
const (
	Exited     Outcome = iota // by itself, with a status or on a signal
	NotStarted                // the system refused to run it
	TimedOut
	Flooded
)

// A Result is what came of running a command.
type Result struct {
	Outcome Outcome
	Status  int // -1 if the program gave none
	// Ending completes a sentence about a program that exited or was not
	// started, as in "ended with exit status 3".
	Ending         string
	Stdout, Stderr []byte
	Elapsed        time.Duration
}

// LastWords returns the last line of stderr, made short and safe to show.
func (r Result) LastWords() string {
	const longest = 160
	said := strings.TrimSpace(text.Decode(r.Stderr))
	line := strings.TrimSpace(said[strings.LastIndexByte(said, '\n')+1:])
	if len(line) > longest {
		line = strings.ToValidUTF8(line[:longest], "") + "..."
	}
	return text.Escape(line)
}

// Run runs the command, and then ends whatever it started. Anything that the
// program does is a Result; an error is this machine's, or that of ctx.
func (c Command) Run(ctx context.Context, s Setup) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	p, err := start(c, s)
	if _, ours := errors.AsType[*os.SyscallError](err); ours {
		return Result{}, err
	} else if err != nil {
		return Result{Outcome: NotStarted, Status: -1, Ending: err.Error()}, nil
	}
	began, limit := time.Now(), time.NewTimer(s.Timeout)
	defer limit.Stop()
	var r Result
	select {
	case <-p.exited:
	case <-p.flood:
	case <-ctx.Done():
	case <-limit.C:
		r.Outcome = TimedOut
	}
	r.Elapsed = time.Since(began)
	p.stop()
	p.finish()
	if closed(p.flood) {
		r.Outcome = Flooded
	}
	r.Status, r.Ending = p.cmd.ProcessState.ExitCode(), "ended with "+p.cmd.ProcessState.String()
	r.Stdout, r.Stderr = p.stdout, p.stderr
	return r, ctx.Err()
}

// A process is a running command. It has pipes of its own, because those of
// package exec make Wait wait for every grandchild that inherited them.
type process struct {
	cmd            *exec.Cmd
	group          group
	exited, flood  chan struct{}
	pipes          []*os.File // our ends
	copying        sync.WaitGroup
	stdout, stderr []byte
}

func start(c Command, s Setup) (*process, error) {
	p := &process{cmd: exec.Command(c[0], c[1:]...), exited: make(chan struct{}), flood: make(chan struct{})}
	p.cmd.Dir, p.cmd.SysProcAttr = s.Dir, groupAttributes()
	theirs, err := p.connect(s)
	defer closeAll(theirs)
	if err != nil {
		closeAll(p.pipes)
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		closeAll(p.pipes)
		return nil, startError(err)
	}
	p.group = newGroup(p.cmd.Process)
	go func() {
		p.cmd.Wait() // ProcessState tells how it went
		close(p.exited)
	}()
	return p, nil
}

// connect gives the command its streams, and returns the command's ends of them.
func (p *process) connect(s Setup) (theirs []*os.File, err error) {
	for _, stream := range []struct {
		writer    *io.Writer
		kept      *[]byte
		stopFlood bool
	}{{&p.cmd.Stdout, &p.stdout, s.StopFlood}, {&p.cmd.Stderr, &p.stderr, false}} {
		r, w, err := os.Pipe()
		if err != nil {
			return theirs, err
		}
		*stream.writer, p.pipes, theirs = w, append(p.pipes, r), append(theirs, w)
		p.copying.Go(func() {
			*stream.kept, _ = io.ReadAll(io.LimitReader(r, int64(s.MaxOutput)))
			if more, _ := r.Read(make([]byte, 1)); more > 0 && stream.stopFlood {
				close(p.flood)
			} else if more > 0 {
				io.Copy(io.Discard, r)
			}
		})
	}
	if s.Stdin == "" {
		return theirs, nil
	}
	r, w, err := os.Pipe()
	if err != nil {
		return theirs, err
	}
	p.cmd.Stdin, p.pipes = r, append(p.pipes, w)
	p.copying.Go(func() {
		w.WriteString(s.Stdin) // a program need not read it all
		w.Close()
	})
	return append(theirs, r), nil
}

// stop ends the program, if it still runs, and all of its group.
func (p *process) stop() {
	if !closed(p.exited) {
		p.endStrays()
		p.cmd.Process.Kill()
	}
	p.group.end()
	<-p.exited
}

// finish collects the rest of the output. A pipe that stays open is held by a
// process that left the group, which is ended if it can be found.
func (p *process) finish() {
	const suspect, giveUp = 20 * time.Millisecond, time.Second
	search := time.AfterFunc(suspect, p.endStrays)
	abandon := time.AfterFunc(giveUp, func() { closeAll(p.pipes) })
	p.copying.Wait()
	search.Stop()
	abandon.Stop()
	closeAll(p.pipes)
}

func closeAll(files []*os.File) {
	for _, file := range files {
		file.Close()
	}
}

func closed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
