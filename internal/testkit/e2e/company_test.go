//go:build unix

package e2e

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/testkit/longtest"
)

func whoText(t testing.TB, data string) string {
	return output(t, exec.Command(parlor, "who", "--data", data), "")
}

// step types a line, and waits for what must follow.
func (s *terminal) step(line string, words ...string) {
	s.t.Helper()
	s.send(line + "\r")
	s.expect(words...)
}

func TestWhoListsThoseAtTheMenuUntilTheyAreKilled(t *testing.T) {
	data := t.TempDir()
	ada := atTerminal(t, "ada", data, "")
	bob := atTerminal(t, "bob", data, "")
	ada.expect("Input [game]")
	bob.expect("Input [game]")
	ada.step("who", "menu      ada and bob")
	bob.cmd.Process.Kill()
	bob.cmd.Wait()
	if got := whoText(t, data); got != "menu      ada\n" {
		t.Errorf("a script is told %q", got)
	}
	ada.step("quit")
	ada.wantExit(0)
	output(t, exec.Command(parlor, "--data", data), "")
	if left := must(filepath.Glob(data + "/logins/*.lock")); len(left) > 0 {
		t.Errorf("%q is left", left)
	}
}

func TestTypingWhileWaiting(t *testing.T) {
	for _, kind := range []string{"xterm", "dumb"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			ada := onTerminal(t, exec.Command(parlor, as("ada", data, "hexapawn --shared")...), 80, "TERM="+kind)
			ada.expect(movePrompt)
			ada.step("8 5", "Waiting for anyone")
			ada.step("7 4", "not your turn", "Waiting for anyone")
			ada.send("hist")
			ada.expect("hist")

			bob := converse(t, as("bob", data, "join")...)
			ada.expect("bob has joined", "Waiting for bob")
			ada.step("ory", "1. 8 5", "Waiting for bob")
			io.WriteString(bob.in, "3 6\n")
			ada.expect("plays 3 6", movePrompt)
			bob.cmd.Process.Kill()
			ada.expect("bob has left", movePrompt)
			ada.step("7 4", "bob is away")
			ada.step("help", "resign", "Waiting for bob")
			ada.step("resign", "Black (bob) wins by resignation", "[new]")
			ada.step("quit")
			ada.wantExit(0)
		})
	}
}

func TestARematchIsOfferedToTheFullScreen(t *testing.T) {
	data := t.TempDir()
	ada := atTerminal(t, "ada", data, "hexapawn --shared")
	ada.expect(movePrompt)
	bob := atTerminal(t, "bob", data, "join --screen")
	bob.expect("Waiting for ada")
	bob.step(":resign", "by resignation")
	bob.send("\f") // Ctrl-L draws all anew; otherwise only the changed cells are sent
	bob.expect("n rematch")
	ada.expect("White (ada) wins", "[new]")
	ada.step("new", "White (bob) to move")
	bob.expect("offers")
	bob.send("n")
	ada.expect("bob has joined")
	ada.step("cancel", "called the game off")
	bob.expect(leaveScreen, "ada has called the game off")
	bob.wantExit(0)
}

func TestTheBellRingsAtEachFrontEnd(t *testing.T) {
	longtest.Only(t)
	data := t.TempDir()
	ada := converse(t, as("ada", data, "hexapawn --shared")...)
	waiting := []*terminal{atTerminal(t, "bob", data, "join"), atTerminal(t, "bob", data, "join --screen")}
	for _, bob := range waiting {
		bob.expect("Waiting for ada")
	}
	time.Sleep(10 * time.Second)
	io.WriteString(ada.in, "8 5\n")
	for _, bob := range waiting {
		bob.expect("\a")
	}
}

func TestChoosingAmongSeveralGames(t *testing.T) {
	data := t.TempDir()
	output(t, exec.Command(parlor, as("ada", data, "penguins --shared --players ada,bob")...), "")
	output(t, exec.Command(parlor, as("ada", data, "hexapawn --shared")...), "")
	bob := atTerminal(t, "bob", data, "")
	bob.expect("join ada penguins", "join ada hexapawn", "Input [game]")
	bob.step("join ada", "1  You have a seat in the penguins", "2  A seat is open in the hexapawn", "Input [number]")
	bob.step("3", "from 1 to 2", "Input [number]")
	bob.step("2", "Hexapawn:", "ada is away", "Waiting for ada")
	bob.step("quit", "The game is kept")
	bob.wantExit(0)
}

