package child

import (
	"context"
	"io"
	"os"
	"slices"
	"time"
)

// startProcess gives a program all its input, and keeps what it prints. It must be followed by finish.
func startProcess(command Command, s Setup, launch launcher) (*process, error) {
	p, err := newProcess(command, s)
	if err != nil {
		return nil, err
	}
	if s.Stdin != "" {
		p.feed(s.Stdin)
	}
	p.family, err = launch(p.cmd)
	closeAll(p.theirs...)
	if err != nil {
		p.close()
		return nil, err
	}
	if p.out != nil {
		p.copying.Go(func() { p.stdout = p.collect(p.out, s.MaxOutput, s.StopFlood) })
	}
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

// finish waits for the program's end, and for the rest of its output.
func (p *process) finish(ctx context.Context, timeout time.Duration) (Result, error) {
	result, err := p.wait(ctx, timeout)
	copied := inBackground(p.copying.Wait)
	await(copied, time.Second) // a pipe may be held by a process that could not be found
	p.close()
	<-copied
	if err != nil {
		return Result{}, err
	}
	result.Stdout = p.stdout
	result.Stderr = p.stderr
	if p.flooded && result.Outcome.LimitCode() == "" {
		result.Outcome = Flooded
	}
	return result, nil
}
