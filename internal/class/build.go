package class

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"parlor/internal/child"
	"parlor/rules"
)

const (
	buildTimeout = 2 * time.Minute
	buildOutput  = 64 << 10 // bytes kept
)

// ParseBuild reads the command of --build. Unlike child.Parse, it leaves the
// names of files as they are, since they are each student's own.
func ParseBuild(line string) (child.Command, error) {
	command, err := child.Split(line)
	if err != nil {
		return nil, err
	}
	return command, checkInstalled(command[0])
}

// ParseProgram reads the command of --program for a class.
func ParseProgram(line string) (child.Command, error) {
	command, err := child.Parse(line)
	if err != nil {
		return nil, err
	}
	return command, checkInstalled(command[0])
}

// checkInstalled refuses a compiler or an interpreter that this machine lacks,
// which is no fault of the students.
func checkInstalled(name string) error {
	if !strings.Contains(name, Placeholder) && (filepath.IsAbs(name) || filepath.Base(name) == name) {
		if _, err := exec.LookPath(name); err != nil {
			return fmt.Errorf("there is no program %s", rules.Quote(name))
		}
	}
	return nil
}

// A BuildFailure says why a student's work was not built. It is safe to show.
type BuildFailure struct {
	Message string   // as in "the build ended with exit status 1"
	Lines   []string // the compiler's first
}

// Build runs a command from ParseBuild in the student's folder, and returns nil
// if it succeeds or is empty. An error is this machine's, or that of ctx.
func (s Student) Build(ctx context.Context, command child.Command) (*BuildFailure, error) {
	if len(command) == 0 {
		return nil, nil
	}
	run, err := s.Command(command).Run(ctx, child.Setup{Dir: s.Path, Timeout: buildTimeout, MaxOutput: buildOutput})
	if err != nil || run.Outcome == child.Exited && run.Status == 0 {
		return nil, err
	}
	if run.Outcome == child.TimedOut {
		run.Ending = fmt.Sprintf("was still running after %v", buildTimeout)
	}
	return &BuildFailure{"the build " + run.Ending, run.BuildErrors()}, nil
}
