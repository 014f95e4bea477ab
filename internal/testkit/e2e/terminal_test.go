//go:build unix

package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"parlor/internal/games"
)

const (
	movePrompt = "Input [from] [to]: "
	ctrlC      = "\x03"
	ctrlD      = "\x04"
	ctrlZ      = "\x1a"
	keyUp      = "\x1b[A"
	keyLeft    = "\x1b[D"
	// leaveScreen is how xterm is told to leave its alternate screen.
	leaveScreen = "\x1b[?1049l"
)

func hexapawn(t *testing.T, width uint16, env ...string) *terminal {
	s := onTerminal(t, exec.Command(parlor, "hexapawn", "--players", "ada,bob"), width, env...)
	s.expect(movePrompt)
	return s
}

// typeAhead shows that the editor has the terminal, so that a control key is no signal.
func (s *terminal) typeAhead() { s.typeAheadAfter("Input ") }

func (s *terminal) typeAheadAfter(prompt string) {
	s.send("x\x7f")
	s.expect("x", prompt)
}

func TestEditingHistoryAndCompletion(t *testing.T) {
	s := hexapawn(t, 80)
	s.send("9x\x7f6" + keyLeft + " \r")
	s.expect("Black (bob) to move", movePrompt)
	s.send("hist\t\r")
	s.expect("1. 9 6", movePrompt)
	s.send("1\t\r")
	s.expect("White (ada) to move", movePrompt)
	s.send(keyUp + keyUp + "\r")
	s.expect("2. 1 4", movePrompt)
	s.send("quit\r")
	s.expect("Result: unfinished", "--resume")
	s.wantExit(0)
	wantAll(t, s.text(), "\x1b[94;1m")
}

func TestCtrlCDropsALineAndThenLeaves(t *testing.T) {
	s := hexapawn(t, 80, "NO_COLOR=1")
	s.typeAhead()
	s.send("8 5" + ctrlC)
	s.expect("^C", "\n", movePrompt)
	s.send("history\r")
	s.expect("No moves yet", movePrompt)
	s.typeAhead()
	s.send(ctrlC)
	s.expect("Result: unfinished")
	if s.wantExit(0); strings.Contains(s.text(), "\x1b[94") {
		t.Error("NO_COLOR was not honoured")
	}
}

func TestEveryWayOutLeavesTheTerminalAsItWas(t *testing.T) {
	signal := func(signal os.Signal) func(*terminal) { return func(s *terminal) { s.cmd.Process.Signal(signal) } }
	key := func(key string) func(*terminal) { return func(s *terminal) { s.send(key) } }
	for name, way := range map[string]struct {
		width  uint16
		leave  func(*terminal)
		status int
	}{
		"Ctrl-D":            {80, key(ctrlD), 0},
		"SIGTERM":           {80, signal(syscall.SIGTERM), 143},
		"SIGHUP":            {80, signal(syscall.SIGHUP), 129},
		"narrow Ctrl-C":     {8, key(ctrlC), 0},
		"narrow Ctrl-D":     {8, key(ctrlD), 0},
		"zero-width Ctrl-C": {0, key(ctrlC), 0},
		"zero-width Ctrl-D": {0, key(ctrlD), 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := onTerminal(t, exec.Command(parlor, "hexapawn", "--players", "ada,bob"), way.width)
			s.expect("[to]:")
			s.send("8 5\n")
			s.expect("(bob)", "[to]:")
			if way.width == 8 {
				s.expect("> ")
			}
			if way.width < 80 {
				s.until("be read without editing", s.asItWas)
			}
			way.leave(s)
			s.expect("\n", "Result:", "unfinished")
			s.wantExit(way.status)
		})
	}
}

func TestTee(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	s := onTerminal(t, shell(`"$0" hexapawn --players ada,bob | tee "$LOG"`), 80, "LOG="+log)
	s.expect(movePrompt)
	s.send("8 5\r")
	s.expect("Black (bob) to move")
	s.send(ctrlD)
	s.wantExit(0)
	logged := string(must(os.ReadFile(log)))
	if wantAll(t, logged, movePrompt+"8 5\n", "Result: unfinished"); strings.Contains(logged, "\x1b") {
		t.Error("the log has escapes")
	}
}

func TestAClosedStdoutEndsTheProgramQuietly(t *testing.T) {
	if got := output(t, shell(`yes board 2>/dev/null | "$0" sirtet | head -n 1`), ""); strings.Count(got, "\n") != 1 {
		t.Errorf("got %q", got)
	}
}

func TestFromTheMenuToTheFullScreenAndBack(t *testing.T) {
	data := "PARLOR_DATA=" + t.TempDir()
	s := onTerminal(t, exec.Command(parlor), 80, data)
	s.expect("Input [game]")
	s.send("5\r")
	s.expect("Enter to start")
	s.send("\r" + keyLeft + "p")
	s.expect("PAUSED")
	pty.Setsize(s.tty, &pty.Winsize{Cols: 70, Rows: 10})
	s.expect("small")
	s.send("q")
	s.expect(leaveScreen, "Result: unfinished")
	s.wantExit(0)

	s = onTerminal(t, exec.Command(parlor, "--resume"), 80, data)
	s.expect("PAUSED")
	s.cmd.Process.Signal(syscall.SIGTERM)
	s.expect(leaveScreen)
	s.wantExit(143)
}

