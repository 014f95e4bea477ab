package grade

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
)

func TestCompare(t *testing.T) {
	const want = " --\nInput [x]: 1\nError: no.\nInput [x]: 2\n --\n\nPiece 1\nInput [x]:\nBye\n"
	var exact comparison
	graded := comparison{optionalEcho: true}
	change := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(want) }
	sameLine := change("1\nError", "Error", "2\n", "", ":\nBye", ": Bye")
	const pass = -1
	for name, test := range map[string]struct {
		comparison
		got  string
		line int // the index of the wanted line that is to differ
	}{
		"same":                    {exact, want, pass},
		"trailing space":          {exact, change("\n", " \t\n") + "\n\n", pass},
		"parlor must echo":        {exact, sameLine, 1},
		"echo":                    {graded, want, pass},
		"no echo, same line":      {graded, sameLine, pass},
		"no echo, new line":       {graded, change(": 1", ": ", ": 2", ": "), pass},
		"wrong echo":              {graded, change(": 2", ": 3"), 4},
		"wrong prompt":            {graded, change("[x]", "[y]"), 1},
		"leading space is lost":   {graded, change("2\n ", ""), 4},
		"blank line is lost":      {graded, change("\n\n", "\n"), 5},
		"stops short":             {graded, change("Bye\n", ""), 8},
		"goes on":                 {graded, want + "More", 9},
		"other case":              {graded, strings.ToUpper(want), 1},
		"ignore case":             {comparison{ignoreCase: true, optionalEcho: true}, strings.ToUpper(sameLine), pass},
		"ignore space":            {comparison{ignoreSpace: true}, change("\n\n", "\n", " ", "", "Bye", "\n\n  B ye"), pass},
		"ignore space, no echo":   {comparison{ignoreSpace: true, optionalEcho: true}, change(": 1", ":\n", "2\n", "  "), pass},
		"ignore space, not words": {comparison{ignoreSpace: true}, change("Piece 1", "Piece 2"), 6},
		"other error":             {graded, change("no.", "bad"), 2},
		"any error":               {comparison{anyError: true, optionalEcho: true}, change("1\nError: no.", "Error:bad"), pass},
		"any error, but one":      {comparison{anyError: true, optionalEcho: true}, change("Error: no.\n", ""), 2},
	} {
		d, differs := test.compare(splitLines(want), splitLines(test.got))
		if differs != (test.line != pass) || differs && d.want != test.line {
			t.Errorf("%s: differs %v at %+v, want line %d", name, differs, d, test.line)
		}
	}
}

// Any dialogue passes in every style of echo, and fails once a board is wrong.
func TestEchoStyles(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		lines := rapid.SampledFrom([]string{"", " --", "|+|", "a", "Error: x", "Input [p]: a", "Input [p]: b", "Input [q]:"})
		want := append(rapid.SliceOfN(lines, 0, 12).Draw(t, "transcript"), "|+|")
		c := comparison{rapid.Bool().Draw(t, "space"), rapid.Bool().Draw(t, "case"), rapid.Bool().Draw(t, "error"), true}
		afterPrompt := rapid.SampledFrom([]string{" ", " \n", "echo"}).Draw(t, "style")
		got := ""
		for _, line := range want {
			if prompt, _, ok := cutPrompt(line); ok && afterPrompt != "echo" {
				got += prompt + afterPrompt
			} else {
				got += line + "\n"
			}
		}
		if d, differs := c.compare(want, splitLines(got)); differs {
			t.Fatalf("%q differs at %+v", got, d)
		}
		d, differs := c.compare(want, splitLines(strings.Replace(got, "+", "#", 1)))
		if !differs || d.want != slices.Index(want, "|+|") {
			t.Fatalf("a wrong board gives %v, %+v", differs, d)
		}
	})
}

func TestHeaderSplitsBack(t *testing.T) {
	if got := Header([]string{"sirtet", "--deal", "my deal.txt"}); got != "$ parlor sirtet --deal 'my deal.txt'\n" {
		t.Errorf("got %q", got)
	}
	rulestest.Check(t, func(t *rapid.T) {
		word := rapid.String().Filter(func(s string) bool { return !strings.ContainsAny(s, "\r\n") })
		args := rapid.SliceOf(word).Draw(t, "args")
		if got, err := parseTranscript(Header(args)); err != nil || !slices.Equal(got.args, args) {
			t.Fatalf("got %q, %v", got.args, err)
		}
	})
}

func TestLongLinesAreShownWhereTheyDiffer(t *testing.T) {
	long := strings.Repeat("x", 500)
	f := transcript{output: []string{long + "A" + long}}.differ([]string{long + "\x1b" + long}, comparison{})
	if !strings.Contains(f.expected, "xAx") || !strings.Contains(f.actual, `x\x1bx`) || len(f.context) > 350 {
		t.Errorf("got %s", f.context)
	}
}

// A transcript matches itself, and no other output can upset its report.
func FuzzTranscript(f *testing.F) {
	f.Add("# c\n$ parlor 'a b'\nInput [x]: 1\n\nError: no\n", "Input [x]: \nError:\x1b", uint8(15))
	f.Fuzz(func(t *testing.T, content, output string, flags uint8) {
		parsed, err := parseTranscript(content)
		if err != nil {
			return
		}
		c := comparison{flags&1 != 0, flags&2 != 0, flags&4 != 0, flags&8 != 0}
		if f := parsed.differ(parsed.output, c); f != nil {
			t.Errorf("it differs from itself:\n%s", f.context)
		}
		if f := parsed.differ(splitLines(output), c); f != nil && strings.ContainsAny(f.context, "\x1b\x00\r") {
			t.Errorf("the report has control characters: %q", f.context)
		}
	})
}
