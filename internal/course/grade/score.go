package grade

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"parlor/internal/course/bench"
	"parlor/internal/text"
)

// A score is what a program did in a trial. It tells nothing of the deals, so a hidden trial shows it too.
type score struct {
	trial   *trial
	name    string // of the figure
	percent bool
	games   int // that the trial asks for

	played int // fewer than games, if the program ran out of time
	fouls  int
	figure float64 // the mean over the games played
}

func (s *score) record(report bench.Report) {
	s.played = report.Games
	s.fouls = len(report.Fouls)
	for _, summary := range report.Results {
		if summary.Name == s.name {
			s.figure = summary.Mean
		}
	}
}

// share returns the part of the trial's points that the score earns. A game that was not played earns nothing.
func (s *score) share() float64 { return min(max(s.trial.reach(s.figure), 0), 1) * s.playedShare() }

// reach is share with no floor or ceiling, which tells apart programs that earn the same.
func (s *score) reach() float64 {
	reach := s.trial.reach(s.figure)
	if s.played < s.games {
		return min(reach, s.share())
	}
	return reach
}

func (s *score) playedShare() float64 { return float64(s.played) / float64(s.games) }

// format words a value of the figure, to one decimal place at most.
func (s *score) format(value float64) string {
	unit := ""
	if s.percent {
		value *= 100
		unit = "%"
	}
	rounded := math.Round(10*value) / 10
	if rounded == 0 {
		return "0" + unit // and never -0
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64) + unit
}

// cell is the figure for a table.
func (s *score) cell() string {
	if s.played == 0 {
		return "-"
	}
	return s.format(s.figure)
}

// text returns the lines that give the figure and its scale, and any fouls.
func (s *score) text() string {
	var lines strings.Builder
	if s.played > 0 {
		fmt.Fprintf(&lines, "%s: %s (%s earns nothing, and %s all)\n",
			s.name, s.cell(), s.format(s.trial.nothing.value), s.format(s.trial.all.value))
	}
	if s.fouls > 0 {
		fmt.Fprintf(&lines, "fouls: %d in %s\n", s.fouls, text.Count(s.played, "game"))
	}
	if s.played < s.games {
		fmt.Fprintf(&lines, "stopped: after %d of %s; the rest earn nothing\n", s.played, text.Count(s.games, "game"))
	}
	return lines.String()
}

// trialEntry is entry for a trial, which may earn a part of its points.
func (r result) trialEntry() string {
	verdict := "PART"
	switch {
	case r.failure == nil:
		verdict = "PASS"
	case r.points() == 0:
		verdict = "FAIL"
	}
	details := wrap(indent(r.trialDetails()), text.LineWidth)
	return fmt.Sprintf("%s %s: %d of %s\n%s", verdict, r.path, r.points(), text.Count(r.maxPoints, "point"), details)
}

func (r result) trialDetails() string {
	details := r.score.text()
	if r.topic != "" {
		details = "topic: " + r.topic + "\n" + details
	}
	f := r.failure
	if f == nil {
		return details
	}
	if f.reason != lowFigure {
		details += fmt.Sprintf("%s: %s\n", f.reason, f.message)
	}
	return details + f.details()
}
