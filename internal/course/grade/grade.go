package grade

import (
	"context"
	"fmt"
	"sync/atomic"

	"parlor/internal/course/child"
	"parlor/internal/course/parallel"
	"parlor/internal/text"
)

// A test is a transcript, a pair or a trial, made ready for other programs.
type test interface {
	grade(context.Context, program) (result, error)
}

// gradeAll builds the programs, and runs each on each test.
func (c *checker) gradeAll(ctx context.Context) (report, error) {
	sandbox, err := child.NewSandbox(c.Policy)
	if err != nil {
		return report{}, err
	}
	defer sandbox.Close() // and with it, every scratch folder
	for _, file := range c.reportFiles() {
		sandbox.HideReport(file.path)
	}
	tests := make([]test, len(c.transcripts))
	for i, t := range c.transcripts {
		tests[i], err = c.newTest(t, sandbox)
		if err != nil {
			return report{}, err
		}
	}
	tests = c.withDeadline(tests)
	if c.work() != "" {
		return c.gradeClass(ctx, sandbox, tests)
	}
	sandbox.Hide(c.pathsToHide()...)
	programs, err := c.buildPrograms(ctx, sandbox)
	if err != nil {
		return report{}, err
	}
	suites, err := c.runPrograms(ctx, programs, tests)
	return report{suites: suites}, err
}

func (c *checker) newTest(t transcript, sandbox *child.Sandbox) (test, error) {
	if t.trial != nil {
		return c.newMeasurement(t, sandbox)
	}
	if t.pair != nil {
		return c.newPairTest(t, sandbox), nil
	}
	e, err := c.newExercise(t, sandbox)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", text.Escape(t.path), err)
	}
	if e.Random {
		c.warn(text.Escape(t.path) + " rests on parlor's own random deals, which no other program can match")
	}
	return e, nil
}

// A pairing is one program and one test, by their indexes.
type pairing struct{ program, test int }

// runPrograms runs each program on each test, and prints a program's results once it has them all.
func (c *checker) runPrograms(ctx context.Context, programs []program, tests []test) ([]suite, error) {
	suites := make([]suite, len(programs))
	finished := make([]atomic.Int64, len(programs))
	out := newOrderedWriter(c.progress())
	var public, hidden []pairing
	for i, p := range programs {
		suites[i] = suite{name: p.name, handIn: p.handIn, slipCost: c.SlipCost, outOf: c.OutOf}
		if p.unmarked != "" {
			if err := out.write(i, c.section(suites[i], i == 0)); err != nil {
				return nil, err
			}
			continue
		}
		suites[i].results = make([]result, len(tests))
		for j, t := range c.transcripts {
			if t.hidden {
				hidden = append(hidden, pairing{program: i, test: j})
			} else {
				public = append(public, pairing{program: i, test: j})
			}
		}
	}
	count := c.Progress.Counter(len(public)+len(hidden), "test")
	grade := func(ctx context.Context, pair pairing) error {
		defer count()
		r, err := tests[pair.test].grade(ctx, programs[pair.program])
		if err != nil {
			return err
		}
		s := &suites[pair.program]
		s.results[pair.test] = r
		if int(finished[pair.program].Add(1)) < len(tests) {
			return nil
		}
		s.settle()
		if c.Class != "" {
			s.withholdZero()
		}
		return out.write(pair.program, c.section(*s, pair.program == 0))
	}
	// Every public test ends before a hidden one begins. Otherwise a program could
	// keep a hidden test's input in a file, and print it where its author will see it.
	for _, pairs := range [][]pairing{public, hidden} {
		err := parallel.Each(ctx, c.jobs(), len(pairs), func(ctx context.Context, n int) error {
			return grade(ctx, pairs[n])
		})
		if err != nil {
			return nil, err
		}
	}
	return suites, nil
}