func TestTheMenuRemembersTheFrontEnd(t *testing.T) {
	data := "PARLOR_DATA=" + t.TempDir()
	s := onTerminal(t, exec.Command(parlor), 80, data)
	s.expect("Input [game]")
	s.send("mines\r")
	s.expect("Mines left", "Try u e5", "screen for keys and a mouse", "Input [cell]")
	s.send("screen\r")
	s.expect("q quit")
	s.send("q")
	s.wantExit(0)

	s = onTerminal(t, exec.Command(parlor), 80, data)
	s.expect("Input [game]")
	s.send("mines\r")
	s.expect("q quit")
	s.send("q")
	s.wantExit(0)

	// A command line means the same every time.
	s = onTerminal(t, exec.Command(parlor, "mines"), 80, data)
	s.expect("Input [cell]")
	s.send("quit\r")
	s.wantExit(0)
}

func TestCtrlCEndsALongCommandInFullScreen(t *testing.T) {
	s := onTerminal(t, exec.Command(parlor, "penguins", "--screen", "--size", "200"), 80)
	s.expect("q quit")
	s.send(":auto 100000")
	s.expect("Esc")
	s.send("\r" + ctrlC)
	s.wantExit(0)
}

func TestCtrlZ(t *testing.T) {
	s := onTerminal(t, shell(`set -m; "$0" frogger; echo stopped; read line; fg`), 80)
	s.expect("Enter to start")
	s.send(ctrlZ)
	if s.expect(leaveScreen, "stopped"); !s.asItWas() {
		t.Error("the shell got a raw terminal")
	}
	s.send("\r")
	s.expect("Enter to start")
	s.send("q")
	s.wantExit(0)
}

// asJob runs the program under a shell that says when it stops, and goes on after Enter.
func asJob(t *testing.T, args, then string) *terminal {
	return onTerminal(t, shell(`set -m; "$0" `+args+`; echo stopped; read line; `+then), 80)
}

func (s *terminal) suspend() {
	s.t.Helper()
	s.send(ctrlZ)
	if s.expect("stopped"); !s.asItWas() {
		s.t.Error("the shell got a raw terminal")
	}
	s.send("\r")
}

func (s *terminal) resize(width uint16) { pty.Setsize(s.tty, &pty.Winsize{Cols: width, Rows: 24}) }

func TestCtrlZKeepsTheLineAndItsCursor(t *testing.T) {
	s := asJob(t, "hexapawn --players ada,bob", "fg")
	s.expect(movePrompt)
	s.typeAhead()
	s.send("85" + keyLeft)
	s.suspend()
	s.expect(movePrompt + "85")
	s.send(" \r")
	s.expect("Black (bob) to move", movePrompt)
	s.send("hist\t\r")
	s.expect("1. 8 5", movePrompt)
	s.send(ctrlD)
	s.wantExit(0)
}

func TestAStoppedGameCanBeKilled(t *testing.T) {
	s := asJob(t, "hexapawn --players ada,bob", "kill %1; bg; read line")
	s.expect(movePrompt)
	s.typeAhead()
	s.suspend()
	s.expect("Result: unfinished")
	s.send("\r")
	s.wantExit(0)
}

func TestCtrlZDuringWork(t *testing.T) {
	s := asJob(t, "penguins --size 200 --players bot,bot --no-color", "fg")
	s.expect("B (bot) places")
	s.send(ctrlC)
	s.expect("Input [Enter]")
	s.send("\r")
	s.expect(" (bot) p")
	s.suspend()
	s.expect(" (bot) p")
	s.send(ctrlC)
	s.expect("Input [Enter]")
	s.send("hist\t\r")
	s.expect("  2. ", "Input [Enter]")
	s.send(ctrlD)
	s.wantExit(0)
}

func TestCtrlDTypedDuringWorkIsKept(t *testing.T) {
	s := onTerminal(t, exec.Command(parlor, "penguins", "--size", "200", "--players", "bot,bot", "--no-color"), 80)
	s.expect("B (bot) places")
	s.send(ctrlD + "seen")
	s.expect("seen")
	s.cmd.Process.Signal(syscall.SIGINT) // Ctrl-C would discard what was typed
	s.expect("Input [Enter]", "Result: unfinished")
	s.wantExit(0)
}

func TestEveryPromptCanBeEditedInFortyColumns(t *testing.T) {
	for _, kind := range games.All {
		s := onTerminal(t, exec.Command(parlor, kind.Name, "--line"), 40)
		s.expect("Input ")
		s.until("see the editor", func() bool { return !s.asItWas() })
		s.send("istory\x01h\r")
		s.expect("No moves yet")
	}
}

