package grade

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/text"
)

// A standing is how a program did in all its trials together.
type standing struct {
	points int
	reach  float64 // how far its figures went, each weighted by its trial's points
}

func (s suite) standing() standing {
	var sum standing
	for _, r := range s.results {
		if r.score != nil {
			sum.points += r.points()
			sum.reach += r.score.reach() * float64(r.maxPoints)
		}
	}
	return sum
}

func (a standing) beats(b standing) bool {
	return cmp.Or(cmp.Compare(a.points, b.points), cmp.Compare(a.reach, b.reach)) > 0
}

// hasFigures reports whether the program played a game of some trial.
func (s suite) hasFigures() bool {
	return slices.ContainsFunc(s.results, func(r result) bool { return r.score != nil && r.score.played > 0 })
}

// rank gives a place to each program that has figures. Equals share one.
func (r report) rank() {
	rivals := slices.DeleteFunc(slices.Clone(r.suites), func(s suite) bool { return !s.hasFigures() })
	for i, s := range r.suites {
		if !s.hasFigures() {
			continue
		}
		own := s.standing()
		r.suites[i].rank = 1
		for _, other := range rivals {
			if other.standing().beats(own) {
				r.suites[i].rank++
			}
		}
	}
}

// ranking returns a table of the programs' figures, best first, or "" if there are none.
func (c *checker) ranking(r report) string {
	ranked := slices.DeleteFunc(slices.Clone(r.suites), func(s suite) bool { return s.rank == 0 })
	if len(ranked) == 0 {
		return ""
	}
	slices.SortStableFunc(ranked, func(a, b suite) int { return a.rank - b.rank })
	columns := c.rankingColumns()
	header := []string{"Rank", "Program", "Points"}
	for _, i := range columns {
		name := filepath.Base(c.transcripts[i].path)
		header = append(header, text.Escape(strings.TrimSuffix(name, filepath.Ext(name))))
	}
	rows := [][]string{header}
	for _, s := range ranked {
		row := []string{strconv.Itoa(s.rank), s.label(), strconv.Itoa(s.standing().points)}
		for _, i := range columns {
			row = append(row, s.results[i].score.cell())
		}
		rows = append(rows, row)
	}
	return alignColumns(rows) + "\n"
}

// rankingColumns returns the indexes of the hidden trials, which no program can have
// learnt by heart, or of all the trials if none is hidden.
func (c *checker) rankingColumns() []int {
	var all, hidden []int
	for i, t := range c.transcripts {
		if t.trial == nil {
			continue
		}
		all = append(all, i)
		if t.hidden {
			hidden = append(hidden, i)
		}
	}
	if len(hidden) > 0 {
		return hidden
	}
	return all
}
