package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game/save"
	"parlor/internal/lists"
)

// scored returns the ending of a ranked game of points.
func scored(id, name string, points int) Ending {
	saved := save.Game{Setup: save.Setup{Game: "g"}, ID: id}
	return Ending{Saved: saved, ScoreTable: new("t"), Results: []Result{{Name: name, Points: points}}}
}

// places returns a table as "1 ada 9, 2 bob 5".
func places(table Table) string {
	describe := func(s Score) string { return fmt.Sprint(s.Place, " ", s.Name, " ", s.Points) }
	return strings.Join(lists.Map(table.Scores, describe), ", ")
}

func TestARecordIsReplacedAndThenBecomesTheResult(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	s.EnterRecord(Record{ID: "a", Game: "g", ScoreTable: "t", Points: 1}, true)
	s.End(scored("b", "bob", 5))
	s.EnterRecord(Record{ID: "a", Game: "g", ScoreTable: "t", Points: 5}, false)
	if got := places(s.Table("g", "t", All)); got != "1 bob 5, 2 ada 5" || s.Tally("g").Played != 0 {
		t.Errorf("the table is %s, and the tally %v", got, s.Tally("g"))
	}
	s.End(scored("a", "ada", 9))
	s.End(scored("a", "ada", 12))
	s.EnterRecord(Record{ID: "a", Game: "g", ScoreTable: "t", Points: 20}, true)
	s.WithdrawRecord("a")
	if got := places(s.Table("g", "t", All)); got != "1 ada 9, 2 bob 5" || s.Tally("g").Played != 1 {
		t.Errorf("the table is %s, and the tally %v", got, s.Tally("g"))
	}
}

func TestAGuestHoldsFewPlacesButEveryGameCounts(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	s.End(scored("b", "bob", 1))
	for i := range 12 {
		ending := scored(fmt.Sprint(i), "ada", 100-i)
		ending.MostPlaces = 10
		s.End(ending)
		if place := s.Place(fmt.Sprint(i)); (place == 0) != (i >= 10) {
			t.Errorf("score %d took place %d", i, place)
		}
	}
	if got := places(s.Table("g", "t", All)); !strings.HasSuffix(got, "10 ada 91, 11 bob 1") || s.Tally("g").Played != 12 {
		t.Errorf("the table is %s, and the tally %v", got, s.Tally("g"))
	}
}

func TestAShortTableHasTheTopTenAndYourOwnPlace(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	s.write(func(t *tx) {
		table := addScoreTable(t, "g", "t")
		for i := range 200 {
			resultRow{id: fmt.Sprint(i), name: "bob", game: "g", ended: true, table: &table, points: 1000 - i}.put(t)
		}
	})
	s.End(scored("a", "ada", 851))
	s.End(scored("b", "ada", 3))
	short := s.Table("g", "t", Short)
	if got := places(short); !strings.HasSuffix(got, "10 bob 991, 151 ada 851") || !short.HasMore {
		t.Errorf("the table is %s", got)
	}
	if all := s.Table("g", "t", All); len(all.Scores) != 202 || all.HasMore {
		t.Errorf("%d scores are kept", len(all.Scores))
	}
}

func TestPracticeMakesWayFirstAndTheDailyTryNever(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	begin(s, "id try\n").Close()
	day := s.Day(save.Today(), true)
	day.Begin(Try{Day: day, Game: "g", Name: "ada", ID: "try"})
	s.End(scored("old", "ada", 1))
	begin(s, "id idle\n").Close()
	practice := scored("practice", "ada", 1)
	practice.Saved.WhyUnranked = save.TriedBefore
	s.End(practice)
	live := begin(s, "id live\n")
	defer live.Close()

	for _, step := range []struct {
		games int
		want  []int
	}{{6, nil}, {5, []int{4}}, {4, []int{2}}, {1, []int{3}}} {
		dropped := s.MakeRoom(Quota{Games: step.games, Bytes: 1 << 20})
		if got := lists.Map(dropped, func(d Dropped) int { return d.Number }); !slices.Equal(got, step.want) {
			t.Errorf("with room for %d, %v made way", step.games, got)
		}
	}
	if left := shelfOf(s, All); len(left) != 2 || s.Tally("g").Played != 2 {
		t.Errorf("%+v are left, and the tally is %v", left, s.Tally("g"))
	}
}
