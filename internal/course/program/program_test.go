package program

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/child/childtest"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
)

func TestMain(m *testing.M) { childtest.Main(m, act) }

// act plays the part of a student's program. Its arguments are what it prints.
func act(role string, args []string) int {
	switch role {
	case "record": // answers with each argument in turn, and copies its input to stderr
		play(io.TeeReader(os.Stdin, os.Stderr), func(turn int, _ []string) { fmt.Println(args[turn]) })
	case "first":
		play(os.Stdin, func(turn int, moves []string) {
			fmt.Fprintln(os.Stderr, "turn", turn)
			fmt.Println(moves[0])
		})
	case "spread":
		play(os.Stdin, func(turn int, moves []string) { fmt.Println(moves[turn*7%len(moves)]) })
	case "print":
		fmt.Print(args[0])
		childtest.Hang()
	case "flood":
		childtest.Flood(os.Stdout)
	case "repeat":
		for {
			fmt.Println(args[0])
		}
	case "exit":
		fmt.Fprintln(os.Stderr, args[1])
		return rulestest.Must(strconv.Atoi(args[0]))
	case "stay":
		childtest.LeaveGrandchild()
		fmt.Println(args[0])
		childtest.Hang()
	}
	return 0
}

// play calls answer for each turn, until the input ends.
func play(input io.Reader, answer func(turn int, moves []string)) {
	lines := bufio.NewScanner(input)
	readList := func() (list []string) {
		lines.Scan()
		_, count, _ := strings.Cut(lines.Text(), " ")
		for n, _ := strconv.Atoi(count); n > 0 && lines.Scan(); n-- {
			list = append(list, lines.Text())
		}
		return list
	}
	lines.Scan()
	for turn := 0; readList() != nil; turn++ {
		answer(turn, readList())
	}
}

func begin(name string) game.Game {
	kind := rulestest.Must(games.All.Find(name))
	g := rulestest.Must(kind.Begin(kind.ForProgram(kind.NewSetup(1))))
	if opening := g.Features().Bench(game.Terms{}).Opening; opening != "" {
		g.Play(opening)
	}
	return g
}

func newPlayer(t testing.TB, timeout time.Duration, role string, args ...string) *Player {
	sandbox := rulestest.Must(child.NewSandbox(child.Policy{}))
	command := rulestest.Must(ParseCommand(childtest.Command(role, args...)))
	place := Place{Game: "hexapawn", Seats: 2}
	player := Program{Command: command, Sandbox: sandbox}.Player(place, timeout)
	t.Cleanup(func() {
		player.Close()
		sandbox.Close()
	})
	return player
}

func TestTheDialogueIsByteForByte(t *testing.T) {
	g := begin("hexapawn")
	player := newPlayer(t, time.Minute, "record", "8 5", " 7,5 # any spelling\r")
	for _, reply := range []string{"1 5", "3 5"} {
		move := rulestest.Must(player.Move(t.Context(), g.View()))
		if err := errors.Join(g.Play(move), g.Play(reply)); err != nil {
			t.Fatal(err)
		}
	}
	player.Close()
	const want = "game hexapawn seat 1 of 2\n" +
		"position 4\nBBB\n...\nWWW\nWhite to move\nmoves 3\n7 4\n8 5\n9 6\n" +
		"position 4\n.BB\n.B.\nW.W\nWhite to move\nmoves 4\n7 4\n7 5\n9 5\n9 6\n"
	if got := string(player.Stderr()); got != want {
		t.Errorf("it was told:\n%s", got)
	}
}

// foulOf plays a game until the program fouls.
func foulOf(t *testing.T, g game.Game, player *Player) *game.Foul {
	for {
		move, err := player.Move(t.Context(), g.View())
		if foul, ok := errors.AsType[*game.Foul](err); ok {
			return foul
		}
		if err != nil || g.Play(move) != nil {
			t.Fatalf("it played %q, with the error %v", move, err)
		}
	}
}

