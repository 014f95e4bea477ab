package grade

import (
	"cmp"

	"parlor/internal/course/class"
)

// work is the path of what was handed in, by a class or by one student, or "".
func (o Options) work() string { return cmp.Or(o.Class, o.HandIn) }

func (o Options) workFlag() string {
	if o.HandIn != "" {
		return "--hand-in"
	}
	return "--class"
}

func (o Options) openWork(recipe class.Recipe) (*class.Class, error) {
	if o.HandIn != "" {
		return class.OpenHandIn(o.HandIn, recipe)
	}
	return class.Open(o.Class, recipe)
}

// failIfUnclear gives 0 to a lone hand-in that has no program to run, since no teacher is there to look at it.
func (p *program) failIfUnclear() {
	if p.unmarked != "" {
		p.unfit = &failure{reason: notStarted, message: p.unmarked, beforeTests: true}
		p.unmarked = ""
	}
}

// handInText is the report on a lone hand-in. It begins with how that was built, for its author to check.
func (s suite) handInText() string {
	opening := s.handIn.text()
	if s.chosen != "" {
		opening = s.chosen + "\n" + opening
	}
	return wrapToPage(opening) + s.fullText()
}
