package progress

import (
	"strings"
	"testing"

	"parlor/internal/games"
	"parlor/internal/play/puzzle"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

func TestATrendComparesTheLaterHalfWithTheEarlier(t *testing.T) {
	for _, test := range []struct {
		latestFirst []int
		want        *Trend
	}{
		{[]int{0, 0, 9}, nil},
		{[]int{1, 2, 4, 4}, &Trend{Games: 2, Before: 4, Lately: 1.5, Direction: Falling}},
		{[]int{3, 3, 1, 1, 99}, &Trend{Games: 2, Before: 1, Lately: 3, Direction: Rising}},
		{[]int{9, 9, 10, 10}, &Trend{Games: 2, Before: 10, Lately: 9, Direction: Steady}},
		{[]int{0, 0, 0, 0}, &Trend{Games: 2, Direction: Steady}},
	} {
		reviews := []store.Review{{Done: false}}
		for _, mistakes := range test.latestFirst {
			reviews = append(reviews, store.Review{Done: true, Mistakes: mistakes})
		}
		got := trendOf(reviews)
		if (got == nil) != (test.want == nil) || got != nil && *got != *test.want {
			t.Errorf("%v gives %+v, want %+v", test.latestFirst, got, test.want)
		}
	}
}

func TestTheFullestReportFitsOneScreen(t *testing.T) {
	report := Report{Streak: 1000, isPartial: true}
	for _, kind := range games.All {
		g := Game{Kind: kind, Played: 20_000, Won: 19_000, Mistakes: &Trend{Before: 25, Lately: 12, Direction: Falling}}
		if kind.HasLevels() {
			g.Beaten = &Beaten{Level: 6}
		} else {
			g.Best = &Best{Points: 1_000_000, Settings: "--size 30x16 --mines 99 --no-guess"}
		}
		if kind.Daily != nil {
			g.BestDaily = "cleared with 120 moves in 12:00"
		}
		if kind.Puzzles != nil {
			g.Puzzles = &puzzle.Standing{Level: 4, Solved: 9999, Due: 10}
		}
		report.Games = append(report.Games, g)
	}
	lines := text.WrapAll(report.Text(), 80)
	for _, line := range lines {
		if len(line) >= 80 || len(lines) >= 24 {
			t.Fatalf("it does not fit:\n%s", strings.Join(lines, "\n"))
		}
	}
}
