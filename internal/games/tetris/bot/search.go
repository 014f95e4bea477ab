package bot

import (
	"math"
	"slices"

	"parlor/rules"
	"parlor/rules/tetris"
)

const (
	// So many landings of the falling piece, and of the next, are searched further.
	beam, nextBeam = 8, 3
	// A landing that looks more than a margin worse than the best is not. The margin
	// grows with each row above safeHeight, since a way down often looks bad at first.
	leastMargin, marginPerRow = 300, 200
	// From cautiousHeight on, the search saves no time by margins or by avoiding holes.
	cautiousHeight = 12
	// mostDrops is the number of ways to drop a T, J or L, which have the most.
	mostDrops = 34
)

// A player has an evaluator for each height of the stack from safeHeight to dangerHeight.
type player [fullPressure + 1]*evaluator

func newPlayer(s *weightTable) (p player) {
	for pressure := range p {
		p[pressure] = newEvaluator(s.at(pressure))
	}
	return p
}

func (p player) evaluatorFor(s *stack) *evaluator {
	return p[min(max(s.top()-safeHeight, 0), fullPressure)]
}

// choose returns the best landing for the falling piece, and the buttons for it.
func (p player) choose(v *tetris.View) (spot, rules.Presses) {
	s := stackOf(&v.Field)
	j := p.evaluatorFor(&s)
	spots := make([]spot, 0, mostDrops)
	if inTheOpen(&s, v.Piece) {
		to := j.best(&s, s.drops(v.Piece.Shape, false, spots), v.Next)
		return to, steerInTheOpen(v, to)
	}
	m := explore(v, &s)
	to := j.best(&s, m.landings(&s, spots), v.Next)
	return to, m.steer(&s, to)
}

// best returns the landing that promises most once two more pieces are placed.
func (j *evaluator) best(s *stack, landings []spot, next tetris.Shape) spot {
	list := j.shortlist(s, landings, beam, margin(s))
	switch len(list) {
	case 0:
		return landings[0] // every one ends the game
	case 1:
		return list[0].spot
	}
	best := option{worth: math.MinInt}
	for _, o := range list {
		after := *s
		worth := j.move(o.spot, after.attach(o.spot))
		if worth += j.meanWorth(&after, next); worth > best.worth {
			best = option{o.spot, worth}
		}
	}
	return best.spot
}

// meanWorth returns the worth of placing the next piece and the one after it, as the
// mean over that one's shapes. It will be in sight when the next piece falls, so each
// shape gets the landing of the next piece that suits it best.
func (j *evaluator) meanWorth(s *stack, next tetris.Shape) int {
	if !s.fits(spotOf(next.Spawned())) {
		return lost
	}
	best := [...]int{lost, lost, lost, lost, lost, lost, lost}
	landings := s.drops(next, false, make([]spot, 0, mostDrops))
	for _, o := range j.shortlist(s, landings, nextBeam, margin(s)/2) {
		after := *s
		worth := j.move(o.spot, after.attach(o.spot))
		for i := range best {
			best[i] = max(best[i], worth+j.dropWorth(&after, tetris.I+tetris.Shape(i)))
		}
	}
	total := 0
	for _, worth := range best {
		total += worth
	}
	return total / len(best)
}

// margin returns how far behind the best a landing on a stack may look and still be tried.
func margin(s *stack) int {
	if s.top() >= cautiousHeight {
		return math.MaxInt32
	}
	return leastMargin + marginPerRow*max(s.top()-safeHeight, 0)
}

// An option is a landing and its worth.
type option struct {
	spot  spot
	worth int
}

// shortlist returns up to so many landings that look best on their own, the best
// first. It leaves out those that end the game or fall short by more than the margin.
func (j *evaluator) shortlist(s *stack, landings []spot, most, margin int) []option {
	list := make([]option, 0, most+1)
	for _, at := range landings {
		o := option{at, j.placing(*s, at)}
		if o.worth == lost {
			continue
		}
		list = append(list, o)
		for i := len(list) - 1; i > 0 && list[i-1].worth < o.worth; i-- {
			list[i], list[i-1] = list[i-1], o
		}
		list = list[:min(len(list), most)]
	}
	return slices.DeleteFunc(list, func(o option) bool { return list[0].worth-o.worth > margin })
}

// dropWorth returns the worth of the best place for a piece that has yet to spawn. On
// a low stack, it saves time by covering a hole only when it must.
func (j *evaluator) dropWorth(s *stack, shape tetris.Shape) int {
	cautious := s.top() >= cautiousHeight
	if cautious && !s.fits(spotOf(shape.Spawned())) {
		return lost
	}
	drops := s.drops(shape, !cautious, make([]spot, 0, mostDrops))
	if len(drops) == 0 {
		drops = s.drops(shape, false, drops)
	}
	best := lost
	for _, at := range drops {
		best = max(best, j.placing(*s, at))
	}
	return best
}
