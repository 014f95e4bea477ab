package child

import (
	"bufio"
	"context"
	"errors"
	"math"
	"os"
	"time"
)

// MaxLine is the most bytes of one line that Hear returns. The rest counts as the next line.
const MaxLine = 8 << 10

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
	in, out *os.File
	link    *link

	writes  chan string // to the goroutine that writes
	unsent  string      // what that has yet to take
	lines   chan string // from the goroutine that reads; closed at the end of the output
	waited  stopwatch   // since the last Say
	looking *time.Ticker

	heard    time.Duration // spent in Hear, by the wall clock
	used     time.Duration // the last figure of Used
	usedWhen time.Duration // heard, when that was worked out

	ended  <-chan struct{} // guards the rest
	result Result
	err    error
}

// streams are what a run that is a dialogue has in place of Setup.Stdin and Result.Stdout.
type streams struct {
	stdin, stdout *os.File // the program's ends
	link          *link
}

// Start starts the command for a dialogue, which must be ended by Stop or Finish. Of the
// Setup, it needs a Sandbox, and ignores Stdin, Timeout and StopFlood. Errors are as for Run.
//
// Only so many programs run at once. A caller that holds one dialogue while it
// starts another may therefore wait for ever.
func (c Command) Start(ctx context.Context, s Setup) (*Dialogue, error) {
	slots, err := runSlots()
	if err != nil {
		return nil, err
	}
	if err := slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	d, theirs, err := newDialogue()
	if err != nil {
		slots.Release(1)
		return nil, hostError(err)
	}
	s.streams = theirs
	s.Stdin = ""
	s.Timeout = math.MaxInt64
	d.ended = inBackground(func() {
		defer slots.Release(1)
		// These are held until now, so that the output ends just when the run does.
		defer closeAll(theirs.stdin, theirs.stdout)
		defer d.link.close()
		d.result, d.err = s.Sandbox.run(d.link.context(), c, s)
	})
	go d.write()
	go d.read()
	return d, nil
}

func newDialogue() (*Dialogue, *streams, error) {
	d := &Dialogue{writes: make(chan string), lines: make(chan string)}
	theirs := new(streams)
	var err error
	theirs.stdin, d.in, err = os.Pipe()
	if err == nil {
		d.out, theirs.stdout, err = os.Pipe()
	}
	if err == nil {
		d.link, err = newLink()
	}
	if err != nil {
		closeAll(d.in, d.out, theirs.stdin, theirs.stdout)
		return nil, nil, err
	}
	theirs.link = d.link
	d.looking = time.NewTicker(tick)
	return d, theirs, nil
}

func (d *Dialogue) write() {
	defer d.in.Close()
	for text := range d.writes {
		d.in.WriteString(text) // fails if the program has ended, which Hear tells
	}
}

func (d *Dialogue) read() {
	defer close(d.lines)
	reader := bufio.NewReaderSize(d.out, MaxLine)
	for {
		line, err := reader.ReadSlice('\n')
		if len(line) > 0 {
			d.lines <- string(line)
		}
		if err != nil && err != bufio.ErrBufferFull {
			return
		}
	}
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
	d.looking.Reset(tick)
	for {
		// A nil channel is never ready. No line is taken until the text is on its
		// way, or the input of a program that never reads would pile up here.
		writes, lines := d.writes, d.lines
		if d.unsent == "" {
			writes = nil
		} else {
			lines = nil
		}
		select {
		case writes <- d.unsent:
			d.unsent = ""
		case line, open := <-lines:
			if !open {
				return "", ErrEnded
			}
			return line, nil
		case <-ctx.Done():
			return "", ctx.Err()
		case <-d.looking.C:
			d.waited.advance(d.link.charged())
			if d.waited.passed(limit) {
				return "", d.whyLate()
			}
		}
	}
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
	close(d.writes)
	d.looking.Reset(tick)
	for waited := (stopwatch{}); !waited.passed(grace); {
		select {
		case <-d.ended:
			return d.end()
		case <-d.looking.C:
			waited.advance(d.link.charged())
		}
	}
	return d.end()
}

// Stop ends the program, and all that it started. The Result's Stdout is the first
// line that was not heard, which may be unfinished.
func (d *Dialogue) Stop() (Result, error) {
	defer close(d.writes)
	return d.end()
}

func (d *Dialogue) end() (Result, error) {
	d.looking.Stop()
	d.link.stop()
	<-d.ended
	drained := inBackground(func() {
		d.result.Stdout = []byte(<-d.lines)
		for range d.lines {
		}
	})
	await(drained, time.Second) // the pipe may be held by a process that could not be found
	closeAll(d.in, d.out)
	<-drained
	d.used = min(d.heard, d.result.Elapsed)
	d.usedWhen = d.heard
	return d.result, d.err
}
