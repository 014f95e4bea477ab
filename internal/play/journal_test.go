package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/games/sirtet"
	"parlor/internal/play/account"
	"parlor/internal/play/opener"
	"parlor/internal/testkit/rulestest"
)

// journals returns the text of each unfinished game.
func (h host) journals() (texts []string) {
	for _, path := range rulestest.Must(filepath.Glob(h.dir + "/unfinished/*/*.txt")) {
		texts = append(texts, string(rulestest.Must(os.ReadFile(path))))
	}
	return texts
}

func TestAJournalIsMadeByTheFirstMoveAndRemovedByTheLast(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "sirtet")
	h.say(s, "board")
	if journals := h.journals(); journals != nil {
		t.Fatalf("before any move there is %q", journals)
	}
	h.say(s, "0 0 0")
	first := h.journals()[0]
	if !strings.HasSuffix(first, "\nmove 0 0 0\n") {
		t.Errorf("the journal is %q", first)
	}
	h.say(s, "1 7 0")
	if journals := h.journals(); len(journals) != 1 || journals[0] != first+"move 1 7 0\n" {
		t.Errorf("the journals are %q", journals)
	}
	h.say(s, "resign")
	if s.Close() != "" || h.journals() != nil {
		t.Error("a game that has ended is still kept")
	}
}

func TestAJournalNoticesATakeover(t *testing.T) {
	h := newHost(t)
	old := h.open("ada", start, "sirtet")
	h.say(old, "0 0 0")
	h.open("ada", resume, "")
	h.say(old, "1 7 0")
	if !old.Round().Mode.TakenOver() || old.Close() != "" {
		t.Error("it still takes the game for its own")
	}
}

func TestWithNoStoreNothingIsKept(t *testing.T) {
	s, _, err := newHost(t).tryRequest(account.Account{}, opener.New{Kind: &sirtet.Kind, Setup: sirtet.Kind.NewSetup(1)})
	if err != nil {
		t.Fatal(err)
	}
	newHost(t).say(s, "0 0 0")
	if s.Close() != "" {
		t.Error("the game is said to be kept")
	}
}
