package store

import (
	"strconv"
	"strings"
	"testing"

	"parlor/internal/game/save"
)

func TestProgressIsThePlayersOwn(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	defer s.Close()
	for i, played := range []struct {
		name, table string
		points      int
	}{{"ada", "big", 90}, {"ada", "small", 30}, {"ada", "small", 20}, {"bob", "small", 70}} {
		s.End(Ending{
			Saved:      save.Game{Setup: save.Setup{Game: "nim"}, ID: strconv.Itoa(i)},
			Results:    []Result{{Name: played.name, Points: played.points}},
			Duels:      []Duel{{Name: played.name, Opponent: Opponent{Name: "bot", Level: 3}, Won: i / 2}},
			ScoreTable: &played.table,
		})
	}
	if settings, best, _ := s.BestScore("nim"); settings != "small" || best.Points != 30 {
		t.Errorf("the best score is %d in %q, want 30 in the table last played", best.Points, settings)
	}
	if level, settings := s.HighestWin("nim"); level != 3 || settings != "small" {
		t.Errorf("the highest win is level %d in %q", level, settings)
	}
	s.KeepReview(Review{Number: 1, Moves: 9, Mistakes: 2})
	s.KeepReview(Review{Number: 2}) // it had no move to judge
	got := s.Reviews("nim", 10)
	if len(got) != 2 || got[0] != (Review{Number: 3}) || got[1] != (Review{Number: 1, Done: true, Moves: 9, Mistakes: 2}) {
		t.Errorf("the reviews are %+v", got)
	}
	if best, _ := s.Day(save.Today(), false).BestEver("nim"); best != "" || s.Unreadable() != nil {
		t.Errorf("the best daily game is %q: %v", best, s.Unreadable())
	}
}

func TestProgressReadsOnlyThePlayersRows(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	defer s.Close()
	for _, query := range []string{highestWin, bestDaily, latestReviews} {
		if plan := planOf(s, query); strings.Contains(plan, "SCAN") || !strings.Contains(plan, "(name=?") {
			t.Errorf("%s has the plan\n%s", query, plan)
		}
	}
}
