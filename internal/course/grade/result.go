package grade

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"parlor/internal/course/class"
	"parlor/internal/course/decisions"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/text"
)

// A report is the results of every program.
type report struct {
	suites []suite
	system class.System // that the class was downloaded from
}

// A suite is one program's results, a result for each transcript.
type suite struct {
	name     string // not yet safe to show
	results  []result
	slipCost *int // as in Options
	outOf    int  // as in Options
	rank     int  // among the programs, by their trials; 0 if it has no figure
	handIn
}

// A handIn is what is known of a student's work before any test. Its text is safe to show.
type handIn struct {
	student class.Student
	chosen  string   // how it was built and run, if parlor chose
	notes   []string // what was unpacked, renamed or left out
	digest  string   // of its sources, as in class.Sources

	unmarked  string // why it has no mark, whatever its results are; it may have none
	wasTested bool   // and has no mark since it earned nothing
	decision  decisions.Decision
}

// A result is what came of one test.
type result struct {
	path, topic string // safe to show
	maxPoints   int
	hidden      bool
	endsGame    bool // its last line is no prompt, so a program need not meet the end of its input
	updated     bool
	elapsed     time.Duration

	score        *score   // of a trial
	failure      *failure // nil for a pass
	slips        []slip   // set if nothing else was wrong
	beneathSlips *failure // of a failure that slips do not explain: what is wrong apart from any
	printout     printout // until the suite is settled
}

func newResult(t transcript) result {
	return result{path: text.Escape(t.path), topic: text.Escape(t.topic), maxPoints: t.points, hidden: t.hidden}
}

func (r result) points() int {
	if r.score != nil {
		return earned(r.score.share(), r.maxPoints)
	}
	if r.failure != nil {
		return 0
	}
	return r.maxPoints
}

func (r result) slipOf(id slipID) (slip, bool) {
	i := slices.IndexFunc(r.slips, func(s slip) bool { return s.slipID == id })
	if i < 0 {
		return slip{}, false
	}
	return r.slips[i], true
}

// withoutSecrets takes away what a hidden test must not tell, so that no form of report can show it.
func (r result) withoutSecrets() result {
	if !r.hidden {
		return r
	}
	r.failure = r.failure.verdict()
	r.beneathSlips = nil
	kinds := make([]slip, len(r.slips))
	for i, s := range r.slips {
		kinds[i] = slip{slipID: s.slipID}
	}
	r.slips = kinds
	return r
}

func (s suite) withoutSecrets() suite {
	s.results = slices.Clone(s.results)
	for i, r := range s.results {
		s.results[i] = r.withoutSecrets()
	}
	return s
}

// label is the name, safe to show.
func (s suite) label() string { return spreadsheet.Printable(s.name) }

// settle is called once all the results are in. It passes the tests that only
// slips failed, if slips have a cost of their own. In the other failures it looks
// past the slips, which the report tells of once.
func (s *suite) settle() {
	s.mendWording()
	if s.alwaysCrashes() {
		for i := range s.results {
			s.results[i].slips = nil
		}
	}
	kinds := map[slipKind]bool{}
	for _, charge := range s.charges() {
		kinds[charge.kind] = true
	}
	endingIsCharged := s.slipCost != nil && (kinds[endOfInput] || kinds[exitStatus])
	for i := range s.results {
		r := &s.results[i]
		if len(r.slips) > 0 && s.slipCost != nil {
			r.failure = nil
		} else if r.beneathSlips != nil && len(kinds) > 0 {
			r.lookPastSlips(endingIsCharged)
		}
	}
}

// lookPastSlips makes a failure tell of what is wrong apart from any slip.
func (r *result) lookPastSlips(endingIsCharged bool) {
	endedBadly := r.failure.reason != wrongOutput
	if endedBadly && !endingIsCharged {
		// How the program ended is still a reason to fail it, so only the account of its output changes.
		r.failure.mismatch = r.beneathSlips.mismatch
		r.failure.cause = r.beneathSlips.cause
		return
	}
	r.failure = r.beneathSlips
}

