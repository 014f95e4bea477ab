package child

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math"
	"os"
	"time"
)

// maxLine is about where Hear cuts a line short. The rest counts as the next line.
const maxLine = 8 << 10

// The reasons for which Hear has no line.
var (
	ErrEnded      = errors.New("the program has ended")
	ErrSilent     = errors.New("the program did not answer in time")
	ErrNotReading = errors.New("the program did not read its input in time")
)

// A Dialogue is a running program that is told things, and answers in lines. The text
// goes straight through pipes, and not by way of a supervisor. Whatever the program
// does, no method blocks for longer than its limit.
//
// One goroutine at a time may use it.
type Dialogue struct {
	in, out timedPipe
	lines   *bufio.Reader // of out
	link    *link

	unsent string    // what the pipe has had no room for yet
	line   []byte    // as much of the next as has come
	waited stopwatch // since the last Say

	heard    time.Duration // spent in Hear, by the wall clock
	used     time.Duration // the last figure of Used
	usedWhen time.Duration // heard, when that was worked out

	ended  <-chan struct{} // guards the rest
	result Result
	err    error
}

// A timedPipe is our end of a pipe.
type timedPipe interface {
	io.ReadWriteCloser
	SetDeadline(time.Time) error
}

// streams are what a run that is a dialogue has in place of Setup.Stdin and Result.Stdout.
type streams struct {
	stdin, stdout *os.File // the program's ends
	link          *link
}

// Start starts the command for a dialogue, which must be ended by Stop or Finish. Of the
// Setup, it ignores Stdin, Timeout and StopFlood. Errors are as for Run.
//
// Only so many programs run at once. A caller that holds one dialogue while it
// starts another may therefore wait for ever.
func (s *Sandbox) Start(ctx context.Context, c Command, setup Setup) (*Dialogue, error) {
	release, err := takeSlot(ctx)
	if err != nil {
		return nil, err
	}
	c = s.pastLauncher(ctx, c, setup.Dir)
	d, theirs, err := newDialogue()
	if err != nil {
		release()
		return nil, hostError(err)
	}
	setup.streams = theirs
	setup.Stdin = ""
	setup.Timeout = math.MaxInt64
	d.ended = inBackground(func() {
		defer release()
		// These are held until now, so that the output ends just when the run does.
		defer closeAll(theirs.stdin, theirs.stdout)
		defer d.link.close()
		d.result, d.err = s.run(d.link.context(), c, setup)
	})
	return d, nil
}

func newDialogue() (*Dialogue, *streams, error) {
	d, theirs := new(Dialogue), new(streams)
	var in, out *os.File
	var err error
	theirs.stdin, in, err = os.Pipe()
	if err == nil {
		out, theirs.stdout, err = os.Pipe()
	}
	if err == nil {
		d.link, err = newLink()
	}
	if err != nil {
		closeAll(in, out, theirs.stdin, theirs.stdout)
		return nil, nil, err
	}
	theirs.link = d.link
	d.in, d.out = timedPipes(in, out)
	d.lines = bufio.NewReaderSize(d.out, maxLine)
	return d, theirs, nil
}

// Say adds text to the program's input, and starts the clock for its answer. Hear sends it.
func (d *Dialogue) Say(text string) {
	d.unsent += text
	d.waited = stopwatch{}
}

// Hear returns the program's next line, with its line end if it has one. The limit is on
// the time since Say, counted as for Setup.Timeout. If ctx is cancelled, Hear may be called again.
func (d *Dialogue) Hear(ctx context.Context, limit time.Duration) (string, error) {
	began := time.Now()
	defer func() { d.heard += time.Since(began) }()
	for ctx.Err() == nil {
		line, err := d.exchange(time.Now().Add(tick))
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			return line, err
		}
		d.waited.advance(d.link.charged())
		if d.waited.passed(limit) {
			return "", d.whyLate()
		}
	}
	return "", ctx.Err()
}

// exchange sends what is unsent, and then reads a line. It gets as far as it can by the deadline.
func (d *Dialogue) exchange(deadline time.Time) (string, error) {
	if d.unsent != "" {
		d.in.SetDeadline(deadline)
		sent, err := io.WriteString(d.in, d.unsent)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			d.unsent = d.unsent[sent:]
			return "", err
		}
		d.unsent = "" // after any other error, the program has ended, which the read will tell
	}
	d.out.SetDeadline(deadline)
	part, err := d.lines.ReadSlice('\n')
	d.line = append(d.line, part...)
	if errors.Is(err, os.ErrDeadlineExceeded) && len(d.line) < maxLine {
		return "", err
	}
	if len(d.line) == 0 {
		return "", ErrEnded
	}
	line := string(d.line)
	d.line = d.line[:0]
	return line, nil
}

func (d *Dialogue) whyLate() error {
	if d.unsent != "" {
		return ErrNotReading
	}
	return ErrSilent
}

// Used returns about how long the program has taken over all its answers. That is at most
// the time spent waiting for them, and at most the time that it has been charged in all.
func (d *Dialogue) Used() time.Duration {
	if d.heard-d.usedWhen > longestGap {
		d.used = max(d.used, min(d.heard, d.link.charged()))
		d.usedWhen = d.heard
	}
	return d.used
}

// Finish closes the program's input, gives it a while to end by itself, and then calls Stop.
func (d *Dialogue) Finish(grace time.Duration) (Result, error) {
	d.in.Close()
	for waited := (stopwatch{}); !waited.passed(grace); waited.advance(d.link.charged()) {
		if _, ended := await(d.ended, tick); ended {
			break
		}
	}
	return d.Stop()
}

// Stop ends the program, and all that it started. The Result's Stdout is the first
// line that was not heard, which may be unfinished.
func (d *Dialogue) Stop() (Result, error) {
	d.link.stop()
	<-d.ended
	d.unsent = ""
	// The pipe may be held by a process that could not be found.
	unheard, _ := d.exchange(time.Now().Add(time.Second))
	d.result.Stdout = []byte(unheard)
	d.in.Close()
	d.out.Close()
	d.used = min(d.heard, d.result.Elapsed)
	d.usedWhen = d.heard
	return d.result, d.err
}
