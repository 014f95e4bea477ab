//go:build linux && host

package e2e

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

var limitOfHog = map[string]string{
	"hog memory":    "too-much-memory",
	"hog processes": "too-many-processes",
	"hog disk":      "too-much-disk",
	"hog nothing":   "",
}

// smallDisk mounts 64 MB, of which a program may write a quarter, and returns
// the words of sh that put the scratch folders there.
func (c course) smallDisk() string {
	c.sh("mkdir small; mount -t tmpfs -o size=64m tmpfs small")
	c.Cleanup(func() {
		if err := syscall.Unmount(c.path("small"), 0); err != nil {
			c.Error(err)
		}
	})
	return "TMPDIR=" + c.path("small") + " "
}

func TestHostHogsFailAlone(t *testing.T) {
	c := newCourse(t)
	c.compile("hog")
	c.expect()
	onSmallDisk := c.smallDisk()
	var programs string
	for hog := range limitOfHog {
		programs += fmt.Sprintf(" --program '%s'", hog)
	}
	for _, flags := range []string{"", "--isolate", "--trust", "--user nobody"} {
		t.Run("check "+flags, func(t *testing.T) {
			c := course{T: t, dir: c.dir}
			line := onSmallDisk + "parlor check --json --timeout 30s --memory 96M hw " + flags + programs
			c.wantReasons(c.check(line), limitOfHog)
		})
	}
	for hog, limit := range limitOfHog {
		if limit != "" {
			line := fmt.Sprintf("parlor match --boards 1 --jobs 1 --timeout 30s --memory 96M '%s' easy", hog)
			wantAll(t, c.sh(onSmallDisk+line), limit+" in game 1", limit+" in game 2")
		}
	}
	if left := c.sh("ls small"); left != "" {
		t.Errorf("scratch folders are left: %s", left)
	}
}

// A shared server often allows a user only a few hundred processes.
func TestHostForkLoopsLeaveParlorSomeProcesses(t *testing.T) {
	c := newCourse(t)
	c.compile("hog")
	c.expect()
	want := map[string]string{"hog nothing": ""}
	programs := " --program 'hog nothing'"
	for i := range 6 {
		hog := fmt.Sprint("hog processes ", i)
		want[hog] = "too-many-processes"
		programs += fmt.Sprintf(" --program '%s'", hog)
	}
	const asUser = "prlimit --nproc=300 setpriv --reuid nobody --regid nogroup --clear-groups "
	c.wantReasons(c.check(asUser+"parlor check --json --jobs 4 --timeout 30s hw"+programs), want)
	report := c.sh(asUser + "parlor match --boards 1 --jobs 2 --timeout 30s 'hog processes' easy")
	wantAll(t, report, "too-many-processes in game 1", "too-many-processes in game 2")
}

// Six programs share one core, so that each takes twice its limit by the wall clock.
func TestHostChargesNoTimeForWaiting(t *testing.T) {
	c := newCourse(t)
	c.compile("hog")
	c.expect()
	want := map[string]string{"hog time 3000": "timeout", "sleep 3": "timeout"}
	for i := range 5 {
		want[fmt.Sprint("hog time 200 ", i)] = ""
	}
	line := `core=$(taskset -cp $$ | grep -o '[0-9]*$')
		taskset -c $core parlor check --json --jobs 7 --timeout 600ms hw`
	for program := range want {
		line += fmt.Sprintf(" --program '%s'", program)
	}
	c.wantReasons(c.check(line), want)
}

func TestHostNohupProtectsARun(t *testing.T) {
	for command, want := range map[string]string{
		"check --program ./waits hw":    "1 passed",
		"match --boards 1 ./waits easy": "2 games on 1 board",
	} {
		t.Run(command, func(t *testing.T) {
			c := newCourse(t)
			c.expect()
			c.write("waits", `#!/bin/sh
				touch "$SIGNS/started"
				until [ -e "$SIGNS/hung-up" ]; do sleep 0.05; done
				sleep 0.2
				echo done`)
			c.sh("chmod +x waits; mkdir signs")
			cmd := c.command("export SIGNS=$PWD/signs; exec nohup parlor " + command + " --timeout 60s")
			var report strings.Builder
			cmd.Stdout = &report
			c.start(cmd)
			c.awaitFile("signs/started", 0)
			cmd.Process.Signal(syscall.SIGHUP)
			c.write("signs/hung-up", "")
			if awaitExit(t, cmd); !cmd.ProcessState.Success() {
				t.Error(cmd.ProcessState)
			}
			wantAll(t, report.String(), want)
		})
	}
}

func TestHostKillLeavesNoProgramRunning(t *testing.T) {
	for _, command := range []string{
		"check --program 'hog linger' hw",
		"check --program 'hog linger' hw --user nobody",
		"check --build 'hog linger' --program true hw",
		"match --boards 1 --jobs 1 'hog linger' easy",
		"match --boards 1 --jobs 1 'hog linger' easy --trust",
	} {
		t.Run(command, func(t *testing.T) {
			c := newCourse(t)
			c.compile("hog")
			c.expect()
			c.sh("mkdir signs temp")
			cmd := c.command("export PIDS=$PWD/signs/pids TMPDIR=$PWD/temp; exec parlor " + command + " --timeout 80s")
			c.start(cmd)
			pids := c.awaitFile("signs/pids", 2)
			cmd.Process.Kill()
			awaitExit(t, cmd)
			for _, pid := range pids {
				gone := func() bool {
					_, err := os.Stat("/proc/" + pid)
					return err != nil
				}
				if !eventually(gone) {
					t.Errorf("process %s is still running", pid)
				}
			}
		})
	}
}
