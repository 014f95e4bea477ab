package play

import (
	"os"
	"path/filepath"
	"testing"

	"parlor/internal/games/mines"
	"parlor/internal/play/opener"
	"parlor/internal/testkit/rulestest"
)

func (h host) tryPuzzle(name string) (*sitting, error) {
	a := h.account(name)
	h.Cleanup(a.Store.LogOut)
	s, _, err := h.tryRequest(a, opener.Puzzle{Kind: &mines.Kind})
	return s, err
}

func TestAGameWithoutAnIDOpensFromAPuzzle(t *testing.T) {
	h := newHost(t)
	folder := filepath.Join(h.dir, "unfinished", "ada")
	os.MkdirAll(folder, 0o700)
	os.WriteFile(filepath.Join(folder, "sirtet-1.txt"), []byte("parlor save 1\ngame sirtet\nseed 1\n"), 0o600)

	s := rulestest.Must(h.tryPuzzle("ada"))
	defer s.Close()
	if reply := h.say(s, "open 1"); s.Round().Kind().Name != "sirtet" {
		t.Errorf("open says %q", reply.Notes)
	}
}

func TestPuzzlesCountTowardsAGuestsGamesAtOnce(t *testing.T) {
	h := newRestrictedHost(t)
	h.limits.Logins = 2
	h.open("ada", start, "sirtet")
	rulestest.Must(h.tryPuzzle("ada"))
	if _, err := h.tryPuzzle("ada"); err == nil {
		t.Error("a third is opened")
	}
	rulestest.Must(h.tryPuzzle("Ada"))
}
