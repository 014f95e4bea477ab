package cli

// Most tests of the command line are the scripts in testdata/script. Those here need Go:
// they loop over every game, feed a run's output back in, or break its stdout.

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/games"
	"parlor/internal/testkit/longtest"
)

// output runs parlor on a script, and returns what it printed. The run must succeed.
func output(t *testing.T, commandLine, script string) string {
	t.Helper()
	var stdout strings.Builder
	status := Run(strings.Fields(commandLine), strings.NewReader(script), &stdout, t.Output())
	if status != statusOK {
		t.Fatalf("parlor %s: status %d", commandLine, status)
	}
	return stdout.String()
}

func TestEveryPageOfHelpFits80Columns(t *testing.T) {
	const overview = ""
	for _, topic := range append(gameAndCommandNames(), overview) {
		page := output(t, "help "+topic, "")
		if !strings.Contains(page, "Usage: parlor "+topic) {
			t.Errorf("help %s does not give its usage:\n%s", topic, page)
		}
		for line := range strings.Lines(page) {
			if len(line) > 80 {
				t.Errorf("help %s has the long line %q", topic, line)
			}
		}
	}
}

func TestTheFirstLineFitsAndStartsTheSameGame(t *testing.T) {
	for _, kind := range games.All {
		first := output(t, kind.Name+" --seed 999999999", "")
		heading, rest, _ := strings.Cut(first, "\n")
		title, flags, _ := strings.Cut(heading, ":")
		if title != kind.Title || !strings.HasSuffix(flags, " --seed 999999999") {
			t.Errorf("%q does not name %s and its seed", heading, kind.Title)
		}
		if len(heading) >= 80 {
			t.Errorf("%q is too long", heading)
		}
		if !strings.Contains(rest, "\nInput ") {
			t.Errorf("%s gave no prompt:\n%s", kind.Name, first)
		}

		again := output(t, kind.Name+flags, "")
		if diff := cmp.Diff(first, again); diff != "" {
			t.Errorf("%q starts another game:\n%s", heading, diff)
		}
	}
}

// plainLine matches printable ASCII that does not end in a space.
var plainLine = regexp.MustCompile(`^([ -~]*[!-~])?\n$`)

func TestOutputTurnsBackIntoItsScript(t *testing.T) {
	const (
		before = "help\nmoves\n"
		after  = "hint\nauto 2\nhistory\nview 1\nresign\nnew\n"
	)
	controls := "\x1b[2J\xff\tx\n"
	tooLong := strings.Repeat("é", 3000) + "\n"
	script := before + controls + tooLong + after

	for _, game := range games.All.Names() {
		commandLine := game + " --seed 3"
		if game == "penguins" {
			// A player's name must not be taken for a prompt.
			commandLine += " --size 4 --players Input,random"
		}
		first := output(t, commandLine, script)

		var echoed strings.Builder
		for line := range strings.Lines(first) {
			if strings.HasPrefix(line, "Input ") {
				_, typed, _ := strings.Cut(line, ": ")
				echoed.WriteString(typed)
			} else if !plainLine.MatchString(line) {
				t.Errorf("%s printed %q", game, line)
			}
		}
		recovered := echoed.String()
		if !strings.HasPrefix(recovered, before) || !strings.Contains(recovered, after) {
			t.Errorf("%s did not echo its script, but %q", game, recovered)
		}

		again := output(t, commandLine, recovered)
		if diff := cmp.Diff(first, again); diff != "" {
			t.Errorf("%s printed something else the second time:\n%s", game, diff)
		}
	}
}

func TestBenchRepeatsOnAnyNumberOfCores(t *testing.T) {
	longtest.Only(t)
	for _, game := range games.All.Names() {
		commandLine := "bench " + game + " --games 2 --moves 50 --seed 1 --json"
		if game == "penguins" {
			commandLine += " --size 4"
		}
		// The report ends with the time that it took, which does differ.
		oneCore, _, _ := strings.Cut(output(t, commandLine+" --jobs 1", ""), `"seconds"`)
		twoCores, _, _ := strings.Cut(output(t, commandLine+" --jobs 2", ""), `"seconds"`)
		if !strings.Contains(oneCore, `"games":2,"results":[{`) {
			t.Errorf("%s has no results: %s", game, oneCore)
		}
		if oneCore != twoCores {
			t.Errorf("one core gave %s, and two gave %s", oneCore, twoCores)
		}
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) {
	return 0, os.ErrClosed
}

func TestAFailedWriteIsAnIOError(t *testing.T) {
	status := Run([]string{"sirtet"}, strings.NewReader("board\n"), brokenWriter{}, t.Output())
	if status != statusInternal {
		t.Errorf("the status is %d, want %d", status, statusInternal)
	}
}
