//go:build unix

package e2e

import (
	"os/exec"
	"testing"
)

func TestUnknownKeysTypeNothingAtThePrompt(t *testing.T) {
	const altLeft, shiftUp = "\x1b[1;3D", "\x1b[1;2A"
	s := hexapawn(t, 80)
	s.send("8" + altLeft + " " + shiftUp + "5\r")
	s.expect("Black (bob) to move")
}

func TestThePointersMotionIsAskedForAndGivenBack(t *testing.T) {
	const reportMotion, stopReporting = "\x1b[?1003h", "\x1b[?1003l"
	s := onTerminal(t, exec.Command(parlor, "sirtet", "--screen", "--seed", "1"), 80)
	s.expect(reportMotion, "q quit")
	s.send("q")
	s.expect(stopReporting, "Result: unfinished")
}
