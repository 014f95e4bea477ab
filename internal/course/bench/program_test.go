//go:build unix

package bench

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/program"
	"parlor/internal/games"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
)

// shellConfig measures a shell script, one game at a time.
func shellConfig(t *testing.T, name, script string) Config {
	sandbox := rulestest.Must(child.NewSandbox(child.Policy{}))
	t.Cleanup(func() { sandbox.Close() })
	config := configFor(rulestest.Must(games.All.Find(name)), nil, 50, 10_000)
	config.Jobs = 1
	config.Program = &program.Program{Command: child.Command{"sh", "-c", script}, Sandbox: sandbox}
	config.Timeout = time.Minute
	return config
}

func TestARunIsCutShortWhenTheAnswersHaveTakenTheirTime(t *testing.T) {
	config := shellConfig(t, "frogger", `while read line; do [ "$line" = tick ] && sleep 0.05 && echo tick; done`)
	config.MostTime = 100 * time.Millisecond
	report := rulestest.Must(Run(t.Context(), config))
	if !report.CutShort || report.Games != 0 {
		t.Errorf("got %+v", report)
	}
}

func TestARunIsCutShortAfterSoManyTimeouts(t *testing.T) {
	config := shellConfig(t, "frogger", "echo tick; exec sleep 60")
	config.Timeout = 20 * time.Millisecond
	config.MostTimeouts = 2
	report := rulestest.Must(Run(t.Context(), config))
	if !report.CutShort || report.Games != 2 || len(report.Fouls) != 2 {
		t.Errorf("got %+v", report)
	}
}

func TestOneTimeoutIsEnoughWhenNothingHasBeenAnswered(t *testing.T) {
	longtest.Only(t)
	config := shellConfig(t, "frogger", "exec sleep 60")
	config.Timeout = time.Millisecond
	config.MostTimeouts = 5
	report := rulestest.Must(Run(t.Context(), config))
	if !report.CutShort || report.Games != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestALineThatPlacesSeveralPiecesCountsAsSeveralMoves(t *testing.T) {
	config := shellConfig(t, "tetris", `while read line; do [ "$line" = "Level: 1" ] && echo down 2 && echo >&2; done`)
	config.Games = 1
	config.Terms.Moves = 4
	config.LogDir = t.TempDir()
	report := rulestest.Must(Run(t.Context(), config))
	asked := rulestest.Must(os.ReadFile(filepath.Join(report.Log.Folder, "game-0001-stderr.txt")))
	if report.Stopped != 1 || len(asked) != 2 {
		t.Errorf("after %d questions, got %+v", len(asked), report)
	}
}
