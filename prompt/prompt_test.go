package prompt

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"parlor/render"
)

// parrot says each line back, with its number.
type parrot struct{}

func (parrot) Open(*Output) bool        { return false }
func (parrot) Prompt() string           { return "[word]" }
func (parrot) Leave(out *Output)        { out.Print(render.Line{Text: "bye"}) }
func (parrot) Complete(string) []string { return nil }

func (parrot) Answer(line Line, out *Output) bool {
	out.Print(render.Line{Text: fmt.Sprintf("%d %q %v", line.Number, line.Text, line.TooLong)})
	return line.Text == "quit"
}

func pipe(t testing.TB, in io.Reader, echo Echo) string {
	var printed strings.Builder
	out := NewOutput(&printed)
	if err := Run(t.Context(), parrot{}, NewPipe(in, out, echo), out); err != nil {
		t.Fatal(err)
	}
	return printed.String()
}

func TestAPipeReadsAsAScreenWould(t *testing.T) {
	const want = "Input [word]: a b # note\n1 \"a b\" false\nInput [word]: \\x1b[2J\n4 \"\\\\x1b[2J\" false\nInput [word]: \nbye\n"
	for _, end := range []string{"\n", "\r\n", "\r"} {
		script := strings.Join([]string{" a\u00a0b\t# note ", "", "# comment", "\x1b[2J"}, end)
		if got := pipe(t, iotest.OneByteReader(strings.NewReader(script)), EchoLine); got != want {
			t.Errorf("with %q:\n%s", end, got)
		}
	}
}

func TestThePromptIsEndedWithoutEcho(t *testing.T) {
	if got := pipe(t, strings.NewReader("quit\nmore\n"), EchoNewline); got != "Input [word]: \n1 \"quit\" false\nbye\n" {
		t.Errorf("got %q", got)
	}
}

func TestALongLineIsOneLine(t *testing.T) {
	script := strings.Repeat("x", MaxLine) + "\r\n" + strings.Repeat("y", 100*MaxLine) + "\nz"
	got := pipe(t, strings.NewReader(script), EchoNewline)
	if !strings.Contains(got, "x\" false\n") || !strings.Contains(got, "\n2 \"\" true\n") || !strings.Contains(got, "\n3 \"z\" false\n") {
		t.Errorf("got ...%q", got[MaxLine:])
	}
}

func TestAnotherProgramCanConverse(t *testing.T) {
	in, typing := io.Pipe()
	reading, printed := io.Pipe()
	out := NewOutput(printed)
	go Run(t.Context(), parrot{}, NewPipe(in, out, EchoLine), out)
	replies := bufio.NewReader(reading)
	replies.ReadString(':')
	io.WriteString(typing, "a\r") // nothing may wait to see whether LF follows
	if got, _ := replies.ReadString(':'); !strings.Contains(got, `1 "a"`) {
		t.Errorf("got %q", got)
	}
	reading.Close()
	typing.Close()
}

func TestAFailedWriteEndsTheLoop(t *testing.T) {
	reading, printed := io.Pipe()
	reading.Close()
	out := NewOutput(printed)
	if err := Run(t.Context(), parrot{}, NewPipe(strings.NewReader("a\n"), out, EchoLine), out); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func FuzzAnEchoReadsAsTheSameLine(f *testing.F) {
	f.Add("\ufeff8\t5 # note\xff\x00")
	f.Add(strings.Repeat("é", MaxLine))
	f.Add(strings.Repeat(" ", MaxLine+1))
	f.Fuzz(func(t *testing.T, typed string) {
		line := ParseLine(typed)
		if again := ParseLine(line.echo); again != line || line.echo != render.Escape(line.echo) {
			t.Errorf("%+v, then %+v", line, again)
		}
	})
}
