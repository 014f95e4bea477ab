package class

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/diagnose"
)

const (
	buildTimeout = 2 * time.Minute
	buildOutput  = 1 << 20 // bytes kept; an error may follow many warnings
)

// A BuildFailure says why a student's work was not built. It is safe to show.
type BuildFailure struct {
	Message string   // as in "the build ended with exit status 1"
	Lines   []string // the compiler's
	Limit   string   // the code of a limit that the build passed, such as "too-much-memory"
}

// Build runs a command in dir, and returns nil if it succeeds or is empty. It may
// also use the folders of own. An error is this machine's, or that of ctx.
func Build(
	ctx context.Context, command child.Command, sandbox *child.Sandbox, dir string, own ...string,
) (*BuildFailure, error) {
	return runBuild(ctx, command, sandbox, buildSetup(dir, own...))
}

func runBuild(ctx context.Context, command child.Command, sandbox *child.Sandbox, setup child.Setup) (*BuildFailure, error) {
	if len(command) == 0 {
		return nil, nil
	}
	run, err := sandbox.Run(ctx, fill(command, setup.Dir), setup)
	if err != nil {
		return nil, err
	}
	if run.Outcome == child.Exited && run.Status == 0 {
		return nil, nil
	}
	if run.Outcome == child.TimedOut {
		run.Ending = fmt.Sprintf("was still running after %v", buildTimeout)
	}
	lines := diagnose.BuildErrors(slices.Concat(run.Stdout, []byte("\n"), run.Stderr))
	if advice := cmp.Or(diagnose.ShellAdvice(command), diagnose.BuildAdvice(lines)); advice != "" {
		lines = append(lines, "hint: "+advice)
	}
	return &BuildFailure{
		Message: "the build " + run.Ending,
		Lines:   lines,
		Limit:   run.Outcome.LimitCode(),
	}, nil
}

func buildSetup(dir string, own ...string) child.Setup {
	return child.Setup{Dir: dir, Own: own, Timeout: buildTimeout, MaxOutput: buildOutput, IsBuild: true}
}
