//go:build unix

package e2e

import (
	"os/exec"
	"syscall"
	"testing"
)

func TestAGameThatBeganAtHomeGoesBackThere(t *testing.T) {
	data := "PARLOR_DATA=" + t.TempDir()
	s := onTerminal(t, exec.Command(parlor, "--screen"), 80, data)
	s.expect("Today's games", "q quit")
	s.send(":resume\r")
	s.expect("Error: ")
	s.send("3")
	s.expect("Mines left", "q home")
	s.send(" q")
	s.expect(leaveScreen, "Today's games", "unfinished", "q quit")
	s.send("q")
	s.expect(leaveScreen)
	s.wantExit(0)

	// The typed menu leads there and back, and its games still open at the prompt.
	s = onTerminal(t, exec.Command(parlor), 80, data)
	s.expect("[GAME] screen", "Input [game]")
	s.send("screen\r")
	s.expect("q menu")
	s.send("q")
	s.expect(leaveScreen, "Input [game]")
	s.send("mines\r")
	s.expect("Input [cell]")
	s.send("quit\r")
	s.wantExit(0)
}

func TestASignalEndsTheHomeScreen(t *testing.T) {
	s := onTerminal(t, exec.Command(parlor, "--screen"), 80, "PARLOR_DATA="+t.TempDir())
	s.expect("q quit")
	s.cmd.Process.Signal(syscall.SIGTERM)
	s.expect(leaveScreen)
	s.wantExit(143)
}

func TestATerminalWithNoFullScreenGetsTheTypedMenu(t *testing.T) {
	s := onTerminal(t, exec.Command(parlor, "--screen"), 80, "PARLOR_DATA="+t.TempDir(), "TERM=dumb")
	s.expect("so this is the prompt", "Input [game]")
	s.send("quit\r")
	s.wantExit(0)
}
