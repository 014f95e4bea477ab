package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// sampleResult is a result as format 1 stores it. It is never changed.
const sampleResult = "testdata/result.json"

var win = Result{
	ID:         "18f48af95b89c01bc9ba",
	Game:       "g",
	Name:       "ada",
	Won:        true,
	ScoreTable: "--size 3",
	Score:      Score{ID: "18f48af95b89c01bc9ba", Name: "ada", Date: "2026-12-26", Points: 6},
	Duels:      []Duel{{Name: "ada", Opponent: "bot", Date: "2026-12-26", Won: 1}},
}

func wantOneWin(t *testing.T, s *Store) {
	t.Helper()
	want := Scores{win.ScoreTable: {Best: []Score{win.Score}, Duels: win.Duels}}
	if diff := cmp.Diff(want, s.Scores("g")); diff != "" {
		t.Error(diff)
	}
	if tally := s.Tallies()["g"]; tally != (Tally{Played: 1, Won: 1}) {
		t.Errorf("the tally is %+v", tally)
	}
}

// withWaiting returns a store in which a result's file has this content.
func withWaiting(t *testing.T, content []byte) (s *Store, path string) {
	s = Open(t.TempDir(), "ada", noEnv)
	s.makeFolder(resultsFolder)
	path = filepath.Join(s.path(resultsFolder), "1.json")
	if err := os.WriteFile(path, content, fileMode); err != nil {
		t.Fatal(err)
	}
	return s, path
}

func readSample(tb testing.TB) []byte {
	content, err := os.ReadFile(sampleResult)
	if err != nil {
		tb.Fatal(err)
	}
	return content
}

func TestAResultCountsOnceAtEveryStepOfItsMerging(t *testing.T) {
	s, path := withWaiting(t, readSample(t))
	wantOneWin(t, s)

	// A kill comes after the scores are written, and before the tally is.
	rewrite(s, scoresFile("g"), func(file *jsonFile[Scores]) bool { return file.countOnce(win.ID, win.addToScores) })
	wantOneWin(t, s)

	// Another comes before the result's own file is removed.
	s.merge(win)
	wantOneWin(t, s)

	s.Record(win)
	wantOneWin(t, s)
	if exists(path) || len(s.Warnings()) > 0 {
		t.Error("the result is still waiting, or there was a warning")
	}
}

func TestAResultCountsWhileTheLockIsHeld(t *testing.T) {
	dir := t.TempDir()
	unlock, err := Open(dir, "bob", noEnv).lock(topFolder)
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()
	s := Open(dir, "ada", noEnv)
	s.lockTimeout = 50 * time.Millisecond
	for range 3 {
		if !s.Record(win) {
			t.Fatal(s.Warnings())
		}
	}
	wantOneWin(t, s)
}

// Whatever a result's file holds, other results count, and it is either taken in or kept.
func FuzzResult(f *testing.F) {
	f.Add(readSample(f))
	f.Add([]byte(`{"format":1,"data":{"id":"1","game":"../g"}}`))
	f.Add([]byte(`{"format":2}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		s, path := withWaiting(t, content)
		s.Record(Result{ID: NewID(), Game: "other", Name: "ada"})
		if s.Tallies()["other"].Played == 0 {
			t.Error("the other result is lost")
		}
		if len(s.Warnings()) > 0 && !exists(path) && !exists(path+".damaged") {
			t.Error("a file that could not be used is gone")
		}
	})
}
