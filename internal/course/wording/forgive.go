package wording

import (
	"maps"
	"slices"

	"parlor/internal/lists"
)

// A habit is an edit, with the evidence for it.
type habit struct {
	use       // the first
	tests set // that it helps to explain to their end
	times int
	slip  int // its number, once it is forgiven
}

// forgivable returns the edits that hide no wrong answer.
func (v vocabulary) forgivable(tests []test) (forgiven []habit) {
	habits, printed := v.habitsOf(tests)
	habits = lists.Filter(slices.Values(habits), func(h habit) bool { return h.isSteady(habits, printed) })
	habits = lists.Filter(slices.Values(habits), func(h habit) bool { return !v.isAmbiguous(h, habits) })
	for number, alike := range commonest(habits, len(tests)) {
		for _, h := range alike {
			h.slip = number
			forgiven = append(forgiven, h)
		}
	}
	return forgiven
}

// editsIn returns the edits that apply to a test. A line may be left out only where it never varies.
func (v vocabulary) editsIn(test int, forgiven []habit) (edits []edit) {
	isInTest := func(flat string) bool { return v.testsOf[flat][test] }
	for _, h := range forgiven {
		if !h.isOmission() || !slices.ContainsFunc(v.variantsOf(newLine(Line{Text: h.expected})), isInTest) {
			edits = append(edits, h.edit)
		}
	}
	return edits
}

// habitsOf also returns the lines that were ever printed as expected, flat and by their shapes.
func (v vocabulary) habitsOf(tests []test) (habits []habit, printed map[string]bool) {
	printed = map[string]bool{}
	index := map[edit]int{}
	for i, t := range tests {
		r := reading{printed: t.want}
		if !t.right {
			r = v.explain(t)
		}
		for _, l := range r.printed {
			printed[l.flat], printed[l.shape] = true, true
		}
		if t.right || !r.isFinished() || r.leavesOutMost() {
			continue
		}
		for _, u := range r.uses {
			if _, seen := index[u.edit]; !seen {
				index[u.edit] = len(habits)
				habits = append(habits, habit{use: u, tests: set{}})
			}
			habits[index[u.edit]].tests[i] = true
			habits[index[u.edit]].times++
		}
	}
	return habits, printed
}

// leavesOutMost reports whether too little was printed for the rest to be a matter of form.
func (r *reading) leavesOutMost() bool {
	leftOut := lists.Filter(slices.Values(r.uses), use.isOmission)
	return 2*len(leftOut) > len(r.want)
}

// isSteady reports whether this is how the program prints a line. If it mostly prints it
// otherwise, or ever as expected, then here it meant something else.
func (h habit) isSteady(all []habit, printed map[string]bool) bool {
	if h.isAddition() || h.isPunctuation() {
		return true
	}
	return !printed[h.from] && !slices.ContainsFunc(all, func(other habit) bool {
		return other.from == h.from && other.edit != h.edit && other.times >= h.times
	})
}

func (u use) isPunctuation() bool {
	return !u.isAddition() && !u.isOmission() && onlyPunctuationDiffers(u.expected, u.actual)
}

// isAmbiguous reports whether an edit makes two expected lines the same.
func (v vocabulary) isAmbiguous(h habit, all []habit) bool {
	if h.isPunctuation() && v.takesForAnother(h.expected, h.actual) {
		return true
	}
	return slices.ContainsFunc(all, func(other habit) bool {
		if other.to != h.to || other.from == h.from || other.isAddition() {
			return false
		}
		// A prompt in the place of a message is a game that went on. That is no fault of the prompt.
		if v.isPrompt(h.from) && !v.isPrompt(other.from) {
			return false
		}
		// Two lines that are left out are confused if either may come without the other.
		own, others := v.testsOf[h.from], v.testsOf[other.from]
		return !h.isOmission() || !own.contains(others) && !others.contains(own)
	})
}

// commonest groups the habits that are one change, and returns the MostEdits groups that are in the most tests.
//
// Text counts as fixed once two tests show it: in one alone, it may be that test's answer.
func commonest(habits []habit, allTests int) [][]habit {
	type group struct {
		habits []habit
		tests  set
	}
	var groups []*group
	byChange := map[change]*group{}
	for _, h := range habits {
		g := byChange[h.change()]
		if g == nil {
			g = &group{tests: set{}}
			byChange[h.change()] = g
			groups = append(groups, g)
		}
		g.habits = append(g.habits, h)
		maps.Copy(g.tests, h.tests)
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return len(b.tests) - len(a.tests) })
	var chosen [][]habit
	for _, g := range groups {
		first := g.habits[0]
		isFixed := len(g.tests) > 1 || first.isPunctuation() || allTests == 1 && first.isAddition() && isProse(first.actual)
		if isFixed && len(chosen) < MostEdits {
			chosen = append(chosen, g.habits)
		}
	}
	return chosen
}
