//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/google/renameio/v2"

	"parlor/internal/testkit/longtest"
)

// A conversation is the program, with --json, on two pipes.
type conversation struct {
	cmd    *exec.Cmd
	in     io.WriteCloser
	out    *bufio.Reader
	stderr *strings.Builder // to be read once it has ended
}

type answer struct {
	Played, Moves []string
	Notes         []string
	Text, Error   string
	Result        string
	Over          bool
}

// launch starts the program, and leaves its opening answer to be read.
func launch(t testing.TB, args ...string) conversation {
	cmd := exec.Command(parlor, slices.Concat(args, []string{"--json"})...)
	c := conversation{cmd, must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe())), &strings.Builder{}}
	cmd.Stderr = c.stderr
	if err := cmd.Start(); err != nil {
		panic(err) // t.Fatal is only for the test's own goroutine
	}
	deadline := time.AfterFunc(5*patience, func() { cmd.Process.Kill() })
	t.Cleanup(func() {
		deadline.Stop()
		cmd.Process.Kill()
		cmd.Wait()
	})
	return c
}

func converse(t testing.TB, args ...string) conversation {
	c := launch(t, args...)
	if _, ok := c.read(); !ok {
		t.Fatalf("%v did not begin", c.cmd)
	}
	return c
}

func (c conversation) read() (a answer, ok bool) {
	line, err := c.out.ReadBytes('\n')
	return a, err == nil && json.Unmarshal(line, &a) == nil
}

func (c conversation) say(line string) (answer, bool) {
	io.WriteString(c.in, line+"\n")
	return c.read()
}

// leave ends the input, and returns the exit status.
func (c conversation) leave() int {
	c.in.Close()
	io.Copy(io.Discard, c.out)
	c.cmd.Wait()
	return c.cmd.ProcessState.ExitCode()
}

func (c conversation) history() (moves []string) {
	a, _ := c.say("history")
	for line := range strings.SplitSeq(a.Text, "\n") {
		if _, move, ok := strings.Cut(line, ". "); ok {
			moves = append(moves, move)
		}
	}
	return moves
}

func TestNoAnsweredMoveIsLostIn200Kills(t *testing.T) {
	data, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	c := converse(t, "tetris", "--data", data)
	first, _ := c.say("start")
	answered := first.Played
	for kill := range longtest.Size(10, 200) {
		signal, process := []syscall.Signal{syscall.SIGKILL, syscall.SIGHUP}[kill%2], c.cmd.Process
		time.AfterFunc(time.Duration(random.IntN(3000))*time.Microsecond, func() { process.Signal(signal) })
		for range 50 {
			a, ok := c.say(fmt.Sprint("left ", 2+len(answered)))
			if !ok {
				break
			}
			answered = append(answered, a.Played...)
		}
		if awaitExit(t, c.cmd); t.Failed() {
			t.Fatalf("kill %d: %v was not heeded", kill, signal)
		}

		c = converse(t, "tetris", "--data", data, "--resume")
		kept := c.history()
		if len(kept) < len(answered) || len(kept) > len(answered)+1 || !slices.Equal(kept[:len(answered)], answered) {
			t.Fatalf("kill %d: %d moves were answered, and %d kept", kill, len(answered), len(kept))
		}
		answered = kept
	}
}

func TestNoScoreIsLostWhen100GamesFinishAtOnce(t *testing.T) {
	games := longtest.Size(10, 50) // of each kind
	data := t.TempDir()
	var sirtets, hexapawns []conversation
	for range games {
		sirtets = append(sirtets, converse(t, "sirtet", "--data", data, "--name", "ada", "--seed", "1"))
		hexapawns = append(hexapawns, converse(t, "hexapawn", "--data", data, "--name", "ada"))
		sirtets[len(sirtets)-1].say("0 0 0")
	}
	var all sync.WaitGroup
	for _, c := range append(sirtets, hexapawns...) {
		all.Go(func() {
			c.say("1 7 0")
			c.say("resign")
			if status := c.leave(); status != 0 || c.stderr.Len() > 0 {
				t.Errorf("status %d: %s", status, c.stderr)
			}
		})
	}
	all.Wait()
	scores := output(t, exec.Command(parlor, "scores", "--data", data), "")
	if wantAll(t, scores, fmt.Sprint(" ", games, " lost")); strings.Count(scores, "11 points") != games {
		t.Errorf("got:\n%s", scores)
	}
	wantAll(t, output(t, exec.Command(parlor, "hexapawn", "--data", data), "brain"), fmt.Sprint("won ", games))
}

