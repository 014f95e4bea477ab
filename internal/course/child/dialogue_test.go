//go:build unix

package child

import (
	"errors"
	"strings"
	"testing"
	"time"

	"parlor/internal/testkit/rulestest"
)

// startShell starts a script for a dialogue.
func startShell(t *testing.T, sandbox *Sandbox, script string) *Dialogue {
	setup := Setup{Dir: t.TempDir(), MaxOutput: 1 << 10}
	return rulestest.Must(sandbox.Start(t.Context(), Command{"sh", "-c", script}, setup))
}

func plainSandbox(t *testing.T) *Sandbox {
	sandbox := rulestest.Must(NewSandbox(Policy{}))
	t.Cleanup(func() { sandbox.Close() })
	return sandbox
}

func TestDialoguesAndRunsTakeTurnsInOneSandbox(t *testing.T) {
	sandbox := plainSandbox(t)
	for range 2 {
		d := startShell(t, sandbox, `while read word; do echo "$word!"; done; echo bye >&2; exit 3`)
		for _, word := range []string{"one", "two"} {
			d.Say(word + "\n")
			if line, err := d.Hear(t.Context(), time.Minute); line != word+"!\n" {
				t.Errorf("got %q, %v", line, err)
			}
		}
		result := rulestest.Must(d.Finish(time.Minute))
		if result.Status != 3 || string(result.Stderr) != "bye\n" {
			t.Errorf("got %+v", result)
		}
		setup := Setup{Dir: t.TempDir(), Timeout: time.Minute, MaxOutput: 10}
		if result := rulestest.Must(sandbox.Run(t.Context(), Command{"echo", "run"}, setup)); string(result.Stdout) != "run\n" {
			t.Errorf("got %+v", result)
		}
	}
}

func TestAProgramThatNeverReadsBlocksNothing(t *testing.T) {
	d := startShell(t, plainSandbox(t), "echo one; echo two; exec sleep 60")
	defer d.Stop()
	moreThanAPipeHolds := strings.Repeat("x", 2<<20)
	d.Say("little")
	rulestest.Must(d.Hear(t.Context(), time.Minute))
	d.Say(moreThanAPipeHolds)
	if _, err := d.Hear(t.Context(), time.Millisecond); !errors.Is(err, ErrNotReading) {
		t.Errorf("got %v", err)
	}
}

func TestALongTextAndALineInPartsArriveWhole(t *testing.T) {
	d := startShell(t, plainSandbox(t), `sleep 0.05; printf 'got '; head -n 1 | wc -c | tr -d ' '`)
	defer d.Stop()
	d.Say(strings.Repeat("x", 199_999) + "\n")
	if line, err := d.Hear(t.Context(), time.Minute); line != "got 200000\n" {
		t.Errorf("got %q, %v", line, err)
	}
}

func TestAProgramHasNoDescriptorButItsThreeStreams(t *testing.T) {
	const script = `for n in 3 4 5 6 7 8 9; do (: <&$n) 2>/dev/null && echo $n; done; echo end`
	d := startShell(t, plainSandbox(t), script)
	defer d.Stop()
	if line, err := d.Hear(t.Context(), time.Minute); line != "end\n" {
		t.Errorf("got %q, %v", line, err)
	}
}

func TestAStopwatchCountsOnlyWhatIsCharged(t *testing.T) {
	const limit = time.Second
	ticksUntilLate := func(perTick time.Duration) int {
		var watch stopwatch
		for reading := time.Hour; !watch.passed(limit); reading += perTick {
			watch.advance(reading)
		}
		return watch.ticks
	}
	for perTick, want := range map[time.Duration]int{
		tick:      51,   // it has a core to itself
		tick / 4:  201,  // it shares one with three others
		0:         1000, // it never gets one
		time.Hour: 11,   // parlor is suspended at each tick
	} {
		if got := ticksUntilLate(perTick); got != want {
			t.Errorf("at %v a tick, it is late after %d, want %d", perTick, got, want)
		}
	}
}
