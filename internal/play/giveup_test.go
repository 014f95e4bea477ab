package play

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
	"parlor/internal/play/shared"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
)

func (h host) gameFiles(folder string) []string {
	return rulestest.Must(filepath.Glob(filepath.Join(h.dir, folder, "*.txt")))
}

// age makes the files of a folder look as if they had stood for a while.
func (h host) age(folder string, idle time.Duration) {
	for _, path := range rulestest.Must(filepath.Glob(filepath.Join(h.dir, folder, "*"))) {
		if err := os.Chtimes(path, time.Time{}, time.Now().Add(-idle)); err != nil {
			h.Fatal(err)
		}
	}
}

func (h host) sharedText() string {
	return string(rulestest.Must(os.ReadFile(h.gameFiles("shared")[0])))
}

func (h host) wantResult(s *sitting, want string) {
	h.Helper()
	if !s.Round().Game().Over() || s.Round().Ending().Result != want {
		h.Errorf("want %q after\n%s", want, s.Round().CurrentPicture())
	}
}

func (h host) wantGone(s *sitting, reply session.Reply, why string) {
	h.Helper()
	if reply.Exit != session.Back || !strings.Contains(s.Round().WhyGone(), why) {
		h.Errorf("got %+v and %q, want %q", reply, s.Round().WhyGone(), why)
	}
}

const bobWon = "Hexapawn --size 3x3 against bob: 0 won 0 drawn 1 lost ada against ada: 1 won 0 drawn 0 lost bob"

func TestResigningOutOfTurn(t *testing.T) {
	const result = "Black (bob) wins by resignation"
	h := newHost(t)
	ada := h.sit("ada", share, "hexapawn")
	bob := h.sit("bob", join, "")
	watcher := h.watch("cy", "ada")
	h.say(ada, "8 5")
	h.await(bob)
	h.say(ada, "resign")
	h.wantResult(ada, result)
	h.wantScores(bobWon)

	h.refuses(bob, session.NotYourTurn, "1 4")
	h.await(bob)
	h.wantResult(bob, result)
	h.wantScores(bobWon)
	h.wantResult(h.open("ada", reopen, "1"), result)
	h.say(bob, "undo", "redo")
	h.wantResult(bob, result)

	watcher.Follow(t.Context())
	watcher.Follow(t.Context())
	if got := watcher.Round().Ending().Result; got != result {
		t.Errorf("the watcher saw %q", got)
	}
}

func TestResigningAfterAMoveThatWasNotSeen(t *testing.T) {
	h := newHost(t)
	ada := h.sit("ada", share, "hexapawn")
	h.say(ada, "8 5")
	h.say(h.sit("bob", join, ""), "1 4")
	h.say(ada, "resign")
	h.wantResult(ada, "Black (bob) wins by resignation")
	if !strings.Contains(h.sharedText(), "move 1 4\nturn 1\nmove resign\nturn 0\n") {
		t.Errorf("it is stored as\n%s", h.sharedText())
	}
}

func TestResigningWhileABotThinksElsewhere(t *testing.T) {
	h := newHost(t)
	h.terminal = false
	ada := h.open("ada", share, "penguins --size 6 --players ada,random,bob")
	bob := h.open("bob", join, "")
	h.playFirstMove(ada)
	h.say(bob, "resign")
	if reply := h.await(ada); reply.Stopped || ada.Round().Game().At() != 2 {
		t.Errorf("got %+v", reply)
	}
	if standings := ada.Round().Game().Outcome().Standings; standings[2] != -1 || standings[0] != 1 {
		t.Errorf("the standings are %v", standings)
	}
}

func TestAPlayerCannotResignForAnother(t *testing.T) {
	h := newHost(t)
	s := h.against(func(context.Context) (string, error) { return "resign 1", nil })
	h.playFirstMove(s)
	if reply := h.await(s); !reply.Stopped || s.Round().Game().Over() {
		t.Errorf("got %+v", reply)
	}
}

