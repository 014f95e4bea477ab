package child

import (
	"context"
	"io"
	"os"
	"slices"
	"sync"
	"time"
)

// A capture runs a process to its end: it gives it all its input, and keeps what it prints.
type capture struct {
	process *process

	copying        sync.WaitGroup // guards the rest
	stdout, stderr []byte
	flooded        bool
}

// startCapture must be followed by finish.
func startCapture(command Command, s Setup, launch launcher) (*capture, error) {
	p, err := newProcess(command, s)
	if err != nil {
		return nil, err
	}
	c := &capture{process: p}
	if s.Stdin != "" {
		c.feed(s.Stdin)
	}
	if err := p.start(launch); err != nil {
		p.close()
		return nil, err
	}
	if p.out != nil {
		c.copying.Go(func() { c.stdout = c.collect(p.out, s.MaxOutput, s.StopFlood) })
	}
	c.copying.Go(func() { c.stderr = c.collect(p.errs, s.MaxOutput, false) })
	return c, nil
}

// feed writes the program's input, which it need not read. What fits in any pipe
// is written at once, so that the program does not wait for it.
func (c *capture) feed(input string) {
	const smallestPipe = 512
	write := func() {
		c.process.in.WriteString(input)
		c.process.in.Close()
	}
	if len(input) <= smallestPipe {
		write()
	} else {
		c.copying.Go(write)
	}
}

// collect returns what comes through a pipe. Of too much, it keeps the
// beginning and, unless it stops the program, the end.
func (c *capture) collect(pipe *os.File, most int, stopFlood bool) []byte {
	kept, _ := io.ReadAll(io.LimitReader(pipe, int64(most)+1))
	if len(kept) <= most {
		return kept
	}
	if stopFlood {
		c.flooded = true
		c.process.kill()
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

// finish waits for the program's end, and for the rest of its output.
func (c *capture) finish(ctx context.Context, timeout time.Duration) (Result, error) {
	result, err := c.process.wait(ctx, timeout)
	copied := inBackground(c.copying.Wait)
	await(copied, time.Second) // a pipe may be held by a process that could not be found
	c.process.close()
	<-copied
	if err != nil {
		return Result{}, err
	}
	result.Stdout = c.stdout
	result.Stderr = c.stderr
	if c.flooded && result.Outcome.LimitCode() == "" {
		result.Outcome = Flooded
	}
	return result, nil
}
