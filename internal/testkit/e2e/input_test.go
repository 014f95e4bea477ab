//go:build unix

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/internal/testkit/longtest"
)

// The bottom right corners of Hexapawn's squares in a window of 80x24, counted from 1.
const (
	leftColumn, middleColumn = 34, 46
	middleRow, bottomRow     = 14, 20
)

// fullScreen opens Hexapawn, with the cursor on White's first pawn.
func fullScreen(t *testing.T, env ...string) *terminal {
	s := onTerminal(t, exec.Command(parlor, "hexapawn", "--screen", "--players", "ada,bob"), 80, env...)
	s.expect("q quit")
	return s
}

// restsAt waits for a frame that leaves the terminal's cursor at a row and column.
func (s *terminal) restsAt(row, column int) {
	s.t.Helper()
	s.expect(fmt.Sprintf("\x1b[%d;%dH\x1b[?12l\x1b[?25h", row, column))
}

// wantMoves goes to the prompt, and checks the history there.
func (s *terminal) wantMoves(want string) {
	s.t.Helper()
	s.send(":line\r")
	s.expect(leaveScreen, movePrompt)
	s.send("history\r")
	s.expect(want)
}

func TestEveryWayOutWorksAfterAnyBytes(t *testing.T) {
	longtest.Only(t)
	noise := make([]byte, 1<<16)
	rand.NewChaCha8([32]byte{}).Read(noise)
	for i, b := range noise {
		if b < 0x80 && b != 0x1b { // a key might leave before the test does
			noise[i] = "[]0;<_"[b%6]
		}
	}
	for name, sent := range map[string]string{
		"not UTF-8": "\xff\xe9", "Alt-]": "\x1b]", "an open string": "\x1bPq", "half a click": "\x1b[M ",
		"endless numbers": "\x1b[" + strings.Repeat("1;", 1<<14), "an open paste": "\x1b[200~q\r", "noise": string(noise),
	} {
		for signal, status := range map[syscall.Signal]int{0: 0, syscall.SIGTERM: 143, syscall.SIGHUP: 129} {
			t.Run(fmt.Sprint(name, ", status ", status), func(t *testing.T) {
				t.Parallel()
				s := fullScreen(t)
				if s.send(sent); signal == 0 {
					s.send(ctrlC)
				} else {
					s.cmd.Process.Signal(signal)
				}
				s.expect(leaveScreen, "\x1b[?2004l")
				s.wantExit(status)
			})
		}
	}
}

func TestTheTerminalsCursorFollowsASplitArrow(t *testing.T) {
	s := fullScreen(t)
	s.restsAt(bottomRow, leftColumn)
	s.send("\xff\x1bd\x1bOC")
	s.restsAt(bottomRow, middleColumn)
	s.send("\x1b")
	time.Sleep(120 * time.Millisecond)
	s.send("OD")
	s.restsAt(bottomRow, leftColumn)
}

func TestKeypadAndBothKindsOfClick(t *testing.T) {
	for _, sent := range []string{
		":\x1bOw \x1bOt\x1bOM",
		fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm\x1b[<0;%[1]d;%[3]dM\x1b[<0;%[1]d;%[3]dm",
			leftColumn, bottomRow, middleRow),
		fmt.Sprintf("\x1b[M %c%c\x1b[M#%[1]c%[2]c\x1b[M %[1]c%[3]c\x1b[M#%[1]c%[3]c",
			32+leftColumn, 32+bottomRow, 32+middleRow),
	} {
		s := fullScreen(t)
		s.send(sent)
		s.wantMoves("1. 7 4")
	}
}

func TestAPasteOnlyFillsTheLine(t *testing.T) {
	s := fullScreen(t)
	s.send("\x1b[200~ w q\r" + ctrlC + ctrlZ + "\x1b[201~")
	s.expect("cancel")
	s.send("\x15\x1b[200~8\n5\r\n\x1b[201~\r")
	s.wantMoves("1. 8 5")
}

func TestALoneEscStopsLongWork(t *testing.T) {
	data := t.TempDir()
	s := onTerminal(t, exec.Command(parlor, "sirtet", "--screen", "--size", "32", "--hand", "9", "--data", data), 80)
	s.expect("q quit")
	s.send(":auto 100000\r")
	s.until("see a stored move", func() bool { return len(must(filepath.Glob(data+"/unfinished/*/*.txt"))) > 0 })
	s.send("\x1b")
	s.expect("Stop")
}

func TestANonLatinKeyIsExplained(t *testing.T) {
	for _, key := range []string{"ц", "ς", "ش", "ั", "あ"} {
		s := fullScreen(t)
		s.send(key)
		s.expect("Latin")
	}
}

func TestColorInFullScreen(t *testing.T) {
	frame := func(flag string, env ...string) string {
		s := onTerminal(t, exec.Command(parlor, "frogger", "--seed", "1", flag), 80, env...)
		s.expect("q quit")
		shown, _, _ := strings.Cut(s.text(), "q quit")
		return shown
	}
	colored := regexp.MustCompile(`\x1b\[[34]8;5;`).MatchString
	if !colored(frame("--color=always", "NO_COLOR=1")) || colored(frame("--color=auto", "NO_COLOR=1")) {
		t.Error("NO_COLOR must turn colour off, unless --color always is given")
	}
	for _, flag := range []string{"--color=auto", "--color=always"} {
		if got, want := frame(flag, "TERM=vt100"), frame("--no-color", "TERM=vt100"); got != want {
			t.Errorf("a vt100 with %s gets %q, want %q", flag, got, want)
		}
	}
}

func TestCtrlZAmidAFloodOfKeys(t *testing.T) {
	s := fullScreen(t)
	s.send(ctrlZ + strings.Repeat("ad", 2000))
	s.expect(leaveScreen, "q quit")
	s.send(ctrlC)
	s.wantExit(0)
}
