package grade

import "cmp"

// maxPoints is the most that a program can earn.
func (c *checker) maxPoints() int {
	sum := 0
	for _, t := range c.transcripts {
		sum += t.points
	}
	return cmp.Or(c.OutOf, sum)
}

// scale turns the tests' own points into those of --out-of. Slips and the teacher's decisions count in the latter.
func (s suite) scale(points int) int {
	if s.outOf == 0 {
		return points
	}
	all := 0
	for _, r := range s.results {
		all += r.maxPoints
	}
	return earned(float64(points)/float64(max(all, 1)), s.outOf)
}