func TestCallingAGameOff(t *testing.T) {
	h := newHost(t)
	ada := h.sit("ada", share, "penguins --size 6 --players ada,bob,cy")
	bob := h.sit("bob", join, "")
	h.leave(h.sit("cy", join, ""))
	watcher := h.watch("dee", "ada")
	h.wantGone(ada, h.say(ada, "cancel"), "You have called the game off")
	h.wantGone(bob, h.await(bob), "ada has called the game off")
	if reply := watcher.Follow(t.Context()); reply.Exit != session.Quit || !strings.Contains(reply.Notes[0], "called") {
		t.Errorf("the watcher got %+v", reply)
	}
	if told := lobby.Reminders(h.store("cy")); !strings.HasPrefix(told[0], "ada has called off") {
		t.Errorf("cy is told %q", told)
	}
	h.open("cy", join, "")
	if len(h.gameFiles("shared"))+len(h.gameFiles("finished/*")) > 0 {
		t.Error("the game is kept")
	}
	h.wantTally("ada", "penguins", store.Tally{})
}

func TestAnAnsweredGameCannotBeCalledOff(t *testing.T) {
	h := newHost(t)
	ada := h.sit("ada", share, "hexapawn")
	h.say(ada, "8 5")
	h.say(h.sit("bob", join, ""), "1 4")
	h.refuses(ada, shared.Refused, "cancel")
	h.refuses(h.open("ada", start, "hexapawn"), shared.Refused, "cancel", "claim")
}

func TestClaimingAGame(t *testing.T) {
	h := newHost(t)
	bob := h.sit("bob", share, "hexapawn --players ada,bob")
	h.age("shared", 2*store.ClaimAfter)
	h.refuses(bob, shared.Refused, "claim") // ada has never come

	ada := h.sit("ada", join, "")
	h.age("shared", store.ClaimAfter)
	h.refuses(bob, shared.Refused, "claim") // ada is here
	h.leave(bob)
	h.refuses(ada, shared.Refused, "claim") // it is her own move
	h.leave(ada)

	bob = h.sit("bob", join, "")
	h.age("shared", store.ClaimAfter-time.Hour)
	h.refuses(bob, shared.Refused, "claim")
	h.age("shared", store.ClaimAfter)
	h.leave(h.sit("ada", join, "")) // a visit without a move gains no time
	if told := lobby.Reminders(h.store("bob")); !strings.HasSuffix(told[0], ": claim bob") {
		t.Errorf("bob is told %q", told)
	}
	h.say(bob, "claim")
	h.wantScores(bobWon)
	summary := strings.Join(h.open("ada", join, "").Round().Ending().Summary, " ")
	if !strings.Contains(summary, "bob claimed the game") {
		t.Errorf("ada is told %q", summary)
	}
	h.wantScores(bobWon)
}

func TestAWindowLeftOpenHoldsNoGame(t *testing.T) {
	h := newHost(t)
	bob := h.sit("bob", share, "hexapawn --players ada,bob")
	h.sit("ada", join, "")
	h.age("shared", store.ClaimAfter)
	h.age("logins", 2*time.Hour)
	h.say(bob, "claim")
	h.wantScores(bobWon)
}

func TestAGuestIsToldThatTheGameHasMadeWay(t *testing.T) {
	const why = "made way for a newer one of ada's"
	h := newHost(t)
	h.limits.SharedGames = 1
	h.open("ada", share, "penguins --size 6 --players bob,ada,cy,dee")
	moving := h.open("bob", join, "")
	script := h.open("cy", join, "")
	waiting := h.sit("dee", join, "")
	h.open("ada", share, "hexapawn")

	reply := moving.Handle(t.Context(), moving.Round().Game().Moves()[0])
	if reply.Refusal == nil || reply.Refusal.Code != session.BadFile {
		t.Errorf("the move got %+v", reply)
	}
	h.wantGone(moving, reply, why)
	h.wantGone(script, h.await(script), why)
	if !h.hasNews(waiting) {
		t.Error("dee waits on")
	}
	h.wantGone(waiting, h.await(waiting), why)
}
