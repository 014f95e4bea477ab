//go:build linux && host

package e2e

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// A way is how people call a feature.
type way struct {
	name  string
	visit func(b *testing.B, p parlorBuild, f feature, data string) time.Duration
}

func waysOf(f feature, server host) []way {
	if f.inShell && strings.HasPrefix(f.words, "assign") {
		return []way{{"shell", inShell()}}
	}
	if f.inShell {
		return []way{{"shell", inShell()}, {"json", inShell("--json")}}
	}
	return []way{
		{"pipe", throughPipe()},
		{"json", throughPipe("--json")},
		{"prompt", atPrompt},
		{"screen", inFullScreen},
		{"ssh", server.asGuest},
	}
}

func (f feature) command(p parlorBuild, data string, flags ...string) *exec.Cmd {
	return exec.Command(p.path, slices.Concat(strings.Fields(f.words), flags, []string{"--data", data, "--name", "ada"})...)
}

func throughPipe(flags ...string) func(*testing.B, parlorBuild, feature, string) time.Duration {
	return func(b *testing.B, p parlorBuild, f feature, data string) time.Duration {
		began := time.Now()
		output(b, f.command(p, data, append(flags, "--strict")...), strings.Join(f.lines, "\n")+"\n")
		return time.Since(began)
	}
}

func inShell(flags ...string) func(*testing.B, parlorBuild, feature, string) time.Duration {
	return func(b *testing.B, p parlorBuild, f feature, dir string) time.Duration {
		inFolder(b, dir, fmt.Sprintf(`mkdir rival small large; cp %q rival/parlor`, p.path))
		if strings.HasPrefix(f.words, "check") {
			inFolder(b, dir, fmt.Sprintf(`%q assign mines small --seed 1; for n in $(seq 25); do cp -r small large/$n; done`, p.path))
		}
		words := strings.NewReplacer("{dir}", dir, "{parlor}", p.path).Replace(f.words)
		began := time.Now()
		output(b, exec.Command(p.path, append(strings.Fields(words), flags...)...), "")
		return time.Since(began)
	}
}

func atPrompt(b *testing.B, p parlorBuild, f feature, data string) time.Duration {
	return typeLines(b, f.command(p, data, "--line"), f.lines)
}

// typeLines waits for the prompt after each line.
func typeLines(b *testing.B, command *exec.Cmd, lines []string) time.Duration {
	began := time.Now()
	s := onTerminal(b, command, 250)
	s.expect("Input ")
	for _, line := range lines {
		s.send(line + "\r")
		s.expect(line, "\n", "Input ")
	}
	took := s.lastOutput().Sub(began)
	s.send("quit\r")
	awaitExit(b, s.cmd)
	return took
}

// inFullScreen has no prompt to wait for, so it waits until the program is idle.
func inFullScreen(b *testing.B, p parlorBuild, f feature, data string) time.Duration {
	began := time.Now()
	s := onTerminal(b, f.command(p, data, "--screen"), 250)
	defer s.cmd.Process.Kill()
	s.expect("quit")
	took := s.whenIdle().Sub(began)
	for _, line := range f.lines {
		began = time.Now()
		s.send(":" + line + "\r")
		took += max(s.whenIdle().Sub(began), 0)
	}
	return took
}

// whenIdle waits until the program uses next to no CPU time, and returns when it last drew.
func (s *terminal) whenIdle() time.Time {
	const look, nextToNone = 15 * time.Millisecond, 1e6
	s.until("see it idle", func() bool {
		before := cpuTime(s.cmd.Process.Pid)
		time.Sleep(look)
		return cpuTime(s.cmd.Process.Pid)-before < nextToNone && time.Since(s.lastOutput()) > look
	})
	return s.lastOutput()
}

// newGuestServer starts OpenSSH with a key for each build. Both are the guest ada, in a folder of their own.
func newGuestServer(b *testing.B) host {
	h := newHost(b)
	for _, p := range builds() {
		h.run(fmt.Sprintf(`install -m 755 %[1]q parlor-%[2]s
			echo "command=\"$PWD/parlor-%[2]s --ssh --data $PWD/data-%[2]s --name ada\" $(cat %[2]s.pub)" >>~%[3]s/.ssh/authorized_keys`,
			p.path, p.guest, h.user))
	}
	h.configureOpenSSH("no")
	h.startOpenSSH()
	return h
}

// asGuest counts the login too.
func (h host) asGuest(b *testing.B, p parlorBuild, f feature, data string) time.Duration {
	h.run(fmt.Sprintf(`rm -rf data-%[1]s; cp -r %[2]q data-%[1]s; chown -R %[3]s data-%[1]s`, p.guest, data, h.user))
	return typeLines(b, h.ssh(p.guest, "-tt", f.words+" --line"), f.lines)
}
