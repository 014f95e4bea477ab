package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"parlor/internal/game/save"
	"parlor/internal/lists"
	"parlor/internal/testkit/rulestest"
)

// The samples are a day and a secret as format 1 stores them. They are never changed.
const (
	sampleDay    = "testdata/daily.json"
	sampleSecret = "testdata/secret.json"
)

// withGuestsFile returns a store in which a file of the guests' daily games has this content.
func withGuestsFile(t *testing.T, name string, content []byte) (s *Store, path string) {
	dir, _ := withFile(t, "daily/guests/"+name, string(content))
	return Open(dir, "ada", noEnv), filepath.Join(dir, "imported/daily/guests", name)
}

func TestTheSampleDayOpens(t *testing.T) {
	s, _ := withGuestsFile(t, "2026-12-24.json", rulestest.Must(os.ReadFile(sampleDay)))
	table := s.Day("2026-12-24", true).Table("mines", All)
	names := lists.Map(table.Tries, func(try Try) string { return try.Name })
	if !slices.Equal(names, []string{"bob", "ada", "cy", "dee"}) {
		t.Errorf("the table is %q", names)
	}
	if table.Own.Place != 2 {
		t.Errorf("ada is number %d", table.Own.Place)
	}
	if streak := s.Day("2026-12-25", true).Streak(); streak != 1 {
		t.Errorf("her streak is %d", streak)
	}
}

func TestTheSampleSecretOpens(t *testing.T) {
	s, _ := withGuestsFile(t, "secret.json", rulestest.Must(os.ReadFile(sampleSecret)))
	want := Secret{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	if secret, err := s.Secret(); secret != want {
		t.Errorf("got %v, %v", secret, err)
	}
}

func TestOnlyTheFirstEndingOfATryIsKept(t *testing.T) {
	day := Open(t.TempDir(), "ada", noEnv).Day("2026-12-24", false)
	try := Try{Day: day, Game: "g", Name: "ada", ID: "1"}
	day.Begin(try)
	for _, points := range []int{5, 9} {
		try.Points = points
		day.Abandon(try)
	}
	if tries := day.Table("g", All).Tries; len(tries) != 1 || tries[0].Points != 5 {
		t.Errorf("the day holds %+v", tries)
	}
}

func TestAShortDayHasTheTopTenAndYourOwnPlace(t *testing.T) {
	s := Open(t.TempDir(), "p3", noEnv)
	day := s.Day("2026-12-24", false)
	s.write(func(t *tx) {
		for i := range 30 {
			putTry(t, Try{Day: day, Game: "g", Name: fmt.Sprint("p", i), Ended: i > 0, Points: i / 2})
		}
	})
	table := day.Table("g", Short)
	places := lists.Map(table.Tries, func(try Try) int { return try.Place })
	if !slices.Equal(places, []int{1, 1, 3, 3, 5, 5, 7, 7, 9, 9, 27}) || table.Count != 30 || table.Ranked != 29 {
		t.Errorf("the places are %v, in %+v", places, table)
	}
}

func TestDamageToTodayLeavesNoWayIntoItsTable(t *testing.T) {
	today := string(save.Today()) + ".json"
	day := string(rulestest.Must(os.ReadFile(sampleDay)))
	secret := string(rulestest.Must(os.ReadFile(sampleSecret)))
	for name, test := range map[string]struct {
		day, secret string
		isLost      bool
	}{
		"none":   {day, secret, false},
		"day":    {day[:len(day)/2], secret, true},
		"secret": {day, secret[:len(secret)/2], true},
	} {
		dir, path := withFile(t, "daily/guests/"+today, test.day)
		os.WriteFile(filepath.Join(filepath.Dir(path), "secret.json"), []byte(test.secret), fileMode)
		s := Open(dir, "new", noEnv)
		guests := s.Day(save.Today(), true)
		isBegun := guests.Begin(Try{Day: guests, Game: "g", Name: "new", ID: "1"})
		if guests.IsLost() != test.isLost || isBegun == test.isLost || s.Day(save.Today(), false).IsLost() {
			t.Errorf("damage to %s: lost %t, begun %t", name, guests.IsLost(), isBegun)
		}
	}
}

// Whatever a day's file holds, a try that is called safe can be found, and the file is not lost.
func FuzzDay(f *testing.F) {
	f.Add(rulestest.Must(os.ReadFile(sampleDay)))
	f.Add([]byte(`{"format":1,"data":[{}]}`))
	f.Add([]byte(`{"format":2}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		s, path := withGuestsFile(t, "2026-12-24.json", content)
		day := s.Day("2026-12-24", true)
		safe := day.Begin(Try{Day: day, Game: "g", Name: "ada", ID: "1"})
		if safe && day.Try("g") == nil {
			t.Error("the try is lost")
		}
		if !exists(path) {
			t.Error("the file is gone")
		}
	})
}

// Whatever the secret's file holds, every guest is given the same secret or none.
func FuzzSecret(f *testing.F) {
	f.Add(rulestest.Must(os.ReadFile(sampleSecret)))
	f.Add([]byte(`{"format":1,"data":"00"}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		s, _ := withGuestsFile(t, "secret.json", content)
		first, _ := s.Secret()
		second, _ := s.Secret()
		if first != second {
			t.Errorf("got %v and then %v", first, second)
		}
	})
}
