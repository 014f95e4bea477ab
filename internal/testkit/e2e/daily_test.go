//go:build unix

package e2e

import (
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

func TestAKillGivesNoSecondTryAtTheDailyGame(t *testing.T) {
	data := t.TempDir()
	c := converse(t, as("ada", data, "daily sirtet")...)
	c.say("0 0 0")
	c.cmd.Process.Kill()
	c.cmd.Wait()
	printed := output(t, exec.Command(parlor, as("ada", data, "daily sirtet")...), "resign\n")
	wantAll(t, printed, "Resumed after 1 move.", "You are number 1 of 1", "with 1 of 45 pieces [_........]\n")
}

func TestLoginsAtOneMomentGetOneTry(t *testing.T) {
	data := t.TempDir()
	var logins sync.WaitGroup
	for range 4 {
		logins.Go(func() { exec.Command(parlor, as("ada", data, "daily mines")...).Run() })
	}
	logins.Wait()
	if games := must(filepath.Glob(data + "/unfinished/ada/*.txt")); len(games) != 1 {
		t.Errorf("the games are %q", games)
	}
	printed := output(t, exec.Command(parlor, as("ada", data, "daily mines")...), "resign\n")
	wantAll(t, printed, "You are number 1 of 1")
}
