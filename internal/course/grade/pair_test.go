package grade

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// differsFromPair returns where what a program printed leaves a pair, or nil.
func differsFromPair(t *testing.T, input, output, printed string) *mismatch {
	t.Helper()
	dir := t.TempDir()
	for name, content := range map[string]string{"a.in": input, "a.ans": output} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	tests, err := find([]string{dir}, "", func(message string) { t.Error(message) })
	if err != nil {
		t.Fatal(err)
	}
	c := &checker{Options: Options{Programs: []string{"game"}}}
	read, err := tests[0].readPair()
	if err != nil {
		t.Fatal(err)
	}
	e, err := c.pairExercise(read, nil)
	if err != nil {
		t.Fatal(err)
	}
	var a attempt
	a.Stdout = []byte(printed)
	a.lines = e.linesOf(a.Stdout)
	a.mismatch = e.differ(a.lines, e.comparison)
	_, a = e.setEchoAside(a)
	return a.mismatch
}

func TestEchoIsOptionalOnEitherSideOfAPair(t *testing.T) {
	for name, c := range map[string]struct{ input, plain, echoed string }{
		"a prompt":           {"5\n7\n", "Go: Low\nGo: Right\n", "Go: 5\nLow\nGo: 7\nRight\n"},
		"no colon":           {"5\n", "Your move Low\n", "Your move 5\nLow\n"},
		"two prompts":        {"1\n2\n", "Row? Column? Hit\n", "Row? 1\nColumn? 2\nHit\n"},
		"a prompt's line":    {"5\n7\n", "Go:\n5\nGo:\n7\n", "Go:\n5\n5\nGo:\n7\n7\n"},
		"a line of words":    {"5\n7\n8\n", "GUESS\nLow\nGUESS\nRight\n", "GUESS\n5\nLow\nGUESS\n7\nRight\n"},
		"no space":           {"7\nq\n", "Go: Right\nPress a key", "Go: 7\nRight\nPress a keyq\n"},
		"a last answer":      {"5\nn\n", "> Low\nAgain? ", "> 5\nLow\nAgain? n\n"},
		"input left over":    {"7\n8\n", "Go: Right\n", "Go: 7\nRight\n"},
		"input runs out":     {"5\n", "Go: Low\nGo: ", "Go: 5\nLow\nGo: "},
		"a blank line typed": {"\n5\n", "Ready? Go: Low\n", "Ready? \nGo: 5\nLow\n"},
		"a board's digits":   {"3\n1\n", "| 3\n> \n| 1\n> Done\n", "| 3\n> 3\n\n| 1\n> 1\nDone\n"},
	} {
		if m := differsFromPair(t, c.input, c.plain, c.echoed); m != nil {
			t.Errorf("%s: a program that echoes fails:\n%s", name, m.context)
		}
		if m := differsFromPair(t, c.input, c.echoed, c.plain); m != nil {
			t.Errorf("%s: a program that does not echo fails:\n%s", name, m.context)
		}
	}
	if m := differsFromPair(t, "2\n3\n", "4\n9\n", "2\n4\n3\n9\n"); m != nil {
		t.Errorf("a program that echoes with no prompt fails:\n%s", m.context)
	}
}

func TestAnAnswerIsNotTakenForAnEcho(t *testing.T) {
	for name, c := range map[string]struct{ input, short, long string }{
		"one line too many":  {"3\n", "1\n2\n", "1\n2\n3\n"},
		"a countdown":        {"3\n", "Countdown:\n2\n1\n", "Countdown:\n3\n2\n1\n"},
		"one word too many":  {"3\n", "1 2\n", "1 2 3\n"},
		"one digit too many": {"0\n", "1\n", "10\n"},
		"a palindrome":       {"abba\n", "Reversed:\n", "Reversed: abba\n"},
		"only the count":     {"2\n4 5\n", "9\n", "2\n9\n"},
		"a filter's rejects": {"1\n3\n4\n", "Even\n4\n", "Even\n1\n3\n4\n"},
		"all of the input":   {"a\nb\n", "", "a\nb\n"},
		"a number left out":  {"5\n", "You said:\nLow\n", "You said: 5\nLow\n"},
		"parlor's prompt":    {"5\n", "Input x:\nBye\n", "Input x: Low\nBye\n"},
	} {
		if differsFromPair(t, c.input, c.short, c.long) == nil {
			t.Errorf("%s: the longer output passes", name)
		}
		if differsFromPair(t, c.input, c.long, c.short) == nil {
			t.Errorf("%s: the shorter output passes", name)
		}
	}
}

func TestAPairsMismatchNamesTheTypedLineIfItCanBeKnown(t *testing.T) {
	const plain, echoed = "Hi\nGo: Low\nGo: High\nGo: Right\n", "Hi\nGo: 5\nLow\nGo: 9\nHigh\nGo: 7\nRight\n"
	const wrongPlain, wrongEchoed = "Hi\nGo: Low\nGo: Low\nGo: Right\n", "Hi\nGo: 5\nLow\nGo: 9\nLow\nGo: 7\nRight\n"
	for _, c := range []struct {
		output, printed string
		line            int
		input           string
	}{
		{plain, wrongPlain, 3, "9"},
		{plain, wrongEchoed, 3, "9"},
		{echoed, wrongPlain, 5, "9"},
		{echoed, wrongEchoed, 5, "9"},
		{plain, "Ho\n", 1, ""},
		{"Low\nHigh\nRight\n", "Low\nLow\nRight\n", 2, ""},
	} {
		m := differsFromPair(t, "5\n9\n7\n", c.output, c.printed)
		if m == nil || m.line != c.line || m.input != c.input {
			t.Errorf("%q against %q: got %+v, want line %d after %q", c.printed, c.output, m, c.line, c.input)
		}
	}
}

func TestAPairMayBeSavedInAnyWay(t *testing.T) {
	if m := differsFromPair(t, "\ufeff5\r\n7", "\ufeffGo: Low\r\nGo: Right", "Go: 5\nLow\nGo: 7\nRight\n"); m != nil {
		t.Error(m.context)
	}
}

func TestAnUpdatedTranscriptKeepsItsInput(t *testing.T) {
	old := transcript{output: []string{"Input x: 1", "old", "Input x: 2", "Input x: 3", "Input x:"}}
	want := []string{"Input x: 1", "new", "Input x: 2", "Input x: 3", "end", "Input x:"}
	for _, printed := range []string{
		"Input x: 1\nnew\nInput x: 2\nInput x: 3\nend\nInput x: ",
		"Input x: new\nInput x: Input x: end\nInput x: ",
		"Input x:\nnew\nInput x:\nInput x:\nend\nInput x:\n",
	} {
		if got, ok := old.withTypedLines(splitLines(printed)); !ok || !slices.Equal(got, want) {
			t.Errorf("%q became %q", printed, got)
		}
	}
	if _, ok := old.withTypedLines([]string{"Move? new"}); ok {
		t.Error("an output with no prompt for the input is taken")
	}
}
