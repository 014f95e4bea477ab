package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/game/save"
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
	accept := func(save.Game) error { return nil }
	restore := func(game save.Game, _ time.Duration) (string, error) {
		for _, entry := range game.Entries {
			moves += entry.Move + " "
		}
		return "", nil
	}
	journal, err = s.Resume("g", Resumer{Check: accept, Restore: restore})
	return journal, strings.TrimSpace(moves), err
}

func shelfOf(s *Store, extent Extent) []Listing {
	listings, _ := s.Shelf(extent)
	return slices.Collect(listings)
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

func TestEachNameKeepsItsOwnGamesPrivately(t *testing.T) {
	dir := t.TempDir()
	ada, other := Open(dir, "ada", noEnv), Open(dir, "../Ada", noEnv)
	begin(other, "move other\n").Close()
	for range 30 {
		begin(ada, "move idle\n").Close()
	}
	if got := len(shelfOf(ada, All)); got != 30 {
		t.Errorf("%d games are kept", got)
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
	s.MakeRoom(Quota{Games: 1, Bytes: 1})
	if !exists(newer.path) {
		t.Error("it is gone")
	}
}

func TestAnUnusableFolderGivesOneWarning(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	os.WriteFile(file, nil, fileMode)
	for _, dir := range []string{"", filepath.Join(file, "below")} {
		s := Open(dir, "ada", noEnv)
		begin(s, "").Append("move a\n")
		s.End(scored("a", "ada", 1))
		wantWarning(t, s, "not being kept")
	}
}

func TestAGameWithAHyphenInItsNameIsResumed(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	journal := s.NewJournal("g-2")
	journal.Create(head)
	journal.Close()
	if last := s.LastPlayed(); last["g-2"].IsZero() {
		t.Errorf("the games are %v", last)
	}
	if _, _, err := resume(s); err != ErrNoGame {
		t.Errorf("g-2 was taken for g: %v", err)
	}
}

func TestTidyTakesOnlyWhatKilledProcessesLeft(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	journal, live := begin(s, ""), s.GoLive("g", head)
	strangers := []string{"/.profile", "/notes.txt.lock"}
	litter := []string{
		"/.parlor-3k9x", "/.scores-g.json1234", "/unfinished/ada/.g-1.txt99", "/unfinished/ada/g-1.txt.lock",
		"/live/ada/g-1.txt", "/live/ada/g-1.txt.lock",
	}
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
