package cli

import (
	"context"
	"errors"

	"parlor/internal/course/grade"
)

const recordExample = `  parlor record hw/hidden/draw --program ./solution
  printf '5\n1\n' | parlor record hw/public/win --program 'python3 game.py'
`

// recordFlags are the flags of parlor record.
type recordFlags struct {
	program string
	options grade.Options
	confine confineFlags
}

func defineRecord(f *flagSet) runner {
	var r recordFlags
	f.text(&r.program, "program", "CMD", "your solution")
	f.duration(&r.options.Timeout, "timeout", grade.DefaultTimeout.String(), "the most that it may take once all is typed")
	return f.taking(1, 1, r.run)
}

func (r *recordFlags) run(e *env, args []string) (err error) {
	if r.program == "" {
		return errors.New("record needs --program; to record one of parlor's games, play it with --record FILE")
	}
	r.options.Programs = []string{r.program}
	r.options.Policy, err = r.confine.policy(e)
	if err != nil {
		return err
	}
	recording := grade.Recording{
		Name:       args[0],
		Options:    r.options,
		AtTerminal: isTerminal(e.stdin),
		Stdin:      e.stdin,
		Stdout:     e.stdout,
		Stderr:     e.stderr,
	}
	return e.interruptibly(func(ctx context.Context) error {
		kept, err := grade.Record(ctx, recording)
		if err == nil && !kept {
			return exitError{status: statusFailed}
		}
		return err
	})
}
