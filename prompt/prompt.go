// Package prompt runs the loop that reads a line, has it answered and prints the
// answer, at a terminal or through a pipe.
package prompt

import (
	"bufio"
	"context"
	"io"

	"parlor/render"
)

// A Dialogue is the other side of the conversation.
type Dialogue interface {
	// Open prints what comes before the first prompt.
	Open(out *Output) (done bool)
	// Prompt says what to type next, or "" to ask without a word.
	Prompt() string
	// Answer prints the reply to a line, which a person may have left empty.
	Answer(line Line, out *Output) (done bool)
	// Leave prints what comes last, however the conversation ended.
	Leave(out *Output)
	// Complete returns the lines that a half-typed one could become.
	Complete(prefix string) []string
}

// A Source is where lines come from.
type Source interface {
	// Read shows the prompt, ends its line, and returns the next line. Only a
	// person's lines can be empty: a pipe's are skipped. It returns io.EOF when
	// the player has left.
	Read(ctx context.Context, prompt string, complete func(prefix string) []string) (Line, error)
	// Close leaves the terminal as it was.
	Close() error
}

// Run holds a dialogue until it is done, the input ends or ctx is cancelled.
func Run(ctx context.Context, dialogue Dialogue, source Source, out *Output) error {
	var err error
	if done := dialogue.Open(out); !done {
		err = converse(ctx, dialogue, source, out)
	}
	dialogue.Leave(out)
	if flushErr := out.Flush(); flushErr != nil {
		return flushErr
	}
	if err == io.EOF {
		return nil
	}
	return err
}

// converse reads lines and has them answered, until either side is done.
func converse(ctx context.Context, dialogue Dialogue, source Source, out *Output) error {
	complete := dialogue.Complete
	for out.err == nil {
		prompt := dialogue.Prompt()
		if prompt != "" {
			prompt = "Input " + prompt + ": "
		}
		line, err := source.Read(ctx, prompt, complete)
		if err != nil || !line.Skipped() {
			out.recordInput(prompt, line)
		}
		if err != nil {
			return err
		}
		if done := dialogue.Answer(line, out); done {
			break
		}
	}
	return nil
}

// Output is the buffered stream that a dialogue prints on. After a failed write
// it prints no more, and Run returns the error.
type Output struct {
	// Palette, if set, colours what is printed.
	Palette *render.Palette
	// Record, if set, is sent the dialogue as a plain piped run would print it.
	Record io.Writer
	// Fit, if set, reshapes what is printed, but not what is recorded.
	Fit func(render.Printable) render.Printable

	writer  *bufio.Writer
	scratch []byte
	err     error
}

// NewOutput returns an Output that writes to w.
func NewOutput(w io.Writer) *Output { return &Output{writer: bufio.NewWriterSize(w, 32<<10)} }

// Print prints whole lines.
func (o *Output) Print(lines render.Printable) {
	o.show(lines)
	if o.Record != nil {
		o.check(o.Record.Write(lines.Append(o.scratch[:0], nil)))
	}
}

// show prints lines that are not recorded.
func (o *Output) show(lines render.Printable) {
	if o.Fit != nil {
		lines = o.Fit(lines)
	}
	o.scratch = lines.Append(o.scratch[:0], o.Palette)
	o.check(o.writer.Write(o.scratch))
}

// Flush sends what has been printed, and returns the first error of any write.
func (o *Output) Flush() error {
	o.check(0, o.writer.Flush())
	return o.err
}

func (o *Output) write(text string) { o.check(o.writer.WriteString(text)) }

func (o *Output) recordInput(prompt string, line Line) {
	if o.Record != nil {
		o.check(io.WriteString(o.Record, prompt+line.echo+"\n"))
	}
}

// check keeps the first error of any write.
func (o *Output) check(_ int, err error) {
	if o.err == nil {
		o.err = err
	}
}
