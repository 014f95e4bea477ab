//go:build unix

package e2e

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/testkit/longtest"
)

// as returns the arguments of a run for one name in a data folder.
func as(name, data, words string) []string {
	return append(strings.Fields(words), "--data", data, "--name", name)
}

func scores(t testing.TB, data string) string {
	return output(t, exec.Command(parlor, "scores", "--data", data), "")
}

// playOut makes the first legal move in each turn, until the game or the process
// ends. It returns the moves that it was told of, from the game's first.
func (c conversation) playOut(beforeMove func()) (moves []string, over bool) {
	a, ok := c.read()
	for moves = c.history(); ok && !a.Over; moves = append(moves, a.Played...) {
		if a, ok = c.say("moves"); ok {
			beforeMove()
			a, ok = c.say(a.Moves[0])
		}
	}
	return moves, a.Over
}

// playAlone returns the moves that playOut makes when all the people share one keyboard.
func playAlone(t testing.TB, words string) []string {
	moves, over := launch(t, strings.Fields(words)...).playOut(func() {})
	if !over {
		t.Fatalf("%s stopped after %q", words, moves)
	}
	return moves
}

// playTogether has a host, who moves first, and a guest play a shared game to its
// end. Both must be told of just the wanted moves.
func playTogether(t testing.TB, data, host, guest, words string, want []string) {
	opener := launch(t, as(host, data, words+" --shared")...)
	opener.out.Peek(1) // the game is open once it has answered
	joiner := launch(t, as(guest, data, "join "+host)...)
	var both sync.WaitGroup
	play := func(c conversation) {
		if got, over := c.playOut(func() {}); !over || !slices.Equal(got, want) {
			t.Errorf("%v was told of %q, want %q", c.cmd, got, want)
			opener.cmd.Process.Kill() // or the other would wait in vain
			joiner.cmd.Process.Kill()
		}
	}
	both.Go(func() { play(opener) })
	play(joiner)
	both.Wait()
}

// wantOneResult checks that each of two names has one result against the other.
func wantOneResult(t testing.TB, scores, a, b string) {
	t.Helper()
	var results [2][3]int // won, drawn and lost
	for i, pair := range [][2]string{{a, b}, {b, a}} {
		_, line, _ := strings.Cut(scores, "against "+pair[1]+":")
		fmt.Sscanf(line, "%d won %d drawn %d lost", &results[i][0], &results[i][1], &results[i][2])
	}
	if r := results[0]; r[0]+r[1]+r[2] != 1 || results[1] != [3]int{r[2], r[1], r[0]} {
		t.Errorf("want one result between %s and %s in:\n%s", a, b, scores)
	}
}

func TestTwoScriptsPlayEachOther(t *testing.T) {
	for words, players := range map[string]string{"hexapawn --size 4": "ada,bob", "penguins --size 5 --seed 1": "ada,bot,bob"} {
		t.Run(words, func(t *testing.T) {
			t.Parallel()
			data, words := t.TempDir(), words+" --players "+players
			playTogether(t, data, "ada", "bob", words, playAlone(t, words))
			wantOneResult(t, scores(t, data), "ada", "bob")
			wantStatus(t, exec.Command(parlor, as("bob", data, "join")...), "", 2)
		})
	}
}

// playThroughKills joins a game again and again, and kills each process at a random
// moment: counted from its start, or from a move.
func playThroughKills(t *testing.T, args []string, random *rand.Rand, want []string) {
	var known []string
	for life := range 1000 {
		c := launch(t, args...)
		killWithin := func(most time.Duration) {
			time.AfterFunc(time.Duration(random.Int64N(int64(most))), func() { c.cmd.Process.Kill() })
		}
		beforeMove := func() { killWithin(3 * time.Millisecond) }
		if life%2 == 0 {
			killWithin(time.Duration(20+life) * time.Millisecond)
		}
		moves, over := c.playOut(beforeMove)
		if len(moves) > 0 {
			if len(moves) < len(known) || len(moves) > len(want) || !slices.Equal(moves, want[:len(moves)]) {
				t.Errorf("%v was told of %q, and then of %q, in the game %q", c.cmd, known, moves, want)
			}
			known = moves
		}
		// Status 2 follows a kill between storing the result and showing it.
		if status := c.leave(); over || status == 2 {
			return
		}
	}
	t.Errorf("%q never saw the end", args)
}