// seatBoth begins a game in which ada has moved, and bob is in turn. Ada's process has ended.
func seatBoth(t *testing.T, data string) (bob conversation) {
	ada := converse(t, as("ada", data, "hexapawn --shared --players ada,bob")...)
	io.WriteString(ada.in, "8 5\n")
	bob = converse(t, as("bob", data, "join")...)
	ada.cmd.Process.Kill()
	ada.cmd.Wait()
	return bob
}

// race has ada run a command while bob types a line, a little later in each round.
// It returns what ada's command printed, and the last answer that bob was given.
func race(t *testing.T, data string, round int, command string, bob conversation, line string) (string, answer) {
	var printed []byte
	var ada sync.WaitGroup
	ada.Go(func() { printed, _ = exec.Command(parlor, as("ada", data, command)...).CombinedOutput() })
	time.Sleep(time.Duration(round) * time.Millisecond)
	io.WriteString(bob.in, line+"\n")
	ada.Wait()
	if strings.Contains(string(printed), "too late") { // bob waits for ada
		return string(printed), answer{}
	}
	last, _ := bob.read()
	return string(printed), last
}

func TestAResignationRacesWithTheOtherSide(t *testing.T) {
	for round := range longtest.Size(2, 40) {
		data := t.TempDir()
		line := []string{"1 4", "resign"}[round%2]
		printed, last := race(t, data, round, "resign", seatBoth(t, data), line)
		if !last.Over {
			t.Errorf("bob got %+v", last)
		}
		wantAll(t, printed+output(t, exec.Command(parlor, as("ada", data, "games")...), ""), last.Result)
		wantOneResult(t, scores(t, data), "ada", "bob")
	}
}

func TestCallingOffRacesWithTheAnswer(t *testing.T) {
	for round := range longtest.Size(2, 40) {
		data := t.TempDir()
		printed, last := race(t, data, round, "cancel", seatBoth(t, data), "1 4")
		stands := strings.Contains(whoText(t, data), "ada to move")
		bobWasTold := strings.Contains(strings.Join(last.Notes, " "), "has called")
		if stands == bobWasTold || stands == strings.Contains(printed, "You have called") {
			t.Errorf("the game stands: %v; bob got %+v, and ada\n%s", stands, last, printed)
		}
	}
}

func TestAClaimRacesWithTheReturn(t *testing.T) {
	for range longtest.Size(2, 40) {
		data := t.TempDir()
		seatBoth(t, data).leave()
		path := must(filepath.Glob(data + "/shared/*.txt"))[0]
		os.Chtimes(path, time.Time{}, time.Now().AddDate(0, 0, -8))

		ada := launch(t, as("ada", data, "claim")...)
		bob := launch(t, as("bob", data, "join")...)
		claimed := ada.leave() == 0
		seen, _ := bob.read()
		if !seen.Over && claimed { // it came just as he sat down
			seen, _ = bob.say("1 4")
		}
		if seen.Over != claimed || strings.Contains(scores(t, data), "1 won") != claimed {
			t.Errorf("claimed: %v; bob got %+v, and the scores are\n%s", claimed, seen, scores(t, data))
		}
	}
}

func TestTwoWhoAskForARematchAtOnceGetOneGame(t *testing.T) {
	data := t.TempDir()
	ada := atTerminal(t, "ada", data, "hexapawn --shared")
	ada.expect(movePrompt)
	bob := atTerminal(t, "bob", data, "join")
	bob.expect("Waiting for ada")
	for round := range longtest.Size(2, 40) {
		ada.send("resign\r")
		ada.expect("[new]")
		bob.expect("[new]")
		ada.send("new\r")
		bob.send("new\r")
		white := []string{"White (bob) to move", "White (ada) to move"}[round%2]
		ada.expect(white)
		bob.expect(white)
		if games := must(filepath.Glob(data + "/shared/*.txt")); len(games) != 1 {
			t.Fatalf("round %d left %q", round, games)
		}
	}
}
