package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"parlor/internal/testkit/rulestest"
)

// The samples are a day and a secret as format 1 stores them. They are never changed.
const (
	sampleDay    = "testdata/daily.json"
	sampleSecret = "testdata/secret.json"
)

// withGuestsFile returns a store in which a file of the guests' daily games has this content.
func withGuestsFile(t *testing.T, name string, content []byte) (s *Store, path string) {
	s = Open(t.TempDir(), "ada", noEnv)
	s.makeFolder(guestsDailyFolder)
	path = filepath.Join(s.path(guestsDailyFolder), name)
	if err := os.WriteFile(path, content, fileMode); err != nil {
		t.Fatal(err)
	}
	return s, path
}

func TestTheSampleDayOpens(t *testing.T) {
	s, _ := withGuestsFile(t, "2026-12-24.json", rulestest.Must(os.ReadFile(sampleDay)))
	tries := s.Dailies(true).Tries("2026-12-24")
	var names []string
	for _, try := range tries.At("mines") {
		names = append(names, try.Name)
	}
	if !slices.Equal(names, []string{"bob", "ada", "cy", "dee"}) {
		t.Errorf("the table is %q", names)
	}
	if place := tries.Place(*tries.Find("mines", "ada")); place != 2 {
		t.Errorf("ada is number %d", place)
	}
	if streak := s.Dailies(true).Streak("2026-12-25"); streak != 1 {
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
	dailies := Open(t.TempDir(), "ada", noEnv).Dailies(false)
	try := Try{Game: "g", Name: "ada", ID: "1"}
	dailies.Put("2026-12-24", try)
	try.Ended = true
	for _, points := range []int{5, 9} {
		try.Points = points
		dailies.Put("2026-12-24", try)
	}
	if tries := dailies.Tries("2026-12-24"); len(tries) != 1 || tries[0].Points != 5 {
		t.Errorf("the day holds %+v", tries)
	}
}

// Whatever a day's file holds, a try that is called safe can be found, and the file is not lost.
func FuzzDay(f *testing.F) {
	f.Add(rulestest.Must(os.ReadFile(sampleDay)))
	f.Add([]byte(`{"format":1,"data":[{}]}`))
	f.Add([]byte(`{"format":2}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		s, path := withGuestsFile(t, "2026-12-24.json", content)
		safe := s.Dailies(true).Put("2026-12-24", Try{Game: "g", Name: "ada", ID: "1"})
		if safe && s.Dailies(true).Tries("2026-12-24").Find("g", "ada") == nil {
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