// alwaysCrashes reports whether one crash ends every test, even one whose output is right
// and whose input does not run out. Its cause is then not the end of the input.
func (s suite) alwaysCrashes() bool {
	withInputLeft := false
	for _, r := range s.results {
		if r.failure == nil || r.failure.reason != crash || r.failure.cause != s.results[0].failure.cause {
			return false
		}
		if _, chosen := r.slipOf(slipID{kind: exitStatus}); chosen {
			return false
		}
		withInputLeft = withInputLeft || len(r.slips) == 0 && r.beneathSlips == nil && r.endsGame
	}
	return withInputLeft
}

// A charge is what one slip did to a program's mark.
type charge struct {
	slipID
	tests int
	cost  int // 0 under --exact, as the tests then fail
}

// charges returns the slips that the program made. They never cost more
// than the tests that they are in, so that forgiving them lowers no mark.
func (s suite) charges() []charge {
	withSlips, without := 0, 0
	for _, r := range s.results {
		if len(r.slips) > 0 {
			withSlips += r.maxPoints
		} else {
			without += r.points()
		}
	}
	uncharged := s.scale(without+withSlips) - s.scale(without)
	var charges []charge
	for _, id := range allSlips() {
		c := charge{slipID: id}
		atStake := 0
		for _, r := range s.results {
			if _, ok := r.slipOf(id); ok {
				c.tests++
				atStake += r.maxPoints
			}
		}
		if s.slipCost != nil {
			c.cost = min(*s.slipCost, s.scale(atStake), uncharged)
			uncharged -= c.cost
		}
		if c.tests > 0 {
			charges = append(charges, c)
		}
	}
	return charges
}

// A tally adds up results.
type tally struct {
	passed, failed, updated int
	partly                  int // of the failed: the trials that earned some of their points
	points, maxPoints       int // the points are less the cost of slips, and as the teacher has decided
	slipCost                int
	elapsed                 time.Duration
}

// percent rounds down, so that 100 means every point.
func (t tally) percent() int { return 100 * t.points / max(t.maxPoints, 1) }

// tallyOf gives the mark of a suite, unless it is unmarked.
func tallyOf(suites ...suite) tally {
	var t tally
	for _, s := range suites {
		earned, most := 0, 0
		for _, r := range s.results {
			earned += r.points()
			most += r.maxPoints
			t.elapsed += r.elapsed
			if r.failure != nil && r.points() > 0 {
				t.partly++
			}
			switch {
			case r.failure != nil:
				t.failed++
			case r.updated:
				t.updated++
			default:
				t.passed++
			}
		}
		earned = s.scale(earned)
		t.maxPoints += s.scale(most)
		for _, c := range s.charges() {
			t.slipCost += c.cost
			earned -= c.cost
		}
		t.points += s.decision.Mark(earned)
	}
	return t
}

// flawless reports whether everybody has a mark, and lost nothing.
func (r report) flawless() bool {
	total := tallyOf(r.suites...)
	unmarked := slices.ContainsFunc(r.suites, func(s suite) bool { return s.unmarked != "" })
	return total.failed == 0 && total.points >= total.maxPoints && !unmarked
}

// reasons counts the suite's failures, as in "2 crash, 1 timeout", and names the slips that were charged.
func (s suite) reasons() string {
	if s.unmarked != "" {
		return "look at this one"
	}
	counts := map[reason]int{}
	for _, r := range s.results {
		if r.failure != nil {
			counts[r.failure.reason]++
		}
	}
	var list []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		list = append(list, fmt.Sprintf("%d %s", counts[reason], reason))
	}
	if s.slipCost != nil {
		for _, c := range s.charges() {
			list = append(list, string(c.kind)+" slip")
		}
	}
	return cmp.Or(strings.Join(slices.Compact(list), ", "), "none")
}