func TestKillsLoseAndDoubleNoMove(t *testing.T) {
	longtest.Only(t)
	data := t.TempDir()
	games := append(slices.Repeat([]string{"hexapawn --players %s,%s"}, 10), "hexapawn --size 5 --players %s,%s", "penguins --size 5 --seed 1 --players %s,bot,%s")
	var all sync.WaitGroup
	for i, game := range games {
		host, guest := fmt.Sprint("host", i), fmt.Sprint("guest", i)
		words := fmt.Sprintf(game, host, guest)
		want := playAlone(t, words)
		converse(t, as(host, data, words+" --shared")...).leave()
		for side, name := range []string{host, guest} {
			all.Go(func() {
				playThroughKills(t, as(name, data, "join"), rand.New(rand.NewPCG(uint64(i), uint64(side))), want)
			})
		}
	}
	all.Wait()
	results := scores(t, data)
	for i := range games {
		wantOneResult(t, results, fmt.Sprint("host", i), fmt.Sprint("guest", i))
	}
}

func TestTwoJoinersRaceForOneSeat(t *testing.T) {
	for range 20 {
		data := t.TempDir()
		ada := converse(t, as("ada", data, "hexapawn --shared")...)
		io.WriteString(ada.in, "8 5\n")
		bob, eve := launch(t, as("bob", data, "join")...), launch(t, as("eve", data, "join ada")...)
		winner, known := map[[2]int]string{{0, 2}: "bob", {2, 0}: "eve"}[[2]int{bob.leave(), eve.leave()}]
		if !known {
			t.Fatalf("bob got %v, and eve %v", bob.cmd.ProcessState, eve.cmd.ProcessState)
		}
		wantAll(t, output(t, exec.Command(parlor, "who", "--data", data), ""), "ada and "+winner+" (away); "+winner+" to move")
		ada.cmd.Process.Kill()
	}
}

func atTerminal(t testing.TB, name, data, words string) *terminal {
	return onTerminal(t, exec.Command(parlor, as(name, data, words)...), 80, "NO_COLOR=1")
}

func TestThePromptAgainstTheFullScreen(t *testing.T) {
	data := t.TempDir()
	ada := atTerminal(t, "ada", data, "hexapawn --shared")
	ada.expect("join ada", movePrompt)
	bob := atTerminal(t, "bob", data, "join --screen")
	bob.expect("Waiting for ada")
	ada.send("8 5\r")
	bob.expect("8 5")
	bob.send(":3 6\r")
	ada.expect("Black (bob) plays 3 6", movePrompt)
	ada.send("5 1\r")
	ada.expect("White (ada) wins")
	bob.expect("wins")
	bob.send("q")
	bob.expect(leaveScreen, "White (ada) wins")
	bob.wantExit(0)
	wantOneResult(t, scores(t, data), "ada", "bob")
}

func TestCtrlCWhileWaitingGivesThePrompt(t *testing.T) {
	data := t.TempDir()
	s := atTerminal(t, "ada", data, "hexapawn --shared --players human,bob")
	s.expect(movePrompt)
	s.send("8 5\r")
	s.expect("Waiting for bob")
	s.send(ctrlC)
	for _, step := range [][2]string{
		{"board", "Black (bob) to move"}, {"history", "1. 8 5"}, {"1 4", "bob is in turn"}, {"undo", "shared"},
		{"menu", "Others are to move"}, {"join", "Waiting for bob"},
	} {
		s.expect("Input [")
		s.send(step[0] + "\r")
		s.expect(step[1])
	}
	s.send(ctrlC)
	s.expect("Input [")
	s.send("quit\r")
	s.expect("The game is kept")
	s.wantExit(0)
	wantAll(t, output(t, exec.Command(parlor, as("bob", data, "join")...), ""), "after 1 move")
}

func TestWatchingRealTimeTetris(t *testing.T) {
	data := t.TempDir()
	ada := atTerminal(t, "ada", data, "tetris --seed 424242")
	ada.expect("Enter to start")
	screen, script := atTerminal(t, "bob", data, "watch ada"), converse(t, as("eve", data, "watch ada")...)
	screen.expect("q stop watching")
	screen.send("\r ey") // a player's keys, which must do nothing
	ada.send("\r")
	var seen []string
	follow := func(until func(answer) bool) {
		for {
			a, ok := script.read()
			if seen = append(seen, a.Played...); !ok {
				t.Fatalf("the watcher stopped after %q", seen)
			} else if until(a) {
				return
			}
		}
	}
	follow(func(a answer) bool { return slices.Contains(a.Played, "tick") })
	ada.send("aey")
	follow(func(a answer) bool { return a.Over })
	if pressed := slices.DeleteFunc(seen, func(move string) bool { return move == "tick" }); !slices.Equal(pressed, []string{"start", "left", "end"}) {
		t.Errorf("the watcher saw %q", pressed)
	}
	if status := script.leave(); status != 0 {
		t.Errorf("the watcher ended with status %d", status)
	}
	screen.expect("Result: game over")
	screen.send("q")
	if screen.wantExit(0); strings.Contains(screen.text(), "424242") {
		t.Error("the watcher saw the seed")
	}
}
