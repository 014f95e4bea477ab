package store

import (
	"os"
	"testing"
	"testing/fstest"
	"time"

	"parlor/internal/game"
)

// sampleResult is a waiting result as format 1 stores it. It is never changed.
const sampleResult = "testdata/result.json"

// withFiles returns ada's store in a folder that holds some files.
func withFiles(t *testing.T, files map[string]string) *Store {
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	s := Open(t.TempDir(), "ada", noEnv)
	t.Cleanup(s.Close)
	if err := os.CopyFS(s.dir, folder); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAWaitingResultCountsOnceAtEveryStepOfItsMerging(t *testing.T) {
	const id = "18f48af95b89c01bc9ba"
	const counted = `,"counted":["` + id + `"]}`
	steps := [][2]string{
		{"results/1.json", contentOf(sampleResult)},
		{"scores-g.json", `{"format":1,"data":{"--size 3":{"best":[{"id":"` + id + `","name":"ada","points":6}],
			"duels":[{"name":"ada","opponent":"bot","won":1}]}}` + counted},
		{"played-ada.json", `{"format":1,"data":{"g":{"played":1,"won":1}}` + counted},
	}
	files := map[string]string{}
	for _, step := range steps {
		files[step[0]] = step[1]
		s := withFiles(t, files)
		again := scored(id, "ada", 6) // as when its journal is resumed
		again.ScoreTable = new("--size 3")
		again.Duels = []Duel{{Name: "ada", Opponent: BotAt(game.TopLevel), Won: 1}}
		s.End(again)
		table := s.Table("g", "--size 3", All)
		isOnce := places(table) == "1 ada 6" && len(table.Duels) == 1 && table.Duels[0].Won == 1
		if !isOnce || s.Tally("g") != (Tally{Played: 1, Won: 1}) || s.Warnings() != nil {
			t.Errorf("after %s the table is %+v, and the tally %v", step[0], table, s.Tally("g"))
		}
	}
}

// Release 1.1.0 was killed after it had counted game 1, and before it had marked a seat as done.
func TestADuelsLastGameIsNotCountedAgain(t *testing.T) {
	s := withFiles(t, map[string]string{"scores-g.json": `{"format":1,"data":{"t":{"duels":[
		{"name":"ada","opponent":"bob","won":1,"last":"1"},{"name":"bob","opponent":"ada","lost":1,"last":"1"}]}}}`})
	for _, id := range []string{"1", "2", "1"} {
		ending := scored(id, "ada", 0)
		ending.Duels = []Duel{{Name: "ada", Opponent: Opponent{Name: "bob", IsPerson: true}, Won: 1}}
		s.End(ending)
	}
	if duels := s.Table("g", "t", All).Duels; len(duels) != 2 || duels[0].Won != 2 {
		t.Errorf("got %+v", duels)
	}
}

func TestAnOldWinAgainstAPersonNamedAsALevelIsNoLevel(t *testing.T) {
	s := withFiles(t, map[string]string{"scores-g.json": `{"format":1,"data":{"t":{"duels":[
		{"name":"ada","opponent":"level 2","won":1},
		{"name":"ada","opponent":"bot","won":1,"lost":3},{"name":"bot","opponent":"ada","lost":1}]}}}`})
	if level := s.HighestBeaten("g", "t"); level != 2 || len(s.Table("g", "t", All).Duels) != 4 {
		t.Errorf("she has beaten %v, in %+v", level, s.Table("g", "t", All).Duels)
	}
}

func TestATimeThatOnlyTheScoresHoldIsFound(t *testing.T) {
	s := withFiles(t, map[string]string{
		"finished/ada/g-1.txt": oldHead + "id 1\nmove a\n",
		"scores-g.json":        `{"format":1,"data":{"t":{"best":[{"id":"1","name":"ada","millis":1060}]}}}`,
	})
	if got := shelfOf(s, All)[0].Game.Elapsed; got != 1060*time.Millisecond {
		t.Errorf("it took %v", got)
	}
}

func TestOldFilesAreMovedAsideWholeAndNoOthers(t *testing.T) {
	for _, content := range []string{`{"format": 1, "da`, `[]`, `{"format": 2, "data": 7}`} {
		s := withFiles(t, map[string]string{"scores-g.json": content, "notes.json": "mine"})
		s.End(scored("a", "ada", 1))
		wantWarning(t, s, "kept but not taken in")
		if contentOf(s.dir+"/imported/scores-g.json") != content || contentOf(s.dir+"/notes.json") != "mine" {
			t.Errorf("%s is lost", content)
		}
	}
}

// Whatever a result's file holds, other results count, and it is kept.
func FuzzResult(f *testing.F) {
	f.Add(contentOf(sampleResult))
	f.Add(`{"format":1,"data":{"id":"1","game":"../g"}}`)
	f.Fuzz(func(t *testing.T, content string) {
		s := withFiles(t, map[string]string{"results/1.json": content})
		s.End(scored(NewID(), "ada", 1))
		if s.Tally("g").Played == 0 || contentOf(s.dir+"/imported/results/1.json") != content {
			t.Error("a result is lost")
		}
	})
}