func TestEditingFollowsTheWindow(t *testing.T) {
	s := onTerminal(t, exec.Command(parlor, "mines"), 80)
	s.expect("Input [cell]: ")
	s.send("c3\rhis")
	s.expect("or [cell]: his")
	s.resize(40)
	s.expect("Input [u]ncover [m]ine [s]uspect\r\n[c]lear or [cell]:\r\n", "> his")
	s.send("\t\r")
	s.expect("No moves yet", "> ")
	s.typeAheadAfter("> ")
	s.resize(8)
	s.expect("[cell]:", "> ")
	s.send("history\r")
	s.expect("yet", "> ")
	s.resize(80)
	s.expect("[c]lear or [cell]: ")
	s.send("his\t\r")
	s.expect("No moves yet", "[cell]: ")
	s.send(ctrlD)
	s.wantExit(0)
}

func TestTabOffersTheNextWordAndNeverAsks(t *testing.T) {
	s := onTerminal(t, exec.Command(parlor, "mines", "--mode", "expert"), 80)
	s.expect("Input [cell]: ")
	s.send("\t\t")
	s.expect("hint", "Input [cell]: ")
	s.send("u \t\t")
	s.expect("b...", "Input [cell]: u ")
	s.send(ctrlC)
	s.expect("^C", "\n", "Input [cell]: ")
	s.send(ctrlD)
	if s.wantExit(0); strings.Contains(s.text(), "possibilities") || strings.Contains(s.text(), "u a1") {
		t.Errorf("got %q", s.text())
	}
}

func TestKeysTypedAheadReachTheFullScreen(t *testing.T) {
	s := hexapawn(t, 80)
	s.send("8 5\rscreen\r:line\r")
	s.expect(leaveScreen, movePrompt)
	s.send(keyUp + "\x15history\r")
	s.expect("1. 8 5", movePrompt)
	s.send(ctrlD)
	s.wantExit(0)
}

func TestSentencesWrapOnTheScreenButNotInTheRecord(t *testing.T) {
	record := filepath.Join(t.TempDir(), "game.txt")
	s := onTerminal(t, exec.Command(parlor, "hexapawn", "--players", "ada,bob", "--record", record, "--no-color"), 40)
	s.expect(movePrompt)
	s.send("0 1\rquit\r")
	s.expect("Error: there is no cell 0; the cells\r\nrun from 1 to 9.\r\n")
	s.wantExit(0)
	wantAll(t, string(must(os.ReadFile(record))), "Error: there is no cell 0; the cells run from 1 to 9.\n")
}

func TestOtherTerminals(t *testing.T) {
	for kind, want := range map[string]string{"xterm-ghostty": "Enter to start", "vt100": "Enter to start", "dumb": "so this is the prompt", "": "so this is the prompt"} {
		s := onTerminal(t, exec.Command(parlor, "tetris"), 80, "TERM="+kind, "LANG=C", "PATH=")
		s.expect(want)
		s.send(ctrlD)
		s.wantExit(0)
	}
}

func TestCtrlCStopsABotAndEnterLetsItGoOn(t *testing.T) {
	s := onTerminal(t, exec.Command(parlor, "penguins", "--size", "200", "--players", "bot,bot", "--no-color"), 80)
	s.expect("B (bot) places")
	s.send(ctrlC)
	s.expect("Input [Enter] to let bot go on")
	s.send("history\r")
	s.expect("  2. ", "Input [Enter]")
	s.send("\r")
	s.expect(" (bot) p")
	s.send(ctrlC)
	s.expect("Input [Enter]")
	s.send("quit\r")
	s.wantExit(0)
}

func TestCtrlCStopsAutoAndKeepsItsMoves(t *testing.T) {
	data := t.TempDir()
	s := onTerminal(t, exec.Command(parlor, "sirtet", "--size", "32", "--hand", "9", "--data", data), 80)
	s.expect("Input ")
	s.send("auto 100000\r")
	s.until("see a stored move", func() bool { return len(must(filepath.Glob(data+"/unfinished/*/*.txt"))) > 0 })
	s.send(ctrlC)
	s.expect("Stopped after", "Input [piece")
	s.send("history\r")
	s.expect("  1. ", "Input ")
	s.send(ctrlD)
	s.wantExit(0)
}

// Each of these would work for an hour, and prints nothing meanwhile.
func TestWorkEndsWhenItsReaderGoesAway(t *testing.T) {
	for _, args := range []string{"sirtet --size 32 --hand 9", "bench sirtet --size 32 --hand 9 --games 1000", "match bot bot --size 200 --boards 1000"} {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		cmd := exec.CommandContext(ctx, parlor, strings.Fields(args)...)
		cmd.Stdin = strings.NewReader("auto 100000\n")
		reader := must(cmd.StdoutPipe())
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		if strings.HasPrefix(args, "sirtet") {
			reader.Read(make([]byte, 1<<16))
		}
		reader.Close()
		if cmd.Wait(); ctx.Err() != nil {
			t.Errorf("%s went on", args)
		}
	}
}
