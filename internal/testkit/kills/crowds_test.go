//go:build linux && (amd64 || arm64)

package kills

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"parlor/internal/testkit/longtest"
)

func TestResumeRacingDailySpendsNoTry(t *testing.T) {
	t.Parallel()
	for round := range longtest.Size(2, 60) {
		f := newFolder(t)
		if round%2 == 1 {
			f.run("ada daily mines")
		}
		var all sync.WaitGroup
		for _, line := range []string{"ada daily mines", "ada resume", "ada resume", "ada daily mines"} {
			all.Go(func() { f.run(line) })
		}
		all.Wait()
		f.run("ada daily mines", "resign")
		f.wantResignedTry("")
	}
}

func TestAPipedGameOpensNoDatabase(t *testing.T) {
	f := newFolder(t)
	check(os.WriteFile(f.path("parlor.db"), []byte("Whoever opens this sets it aside."), 0o600))
	for _, game := range []string{"sirtet", "hexapawn", "mines", "penguins", "tetris", "frogger"} {
		cmd := f.command("ada " + game)
		cmd.Args = cmd.Args[:2]
		cmd.Env = []string{"PARLOR_DATA=" + f.dir}
		cmd.Stdin = strings.NewReader("auto\nresign\n")
		f.wantIn(string(must(cmd.CombinedOutput())), "Result: ")
	}
	f.wantFiles("*", 1)
	f.wantIn(f.run("ada scores"), "set aside")
}

func TestAll85700OldDuelsAreKept(t *testing.T) {
	t.Parallel()
	count := longtest.Size(100, 85_700)
	type duel struct {
		Name, Opponent, Date string
		Won                  int
	}
	var duels []duel
	for i := range count {
		duels = append(duels, duel{fmt.Sprint("guest ", i), "learner", "2026-01-01", 1})
	}
	f := newFolder(t)
	old := fmt.Appendf(nil, `{"format": 1, "data": {"--size 3x3": {"duels": %s}}}`, must(json.Marshal(duels)))
	check(os.WriteFile(f.path("scores-hexapawn.json"), old, 0o600))
	f.run("ada hexapawn", "8 5", "resign")
	if got, want := f.query(`SELECT sum(won), sum(lost) FROM duels`)[0], fmt.Sprint(count, 1); got != want {
		t.Errorf("the duels won and lost are %s, want %s", got, want)
	}
}
