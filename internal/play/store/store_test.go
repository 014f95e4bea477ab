package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

const head = "parlor save 4\ngame g\nseed 1\n"

func noEnv(string) string { return "" }

func begin(s *Store, moves string) *Journal {
	journal := s.NewJournal("g")
	journal.Create(head + moves)
	return journal
}

// resume returns the moves of the latest game, joined by spaces.
func resume(s *Store) (journal *Journal, moves string, err error) {
	journal, err = s.Resume("g", func(game save.Game) error {
		for _, entry := range game.Entries {
			moves += entry.Move + " "
		}
		return nil
	})
	return journal, strings.TrimSpace(moves), err
}

func wantWarning(t *testing.T, s *Store, words string) {
	t.Helper()
	if warnings := s.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], words) {
		t.Errorf("got warnings %q, want one with %q", warnings, words)
	}
}

func TestTheUsualPlace(t *testing.T) {
	env := map[string]string{"HOME": "/h", "XDG_DATA_HOME": "/x", "PARLOR_DATA": "/p"}
	for _, step := range [][2]string{{"PARLOR_DATA", "/p"}, {"XDG_DATA_HOME", "/x/parlor"}, {"HOME", "/h/"}} {
		if got := filepath.ToSlash(DefaultDir(func(name string) string { return env[name] })); !strings.HasPrefix(got, step[1]) {
			t.Errorf("with %v: %s", env, got)
		}
		delete(env, step[0])
	}
}

func TestAHalfWrittenMoveIsDropped(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	begin(s, "move a\nmove tick 1").Close()
	journal, _, _ := resume(s)
	journal.Append("move b\n")
	if _, moves, err := resume(s); moves != "a b" {
		t.Errorf("got %q, %v", moves, err)
	}
}

func TestResumingTakesTheGameOver(t *testing.T) {
	dir := t.TempDir()
	oldStore := Open(dir, "ada", noEnv)
	old := begin(oldStore, "move a\n")
	taker, _, _ := resume(Open(dir, "ada", noEnv))
	old.Append("move stale\n")
	old.Remove()
	if old.NeedsFile() {
		t.Error("the old owner could store its game again")
	}
	taker.Append("move b\n")
	wantWarning(t, oldStore, "resumed elsewhere")
	if _, moves, err := resume(Open(dir, "ada", noEnv)); moves != "a b" || !old.TakenOver() {
		t.Errorf("got %q, %v", moves, err)
	}
}

func TestEachNameKeepsABoundedNumberOfGames(t *testing.T) {
	dir := t.TempDir()
	ada, other := Open(dir, "ada", noEnv), Open(dir, "../Ada", noEnv)
	begin(other, "move other\n").Close()
	live := begin(ada, "move live\n")
	for range 2 * keptUnfinished {
		begin(ada, "move idle\n").Close()
	}
	if got := len(ada.games(ada.own(unfinishedFolder), "g")); got != keptUnfinished+1 {
		t.Errorf("%d games are kept", got)
	}
	if live.Append("move on\n"); !live.Kept() {
		t.Error("a game in play was pruned")
	}
	if _, moves, err := resume(other); moves != "other" {
		t.Errorf("the other name has %q, %v", moves, err)
	}
	filepath.WalkDir(dir, func(path string, entry fs.DirEntry, _ error) error {
		if info, _ := entry.Info(); path != dir && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return nil
	})
}

func TestADamagedGameIsSetAside(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	begin(s, "move a\n").Close()
	begin(s, "rubbish here\n").Close()
	if _, moves, err := resume(s); moves != "a" {
		t.Errorf("got %q, %v", moves, err)
	}
	wantWarning(t, s, ".damaged: line 4")
}

func TestANewerGameIsLeftAlone(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	newer := s.NewJournal("g")
	newer.Create("parlor save 99\n")
	newer.Close()
	if _, _, err := resume(s); !errors.Is(err, save.ErrNewer) {
		t.Errorf("got %v", err)
	}
	for range 2 * keptUnfinished {
		begin(s, "").Close()
	}
	if !exists(newer.path) {
		t.Error("it is gone")
	}
}

func enter(s *Store, id string, points int) {
	s.EnterUnfinished("g", "", Score{ID: id, Points: points}, 0)
}

