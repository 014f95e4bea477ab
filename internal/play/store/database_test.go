package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/game/save"
)

func TestReadingMakesNoDatabase(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	s.Tally("g")
	shelfOf(s, All)
	if files := s.list(topFolder); files != nil || s.Warnings() != nil {
		t.Errorf("it made %q", files)
	}
}

func TestAFolderMayHaveAnyName(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	odd := filepath.Join(t.TempDir(), "a b?mode=ro&c#%41+é")
	os.Mkdir(odd, folderMode)
	os.Symlink(odd, link)
	Open(odd, "ada", noEnv).End(scored("1", "ada", 1))
	if s := Open(link, "ada", noEnv); !s.End(scored("2", "ada", 1)) || s.Tally("g").Played != 2 {
		t.Error(s.Warnings())
	}
}

func TestANewerDatabaseIsRefusedAndLeftAlone(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	s.write(func(t *tx) { t.exec(`PRAGMA user_version = 2`) })
	before := contentOf(s.databasePath())
	s.Tally("g")
	if s.End(scored("1", "ada", 1)) || !errors.Is(s.Unreadable(), save.ErrNewer) || contentOf(s.databasePath()) != before {
		t.Errorf("it was used: %v", s.Unreadable())
	}
	wantWarning(t, s, "schema 2")
}

func TestADamagedDatabaseIsSetAsideAndPlayGoesOn(t *testing.T) {
	for name, spoil := range map[string]func(string) string{
		"empty":     func(string) string { return "" },
		"text":      func(string) string { return "this is no database, and never has been one" },
		"cut short": func(whole string) string { return whole[:len(whole)/3] },
		"scribbled": func(whole string) string { return whole[:4096] + strings.Repeat("x", len(whole)-4096) },
	} {
		t.Run(name, func(t *testing.T) {
			first := Open(t.TempDir(), "ada", noEnv)
			first.End(scored("1", "ada", 1))
			begin(first, "id 2\nmove a\n").Close()
			first.Close()
			damaged := spoil(contentOf(first.databasePath()))
			os.WriteFile(first.databasePath(), []byte(damaged), fileMode)

			s := Open(first.dir, "ada", noEnv)
			if !s.End(scored("3", "ada", 1)) || contentOf(s.databasePath()+".damaged") != damaged {
				t.Fatal(s.Warnings())
			}
			wantWarning(t, s, "set aside")
			if len(shelfOf(s, All)) != 2 || !s.Day(save.Today(), false).IsLost() || !s.Day(save.Today(), true).IsLost() {
				t.Errorf("the shelf has %+v, or the day takes new tries", shelfOf(s, All))
			}
		})
	}
}

func TestNobodyWritesToADatabaseThatAnotherHasSetAside(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	s.End(scored("1", "ada", 1))
	aside := s.databasePath() + ".damaged"
	os.Rename(s.databasePath(), aside)
	before := contentOf(aside)
	if !s.End(scored("2", "ada", 1)) || contentOf(aside) != before || s.Tally("g").Played != 1 {
		t.Error(s.Warnings())
	}
}
