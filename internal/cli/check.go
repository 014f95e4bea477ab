package cli

import (
	"context"
	"fmt"
	"math"

	"parlor/internal/course/bench"
	"parlor/internal/course/grade"
	"parlor/internal/game"
	"parlor/rules"
)

const checkExample = `  parlor check hw/public --program ./my-program
  parlor check --class submissions.zip --gradebook marks.csv --feedback back hw
`

// checkFlags are the flags of parlor check.
type checkFlags struct {
	options grade.Options
	confine confineFlags
}

func defineCheck(f *flagSet) runner {
	var c checkFlags
	c.add(f)
	return f.taking(1, math.MaxInt, c.run)
}

func (c *checkFlags) add(f *flagSet) {
	o := &c.options
	program := game.Option{
		Name: "program",
		Arg:  "CMD",
		Help: "grade this program; may be repeated, and may hold {args} or, with --class, {student}",
	}
	only := game.Option{Name: "only", Arg: "NAME", Help: "mark just the student with this name or ID; may be repeated"}
	slipCost := game.Option{
		Name: "slip-cost",
		Arg:  "N",
		Help: "what a slip of wording, letter case, spacing, exit status or end of input costs, once (default 5% of the points)",
	}
	f.toggle(&o.Update, "update", "rewrite the tests' output with what --program, or else parlor, prints now")
	f.value(program, c.addProgram)
	f.text(&o.Class, "class", "PATH", "grade a folder of students, or a zip from Canvas or Moodle; "+
		"without --program, build and run what each handed in")
	f.value(only, c.addOnly)
	f.text(&o.Decisions, "decisions", "FILE", "a CSV that lists the students who have no mark, for you to fill in")
	f.text(&o.HandIn, "hand-in", "PATH", "find, build and mark one folder, archive or file, as --class would")
	f.text(&o.Build, "build", "CMD", "run this first, in each student's folder")
	f.value(slipCost, c.setSlipCost)
	f.toggle(&o.Exact, "exact", "let a slip fail its tests")
	f.value(game.Option{Name: "out-of", Arg: "N", Help: "scale the points to N"}, c.setOutOf)
	f.toggle(&o.ShowHidden, "show-hidden", "show the input and output of hidden tests")
	f.toggle(&o.IgnoreSpace, "ignore-space", "ignore differences of spacing")
	f.toggle(&o.IgnoreCase, "ignore-case", "ignore letter case")
	f.toggle(&o.AnyError, "any-error", "take any wording after Error:")
	f.duration(&o.Timeout, "timeout", grade.DefaultTimeout.String(), "the most that a program may take on a test")
	f.duration(&o.TotalTime, "total-time", "", "fail the tests that have not ended after this long")
	f.jobs(&o.Jobs)
	c.confine.add(f)
	f.text(&o.Gradebook, "gradebook", "FILE", "write the marks for Canvas or Moodle to import")
	f.text(&o.Worksheet, "worksheet", "FILE", "Moodle's worksheet or Canvas's export, for --gradebook to fill in")
	f.text(&o.Feedback, "feedback", "DIR", "write a file for each student")
	f.text(&o.Keep, "keep", "DIR", "write each student's sources, for JPlag or Dolos")
	f.text(&o.JUnit, "junit", "FILE", "write the results as JUnit XML")
	f.text(&o.CSV, "csv", "FILE", "write a row of marks for each student")
	f.text(&o.Gradescope, "gradescope", "FILE", "write one program's results for Gradescope")
	f.toggle(&o.JSON, "json", "print the results as JSON")
}

func (c *checkFlags) addProgram(line string) error {
	c.options.Programs = append(c.options.Programs, line)
	return nil
}

func (c *checkFlags) addOnly(nameOrID string) error {
	c.options.Only = append(c.options.Only, nameOrID)
	return nil
}

func (c *checkFlags) setSlipCost(given string) error {
	points, ok := rules.ParseNumber(given)
	if !ok || points < 0 {
		return fmt.Errorf("%s is not a whole number of points, such as 5", rules.Quote(given))
	}
	c.options.SlipCost = &points
	return nil
}

func (c *checkFlags) setOutOf(given string) error {
	const most = 1_000_000
	points, ok := rules.ParseNumber(given)
	if !ok || points < 1 || points > most {
		return fmt.Errorf("%s is not a whole number of points from 1 to %d", rules.Quote(given), most)
	}
	c.options.OutOf = points
	return nil
}

// parseTrial reads the command line of a trial, whose files lie beside it.
func parseTrial(args []string, dir string) (bench.Config, error) {
	files := &sandbox{dir: dir}
	return parseBench(args, files.Read)
}

func (c *checkFlags) run(e *env, paths []string) error {
	if c.options.Class != "" || c.options.HandIn != "" {
		c.confine.forHandIns()
	}
	policy, err := c.confine.policy(e)
	if err != nil {
		return err
	}
	c.options.Policy = policy
	parlor := grade.Parlor{Run: runReplay, Inspect: inspect, Bench: parseTrial}
	bar := e.newBar()
	c.options.Progress = bar.count
	return e.interruptibly(func(ctx context.Context) error {
		defer bar.erase()
		passed, err := grade.Run(ctx, paths, c.options, parlor, barWriter{bar, e.stdout}, barWriter{bar, e.stderr})
		if err == nil && !passed {
			return exitError{status: statusFailed}
		}
		return err
	})
}
