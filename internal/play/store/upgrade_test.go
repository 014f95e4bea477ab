package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/testkit/rulestest"
)

const (
	oldHead       = "parlor save 2\ngame g\nseed 1\n"
	oldSharedGame = oldHead + "id 1\nhost ada\nseat 1 taken ada\nseat 2 invited bob\n# rematch of 0\nturn 1\nmove a\nturn 2\n"
)

// withFile returns a new data folder that holds one file, and the path of that.
func withFile(t *testing.T, name, content string) (dir, path string) {
	dir = t.TempDir()
	path = filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), folderMode), os.WriteFile(path, []byte(content), fileMode)); err != nil {
		t.Fatal(err)
	}
	return dir, path
}

func contentOf(path string) string { return string(rulestest.Must(os.ReadFile(path))) }

func joinAny(s *Store) (*Shared, error) { return s.Join(s.SharedGames()) }

func TestAnOldJournalIsRewrittenBeforeItGrows(t *testing.T) {
	dir, _ := withFile(t, "unfinished/ada/g-1.txt", oldHead+"id 1-line\nmove a\nmove half")
	journal, _, _ := resume(Open(dir, "ada", noEnv))
	defer journal.Close()
	journal.Append("move b\n")
	if got := contentOf(journal.path); got != head+"id 1-line\nmove a\nclock stopped\nmove b\n" {
		t.Errorf("it is stored as\n%s", got)
	}
}

func TestAGameWithoutAnIDGetsOneForGood(t *testing.T) {
	dir, _ := withFile(t, "unfinished/ada/g-1.txt", oldHead+"move a\n")
	s := Open(dir, "ada", noEnv)
	var ids []string
	for range 2 {
		journal, _, _ := resume(s)
		journal.Close()
		ids = append(ids, shelfOf(s, All)[0].Game.ID)
	}
	if ids[0] == "" || ids[0] != ids[1] {
		t.Errorf("its IDs are %q", ids)
	}
}

func TestListingLeavesAnOldSharedGameAsItIs(t *testing.T) {
	dir, path := withFile(t, "shared/g-1.txt", oldSharedGame)
	if games := Open(dir, "ada", noEnv).SharedGames(); games[0].Game.Seating.RematchOf != "0" || contentOf(path) != oldSharedGame {
		t.Errorf("got %+v from\n%s", games, contentOf(path))
	}
}

func TestRewritingASharedGamePutsOffNoClaim(t *testing.T) {
	dir, path := withFile(t, "shared/g-1.txt", oldSharedGame+"seat 2 taken bob\nmove half")
	if err := os.Chtimes(path, time.Time{}, time.Now().Add(-ClaimAfter)); err != nil {
		t.Fatal(err)
	}
	shared := rulestest.Must(joinAny(Open(dir, "ada", noEnv)))
	defer shared.Close()
	err := shared.Claim()
	if got := contentOf(path); err != nil || !strings.HasPrefix(got, head) || !strings.HasSuffix(got, "rematch 0\nclaimed ada\nmove resign\nturn 0\n") {
		t.Errorf("got %v, and\n%s", err, got)
	}
}

func TestAllWhoOpenAnOldSharedGameAtOnceFollowIt(t *testing.T) {
	for range 10 {
		dir, _ := withFile(t, "shared/g-1.txt", oldSharedGame)
		var ada, bob *Shared
		var watcher *Feed
		var opening sync.WaitGroup
		opening.Go(func() { ada = rulestest.Must(joinAny(Open(dir, "ada", noEnv))) })
		opening.Go(func() { bob = rulestest.Must(joinAny(Open(dir, "bob", noEnv))) })
		opening.Go(func() { watcher = rulestest.Must(Open(dir, "cy", noEnv).Watch("ada")) })
		opening.Wait()

		if err := bob.Publish(SharedMove{Number: 2, Move: "b", NextTurn: 1}); err != nil {
			t.Fatal(err)
		}
		for _, feed := range []*Feed{ada.feed, bob.feed, watcher} {
			_, err := feed.refresh()
			if game := feed.Game(); err != nil || game.At() != 2 || !game.Seating.Answered() || game.Seating.RematchOf != "0" {
				t.Errorf("got %+v, %v", game, err)
			}
			feed.Close()
		}
	}
}

func TestANewerSharedGameIsLeftAlone(t *testing.T) {
	newer := strings.Replace(oldSharedGame, "save 2", "save 5", 1)
	dir, path := withFile(t, "shared/g-1.txt", newer)
	s := Open(dir, "ada", noEnv)
	if _, err := joinAny(s); !errors.Is(err, ErrNoGame) || contentOf(path) != newer {
		t.Errorf("got %v, and\n%s", err, contentOf(path))
	}
	wantWarning(t, s, save.ErrNewer.Error())
}
