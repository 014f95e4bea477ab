package prompt

import (
	"bufio"
	"context"
	"io"
)

// An Echo says how a Stream ends the prompt's line.
type Echo uint8

// The ways of ending it.
const (
	EchoLine    Echo = iota // with the line that was read
	EchoNewline             // with a newline alone
	EchoNothing             // the terminal shows what is typed
)

// A Stream reads lines of UTF-8, with no editing.
type Stream struct {
	in      *bufio.Reader
	out     *Output
	echo    Echo
	typed   bool
	line    []byte
	number  int
	afterCR bool
	pending pendingRead[Line]
}

// NewPipe returns a Stream for a script or another program.
func NewPipe(in io.Reader, out *Output, echo Echo) *Stream {
	return &Stream{in: bufio.NewReaderSize(flushFirst{in, out}, 32<<10), out: out, echo: echo}
}

// NewTeletype returns a Stream for a person at a terminal that cannot edit lines.
func NewTeletype(in io.Reader, out *Output, echo Echo) *Stream {
	return &Stream{in: bufio.NewReader(in), out: out, echo: echo, typed: true}
}

// flushFirst flushes before each read that could block, and only then, so that
// a script runs fast and yet another program can converse.
type flushFirst struct {
	in  io.Reader
	out *Output
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}

// Read implements Source.
func (s *Stream) Read(ctx context.Context, prompt string, _ func(string) []string) (Line, error) {
	s.out.write(prompt)
	line, err := s.next(ctx)
	if prompt != "" && s.echo == EchoLine {
		s.out.write(line.echo)
	}
	if prompt != "" && (s.echo != EchoNothing || err != nil) {
		s.out.write("\n")
	}
	return line, err
}

func (s *Stream) next(ctx context.Context) (Line, error) {
	if s.typed {
		if err := s.out.Flush(); err != nil {
			return Line{}, err
		}
		return s.pending.await(ctx, s.readLine)
	}
	for {
		if line, err := s.readLine(); err != nil || !line.Skipped() {
			return line, err
		}
	}
}

// readLine ends a line at LF, CR or CRLF, and keeps only the start of a long one.
func (s *Stream) readLine() (Line, error) {
	s.line = s.line[:0]
	for {
		b, err := s.in.ReadByte()
		if err != nil && (err != io.EOF || len(s.line) == 0) {
			return Line{}, err
		}
		restOfCRLF := s.afterCR && b == '\n'
		s.afterCR = b == '\r'
		switch {
		case restOfCRLF:
		case b == '\n' || b == '\r' || err != nil:
			s.number++
			line := ParseLine(string(s.line))
			line.Number = s.number
			return line, nil
		case len(s.line) <= MaxLine:
			s.line = append(s.line, b)
		}
	}
}

// Close implements Source. A Stream changes nothing that needs putting back.
func (s *Stream) Close() error { return nil }

// A pendingRead is a read that cannot be called off, and so may outlast the wait for it.
type pendingRead[T any] struct {
	done chan readResult[T] // nil unless a read is under way
}

type readResult[T any] struct {
	line T
	err  error
}

// await returns what read does, or io.EOF as soon as ctx is cancelled. The next call
// then waits for that same read.
func (p *pendingRead[T]) await(ctx context.Context, read func() (T, error)) (none T, _ error) {
	if ctx.Err() != nil {
		return none, io.EOF
	}
	if p.done == nil {
		done := make(chan readResult[T], 1)
		p.done = done
		go func() {
			line, err := read()
			done <- readResult[T]{line, err}
		}()
	}
	select {
	case result := <-p.done:
		p.done = nil
		return result.line, result.err
	case <-ctx.Done():
		return none, io.EOF
	}
}
