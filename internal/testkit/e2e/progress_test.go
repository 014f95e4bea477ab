//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestALongAutoShowsItsProgressAndCanBeStopped(t *testing.T) {
	t.Parallel()
	s := onTerminal(t, exec.Command(parlor, "penguins", "--size", "200", "--players", "ada,bob"), 80)
	s.expect("Input ")
	s.send("auto 100000\r")
	s.expect("Working: ", "Ctrl-C stops it.")
	s.send(ctrlC)
	s.expect("\r   ", "Stopped after", "Input ")
	s.send("quit\r")
	s.wantExit(0)
}

func TestMarkingShowsItsProgressOnlyAtATerminal(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"a.txt", "b.txt"} {
		os.WriteFile(filepath.Join(dir, name), []byte("$ parlor hexapawn --players a,b\nhello\n"), 0o666)
	}
	args := []string{"check", "--trust", "--program", "echo hello", dir}
	s := onTerminal(t, exec.Command(parlor, args...), 80)
	s.expect("0 of 2 tests", "1 of 2 tests", "\r   ", "PASS")
	s.wantExit(0)
	if piped := output(t, exec.Command(parlor, args...), ""); strings.Contains(piped, "\r") {
		t.Errorf("a pipe got %q", piped)
	}
}

func TestAPipedGameIsTheSameOnAnyNumberOfCores(t *testing.T) {
	t.Parallel()
	for words, script := range map[string]string{
		"sirtet":                                 "auto 12\nhint\nreview\n",
		"hexapawn --size 7x7 --players a,random": "auto 2\nreview\n",
		"penguins --size 16 --players a,easy":    "auto 2\nreview\n",
		"mines --mode expert":                    "auto 40\nreview\n",
	} {
		on := func(cores string) string {
			cmd := exec.Command(parlor, append(strings.Fields(words), "--seed", "1")...)
			cmd.Env = append(os.Environ(), "GOMAXPROCS="+cores)
			return output(t, cmd, script)
		}
		if one, many := on("1"), on("8"); one != many {
			t.Errorf("%s, on one core:\n%s\non eight:\n%s", words, one, many)
		}
	}
}