func TestTheOldProcessStopsWriting(t *testing.T) {
	args := []string{"tetris", "--data", t.TempDir()}
	old := converse(t, args...)
	old.say("start")
	taker := converse(t, append(args, "--resume")...)
	old.say("left")
	taker.say("right")
	old.say("resign")
	if got := converse(t, append(args, "--resume")...).history(); !slices.Equal(got, []string{"start", "right"}) {
		t.Errorf("the game is %q", got)
	}
}

func TestTwoResumesAtOnceMakeNoCopy(t *testing.T) {
	data := t.TempDir()
	output(t, exec.Command(parlor, "tetris", "--data", data), "start\nleft\n")
	for try := range longtest.Size(5, 40) {
		for _, c := range []conversation{launch(t, "--resume", "--data", data), launch(t, "tetris", "--resume", "--data", data)} {
			if c.read(); !slices.Equal(c.history(), []string{"start", "left"}) {
				t.Fatalf("try %d: %v did not get the game", try, c.cmd)
			}
			c.leave()
		}
		if games := must(filepath.Glob(data + "/unfinished/*/*.txt*")); len(games) != 1 {
			t.Fatalf("try %d left %q", try, games)
		}
	}
}

func TestWhatAKillLeavesIsClearedAway(t *testing.T) {
	data := t.TempDir()
	ada := []string{"--data", data, "--name", "ada"}
	converse(t, append(ada, "hexapawn", "--shared")...).leave()
	killed := converse(t, append(ada, "tetris")...)
	killed.say("start")
	killed.cmd.Process.Kill()
	killed.cmd.Wait()
	// A kill seldom lands inside a write, so these drafts are made as a write makes them.
	for _, name := range []string{"scores-tetris.json", "unfinished/ada/tetris-1.txt", "live/ada/tetris-1.txt"} {
		path := filepath.Join(data, name)
		must(renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)))).Close()
	}
	wantAll(t, output(t, exec.Command(parlor, append(ada, "--resume")...), ""), "Resumed after 1 move")

	var left []string
	filepath.WalkDir(data, func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && entry.Name() != "lock" {
			folderAndGame, _, _ := strings.Cut(must(filepath.Rel(data, path)), "-")
			left = append(left, folderAndGame)
		}
		return nil
	})
	if want := []string{"parlor.db", "shared/hexapawn", "unfinished/ada/tetris"}; !slices.Equal(left, want) {
		t.Errorf("the folder holds %q, want %q", left, want)
	}
}

func TestAFileSizeLimitGivesOneWarning(t *testing.T) {
	cmd := shell(`ulimit -f 0; "$0" sirtet --seed 1 --data "$1"`)
	cmd.Args = append(cmd.Args, t.TempDir())
	got := output(t, cmd, "0 0 0\n1 7 0\nresign\nnew\nauto\n")
	if wantAll(t, got, "score 11"); strings.Count(got, "warning") != 1 {
		t.Errorf("got:\n%s", got)
	}
}

func TestAFileSizeLimitIsNotBadInput(t *testing.T) {
	for flags, why := range map[string]string{`--record "$1/game.txt"`: "file too large", `--shared --data "$1"`: "limit on the size"} {
		cmd := shell(`ulimit -f 0; "$0" hexapawn ` + flags)
		cmd.Args = append(cmd.Args, t.TempDir())
		wantAll(t, wantStatus(t, cmd, "8 5\n", 3), why)
	}
}

func TestTheOldProcessCannotWithdrawTheScore(t *testing.T) {
	data := t.TempDir()
	old := converse(t, "sirtet", "--seed", "1", "--data", data)
	old.say("0 0 0")
	converse(t, "--resume", "--data", data).say("resign")
	old.say("undo")
	wantAll(t, output(t, exec.Command(parlor, "scores", "--data", data), ""), "6 points")
}
