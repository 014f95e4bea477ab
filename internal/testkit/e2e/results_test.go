//go:build unix

package e2e

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"parlor/internal/testkit/longtest"
)

// holdLock takes the data folder's lock, as a process that has been stopped might.
// Each run of parlor then waits for it, for up to 30 s.
func holdLock(t *testing.T, data string) (release func()) {
	lock := flock.New(filepath.Join(data, "lock"))
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	return func() { lock.Unlock() }
}

// scoresOf returns what parlor scores tells a name, with one space between its words.
func scoresOf(t *testing.T, name, data string) string {
	printed := output(t, exec.Command(parlor, as(name, data, "scores")...), "")
	return strings.Join(strings.Fields(printed), " ")
}

func TestTwoSharedGamesEndWhileTheLockIsHeld(t *testing.T) {
	longtest.Only(t)
	t.Parallel()
	data := t.TempDir()
	var hosts, guests []conversation
	for range 2 {
		hosts = append(hosts, converse(t, as("ada", data, "hexapawn --shared --players ada,bob")...))
		guests = append(guests, launch(t, as("bob", data, "join")...))
		seated := func() int { return strings.Count(who(t, data), "ada and bob") }
		if !eventually(func() bool { return seated() == len(guests) }) {
			t.Fatal("bob did not get his seat")
		}
	}

	release := holdLock(t, data)
	var all sync.WaitGroup
	for i := range hosts {
		all.Go(func() { hosts[i].say("resign") })
		all.Go(func() { guests[i].read() })
	}
	time.Sleep(time.Second)
	release()
	all.Wait()
	wantAll(t, scoresOf(t, "ada", data), "against bob: 0 won 0 drawn 2 lost", "2 played, 0 won")
	wantAll(t, scoresOf(t, "bob", data), "against ada: 2 won 0 drawn 0 lost", "2 played, 2 won")
}

func who(t *testing.T, data string) string {
	return output(t, exec.Command(parlor, "who", "--data", data), "")
}

func TestAMoveNeverWaitsForTheDatabase(t *testing.T) {
	data := t.TempDir()
	output(t, exec.Command(parlor, as("bob", data, "hexapawn")...), "resign\n")
	c := converse(t, as("ada", data, "sirtet --seed 1")...)
	release := holdLock(t, data)
	c.say("0 0 0") // which is a record
	release()
	c.leave()
	wantAll(t, scoresOf(t, "ada", data), "6 points")
	if strings.Contains(scoresOf(t, "ada", data), "SIRTET: 1 played") {
		t.Error("a record is counted as a game")
	}
}

func TestAKillAsAGameEndsLosesAndDoublesNothing(t *testing.T) {
	data := t.TempDir()
	random := rand.New(rand.NewPCG(3, 4))
	games := longtest.Size(8, 150)
	for range games {
		c := converse(t, as("ada", data, "hexapawn --size 4 --players ada,learner")...)
		c.say("13 9")
		io.WriteString(c.in, "resign\n")
		time.Sleep(time.Duration(random.IntN(6000)) * time.Microsecond)
		c.cmd.Process.Kill()
		c.cmd.Wait()

		// The game may be unfinished, ended but not stored, or gone.
		resume := exec.Command(parlor, as("ada", data, "--resume")...)
		resume.Stdin = strings.NewReader("resign\n")
		resume.Run()
	}
	wantAll(t, scoresOf(t, "ada", data), fmt.Sprintf("0 won 0 drawn %d lost", games), fmt.Sprintf(": %d played", games))
	brain := output(t, exec.Command(parlor, as("ada", data, "hexapawn --size 4")...), "brain\n")
	wantAll(t, brain, fmt.Sprintf("won %d and lost 0", games))
}

func TestAGuestsLongGamesAreAllListed(t *testing.T) {
	longtest.Only(t)
	const games = 10
	data := t.TempDir()
	folder := filepath.Join(data, "unfinished", "ada")
	os.MkdirAll(folder, 0o700)
	line := "move " + strings.TrimSpace(strings.Repeat("up ", 1300)) + "\n"
	content := "parlor save 1\ngame tetris\nseed 1\nmove start\n" + strings.Repeat(line, (2<<20)/len(line))
	for i := range games {
		os.WriteFile(filepath.Join(folder, fmt.Sprintf("tetris-%d.txt", i)), []byte(content), 0o600)
	}
	for command, script := range map[string]string{"games": "", "": "games\n", "tetris": "games\n"} {
		guest := exec.Command(parlor, as("ada", data, "--ssh")...)
		guest.Env = []string{"SSH_ORIGINAL_COMMAND=" + command}
		printed := output(t, guest, script)
		if strings.Count(printed, " moves  unfinished") != games {
			t.Errorf("%q printed:\n%s", command, printed)
		}
	}
}