func TestEachFoulNamesItsCauseAndItsCure(t *testing.T) {
	for _, test := range []struct {
		role                string
		args                []string
		code, message, hint string
	}{
		{"print", []string{"7 1\n"}, IllegalMove, `it answered "7 1": `, ""},
		{"print", []string{"reading the board\n"}, IllegalMove, `"reading the board"`, stderrHint},
		{"print", []string{"\x1b[2J\n"}, IllegalMove, `"\x1b[2J"`, stderrHint},
		{"print", []string{"\n"}, IllegalMove, "holds no move", blankHint},
		{"print", []string{"auto\n"}, IllegalMove, `"auto"`, commandHint},
		{"print", []string{"resign\n"}, IllegalMove, `"resign"`, commandHint},
		{"flood", nil, IllegalMove, "longer than 4096 bytes", stderrHint},
		{"exit", []string{"3", "oops"}, Crash, "exit status 3 before the game did; stderr: oops", ""},
		{"exit", []string{"0", ""}, Crash, "exit status 0 before the game did", loopHint},
	} {
		foul := foulOf(t, begin("hexapawn"), newPlayer(t, time.Minute, test.role, test.args...))
		if foul.Code != test.code || !strings.Contains(foul.Message, test.message) || foul.Hint != test.hint {
			t.Errorf("%s %q: got %+v", test.role, test.args, *foul)
		}
	}
}

func TestEachTimeoutNamesItsCure(t *testing.T) {
	longtest.Only(t)
	usual := startTime
	startTime = time.Second
	defer func() { startTime = usual }()
	for _, test := range []struct{ role, printed, message, hint string }{
		{"print", "", "it gave no answer within 1.5s", flushHint},
		{"print", "left", `it gave no answer within 1.5s, only the start of a line: "left"`, lineEndHint},
		{"print", "left\n", "it gave no answer within 500ms", ""},
		{"repeat", "left", "it left its input unread for 500ms", readHint},
	} {
		foul := foulOf(t, begin("frogger"), newPlayer(t, 500*time.Millisecond, test.role, test.printed))
		if *foul != (game.Foul{Code: Timeout, Message: test.message, Hint: test.hint}) {
			t.Errorf("%s %q: got %+v", test.role, test.printed, *foul)
		}
	}
}

func TestAProgramIsAskedOnceThoughTheWaitIsStopped(t *testing.T) {
	g := begin("frogger")
	player := newPlayer(t, time.Minute, "first")
	rulestest.Must(player.Move(t.Context(), g.View()))
	stopped, stop := context.WithCancel(t.Context())
	stop()

	g.Play("tick")
	player.Move(stopped, g.View())
	rulestest.Must(player.Move(t.Context(), g.View()))
	rulestest.Must(player.Move(t.Context(), g.View()))
	player.Close()
	if got := string(player.Stderr()); got != "turn 0\nturn 1\n" {
		t.Errorf("its turns were:\n%s", got)
	}
}

func TestAnAnswerToAPositionThatWasUndoneIsDropped(t *testing.T) {
	g := begin("hexapawn")
	player := newPlayer(t, time.Minute, "record", "7 4", "1 4", "3 6")
	rulestest.Must(player.Move(t.Context(), g.View()))
	stopped, stop := context.WithCancel(t.Context())
	stop()

	g.Play("9 6")
	player.Move(stopped, g.View())
	g.Seek(0)
	g.Play("7 4")
	if move, err := player.Move(t.Context(), g.View()); move != "3 6" {
		t.Errorf("got %q, %v", move, err)
	}
}

func TestClosingEndsAProgramThatGoesOnAndAllThatItStarted(t *testing.T) {
	childtest.NothingLeft(t)
	player := newPlayer(t, time.Minute, "stay", "8 5")
	rulestest.Must(player.Move(t.Context(), begin("hexapawn").View()))
	if err := player.Close(); err != nil {
		t.Error(err)
	}
}
