//go:build !linux

package child

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// A runner starts programs as they are: only Linux can confine them.
type runner struct{}

func newRunner(policy Policy) (*runner, error) {
	if policy.User != "" {
		return nil, hostError(errors.New("--user needs Linux"))
	}
	notLinux := shortfall{
		cause:  "only Linux can confine programs",
		effect: "they can do all that you can",
		remedy: "run parlor in a Linux virtual machine",
	}
	if runtime.GOOS == "windows" {
		notLinux.remedy = "run the Linux build of parlor in WSL 2, or in a virtual machine"
	}
	return &runner{}, policy.tellShortfall(notLinux)
}

func (*runner) newScratch() (Folder, error) { return NewFolder() }

func (*runner) close() {}

func (*Sandbox) run(ctx context.Context, c Command, setup Setup) (Result, error) {
	return runProcess(ctx, c, setup, launchInGroup)
}

func launchInGroup(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = groupAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return groupFamily{group: newGroup(cmd.Process)}, nil
}

// A groupFamily has no limit but time.
type groupFamily struct{ group group }

func (groupFamily) watch(exited <-chan struct{}, timeout time.Duration) verdict {
	elapsed, inTime := await(exited, timeout)
	if !inTime {
		return verdict{outcome: TimedOut, elapsed: elapsed}
	}
	return verdict{outcome: Exited, elapsed: elapsed}
}

func (f groupFamily) end(_ *os.ProcessState, watched verdict) verdict {
	f.group.end()
	return watched
}