func TestScoresAreRankedAndReplacedByGame(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	for i, id := range []string{"a", "b", "c", "a"} {
		enter(s, id, []int{1, 5, 5, 9}[i])
	}
	order := ""
	for _, score := range s.Scores("g")[""].Best {
		order += score.ID
	}
	if order != "abc" {
		t.Errorf("the order is %s", order)
	}
}

func TestBadScoresAreNeverOverwritten(t *testing.T) {
	for content, want := range map[string]struct{ warning, place string }{
		`{"format": 1, "da`:        {"set aside", ".damaged"},
		`[]`:                       {"set aside", ".damaged"},
		`{"format": 2, "data": 7}`: {"format 2", ""},
	} {
		s := Open(t.TempDir(), "ada", noEnv)
		path := filepath.Join(s.dir, scoresFile("g"))
		os.WriteFile(path, []byte(content), fileMode)
		s.Scores("g")
		enter(s, "a", 1)
		wantWarning(t, s, want.warning)
		if kept, _ := os.ReadFile(path + want.place); string(kept) != content {
			t.Errorf("%s became %s", content, kept)
		}
	}
}

func TestAnUnusableFolderGivesOneWarning(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	os.WriteFile(file, nil, fileMode)
	for _, dir := range []string{"", filepath.Join(file, "below")} {
		s := Open(dir, "ada", noEnv)
		begin(s, "").Append("move a\n")
		enter(s, "a", 1)
		wantWarning(t, s, "not being kept")
	}
}

func TestAGameWithAHyphenInItsNameIsResumed(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	journal := s.NewJournal("g-2")
	journal.Create(head)
	journal.Close()
	if name, _ := s.Latest(""); name != "g-2" {
		t.Errorf("the latest game is %q", name)
	}
	if _, _, err := resume(s); err != ErrNoGame {
		t.Errorf("g-2 was taken for g: %v", err)
	}
}

func TestANameHoldsFewPlacesAndPushesOutNobodysBest(t *testing.T) {
	var table Table
	for i := range keptScores {
		table.Enter(Score{ID: fmt.Sprint(i), Name: fmt.Sprint("guest", i%95), Points: 1 + i}, 10)
	}
	for i := range 200 {
		table.Enter(Score{ID: fmt.Sprint("x", i), Name: "greedy", Points: 1000 + i}, 10)
	}
	held := map[string]int{}
	for _, score := range table.Best {
		held[score.Name]++
	}
	if len(held) != 96 || held["greedy"] != 5 || table.HighScore("") != 1199 {
		t.Errorf("%d names are left, and greedy has %d places", len(held), held["greedy"])
	}
	table = Table{}
	for i := range 12 {
		table.Enter(Score{ID: fmt.Sprint(i), Name: "ada", Points: 100 - i}, 10)
		if place := table.Place(fmt.Sprint(i)); (place == 0) != (i >= 10) {
			t.Errorf("score %d took place %d", i, place)
		}
	}
}

func TestAFileIsNeverWrittenLargerThanItCanBeRead(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	enter(s, "a", 1)
	enter(s, strings.Repeat("b", textfile.MaxSize), 2)
	if wantWarning(t, s, "too large"); s.Scores("g")[""].HighScore("") != 1 {
		t.Error("the old scores are lost")
	}
}

func TestTidyTakesOnlyWhatKilledProcessesLeft(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	journal, live := begin(s, ""), s.GoLive("g", head)
	strangers := []string{"/.profile", "/notes.txt.lock"}
	litter := []string{
		"/.parlor-3k9x", "/.scores-g.json1234", "/unfinished/ada/.g-1.txt99", "/unfinished/ada/g-1.txt.lock",
		"/live/ada/g-1.txt", "/live/ada/g-1.txt.lock", "/daily/.parlor-3k9x", "/daily/guests/.parlor-3k9x",
	}
	s.makeFolder(guestsDailyFolder)
	for _, name := range slices.Concat(litter, strangers) {
		os.WriteFile(s.dir+name, nil, fileMode)
	}
	s.Tidy()
	for _, name := range litter {
		if exists(s.dir + name) {
			t.Errorf("%s is left", name)
		}
	}
	kept := []string{journal.path, journal.path + ".lock", live.path, s.dir + strangers[0], s.dir + strangers[1]}
	for _, path := range kept {
		if !exists(path) {
			t.Errorf("%s is gone", path)
		}
	}
}
