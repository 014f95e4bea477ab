package grade

import (
	"cmp"
	"errors"
	"runtime"
	"slices"
	"strings"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/class"
	"parlor/internal/course/parallel"
)

// DefaultTimeout is how long a graded program may take over one transcript.
const DefaultTimeout = 5 * time.Second

// Options are the flags of a check.
type Options struct {
	Update   bool     // rewrite the tests that differ, from parlor or from the one program
	Programs []string // commands to grade, in place of parlor
	Class    string   // a folder or zip of students' work
	HandIn   string   // one student's folder, archive or file
	Build    string   // a command that runs first, in each student's folder or else in this one
	Policy   child.Policy
	Timeout  time.Duration // 0 means DefaultTimeout
	Jobs     int           // 0 means one for each core
	Progress parallel.Progress

	TotalTime time.Duration // for one program's build and all its tests; 0 means no limit

	Decisions string   // the file in which the teacher settles marks
	Only      []string // the names or IDs of the students to mark; none means all

	IgnoreSpace, IgnoreCase, AnyError bool
	OutOf                             int  // what the points are scaled to; 0 leaves them
	SlipCost                          *int // what each slip costs; nil means 5 % of the points
	Exact                             bool // a slip fails its tests

	ShowHidden                        bool
	JSON                              bool
	JUnit, CSV, Gradescope, Gradebook string // files to write the results to
	Worksheet                         string // the system's own file, for Gradebook to fill in
	Feedback                          string // a folder, for a file to each student
	Keep                              string // a folder, for the sources of each student
}

func (o Options) validate() error {
	perStudent := slices.ContainsFunc(o.Programs, func(p string) bool { return strings.Contains(p, class.Placeholder) })
	switch {
	case o.Update && len(o.Programs) > 1:
		return errors.New("--update takes one --program, your solution")
	case o.Update && o.Class != "":
		return errors.New("--class cannot be used with --update; give your solution as --program")
	case o.HandIn != "" && (o.Class != "" || o.Update):
		return errors.New("--hand-in marks one student's work, so it takes neither --class nor --update")
	case o.work() != "" && len(o.Programs) > 0 && (len(o.Programs) > 1 || !perStudent):
		return errors.New(o.workFlag() + " needs one --program that holds {student}, " +
			"as in --program 'python3 {student}/main.py', or none")
	case o.work() == "" && perStudent:
		return errors.New("{student} needs --class DIR")
	case o.Build != "" && !o.gradesPrograms():
		return errors.New("--build needs --program")
	case o.SlipCost != nil && o.Exact:
		return errors.New("--exact makes a slip fail its tests, so it takes no --slip-cost")
	case o.SlipCost != nil && !o.gradesPrograms():
		return errors.New("--slip-cost needs --program or --class")
	case o.OutOf != 0 && (!o.gradesPrograms() || o.Update):
		return errors.New("--out-of scales marks, so it needs --program, --hand-in or --class, and no --update")
	case o.Gradebook != "" && o.Class == "":
		return errors.New("--gradebook needs --class; for other programs, use --csv")
	case o.TotalTime != 0 && (!o.gradesPrograms() || o.gradesSeveral() || o.Update):
		return errors.New("--total-time is for marking one --program or --hand-in")
	case o.Worksheet != "" && o.Class == "":
		return errors.New("--worksheet needs --class")
	case o.Keep != "" && o.Class == "":
		return errors.New("--keep needs --class")
	case o.Decisions != "" && o.Class == "":
		return errors.New("--decisions needs --class")
	case len(o.Only) > 0 && o.Class == "":
		return errors.New("--only needs --class")
	case o.Feedback != "" && o.Class == "":
		return errors.New("--feedback needs --class")
	case o.Gradescope != "" && o.gradesSeveral():
		return errors.New("--gradescope holds one student's results, so it takes one --program and no --class")
	}
	return nil
}

func (o Options) gradesPrograms() bool { return o.work() != "" || len(o.Programs) > 0 }

func (o Options) gradesSeveral() bool { return o.Class != "" || len(o.Programs) > 1 }

func (o Options) jobs() int { return cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)) }

func (o Options) comparison() comparison {
	return comparison{
		ignoreSpace:  o.IgnoreSpace,
		ignoreCase:   o.IgnoreCase,
		anyError:     o.AnyError,
		optionalEcho: o.gradesPrograms(),
	}
}
