package play

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
	"parlor/internal/play/shared"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
)

func TestTwoPeoplePlayLeaveAndComeBack(t *testing.T) {
	h := newHost(t)
	ada := h.open("ada", share, "hexapawn")
	h.say(ada, "8 5")
	h.refuses(ada, session.NotYourTurn, "1 4")
	h.refuses(ada, shared.Refused, "undo", "redo", "hint", "auto")
	ada.Close()

	bob := h.open("bob", join, "")
	h.say(bob, "1 4")
	if _, err := h.try("cy", join, "ada"); err == nil {
		t.Error("a third person got a seat")
	}
	reminders := lobby.Reminders(h.store("ada"))
	if len(reminders) != 1 || !strings.HasPrefix(reminders[0], "It is your move") {
		t.Errorf("ada is told %q", reminders)
	}

	h.say(h.open("ada", join, ""), "5 3")
	const scores = "Hexapawn --size 3x3 against bob: 1 won 0 drawn 0 lost ada against ada: 0 won 0 drawn 1 lost bob"
	h.wantScores(scores)
	played := h.await(bob).Played
	result := bob.Round().Ending().Result
	if !slices.Equal(played, []string{"5 3"}) || result != "White (ada) wins by reaching the far row" {
		t.Errorf("bob saw %q, and %s", played, result)
	}
	h.wantScores(scores)
	if _, err := h.try("bob", join, ""); err == nil || len(h.sharedGames()) > 0 {
		t.Error("the game outlasts its end")
	}
	h.say(bob, "undo", "hint", "resign")
	h.wantScores(scores)
}

func TestTwoGamesOfOnePairEachCountOnce(t *testing.T) {
	h := newHost(t)
	var hosts, guests []*sitting
	for range 2 {
		hosts = append(hosts, h.open("ada", share, "hexapawn --players ada,bob"))
		guests = append(guests, h.open("bob", join, ""))
	}
	for _, ada := range hosts {
		h.say(ada, "resign")
	}
	for _, bob := range guests {
		h.await(bob)
	}
	h.wantInScores("against bob: 0 won 0 drawn 2 lost ada", "against ada: 2 won 0 drawn 0 lost bob")
}

func TestASeatIsKeptForItsName(t *testing.T) {
	h := newHost(t)
	h.open("ada", share, "penguins --size 5 --players bob,random,human,anyone")
	h.open("cy", join, "")
	if _, err := h.try("dee", join, ""); err == nil {
		t.Error("dee took bob's seat")
	}
	got := oneLine(lobby.Who(h.store(""), store.Short).Text())
	if got != "penguins ada and cy; a seat is kept for bob; bob to move" {
		t.Errorf("who gives %q", got)
	}
	if _, waiting := h.open("bob", join, "ada").Round().Waiting(); waiting {
		t.Error("it is not bob's turn")
	}
}

func TestOnePersonAtTwoTerminalsMakesOneMove(t *testing.T) {
	h := newHost(t)
	first := h.open("ada", share, "hexapawn")
	second := h.open("ada", join, "")
	h.say(first, "8 5")
	h.refuses(second, session.NotYourTurn, "7 4")
	h.say(h.open("bob", join, ""), "1 4")
	if played := h.await(second).Played; !slices.Equal(played, []string{"8 5", "1 4"}) {
		t.Errorf("the second terminal saw %q", played)
	}
}

func TestAStoredMoveIsCheckedByTheRules(t *testing.T) {
	const refusal = "Black has no pawn on 7"
	h := newHost(t)
	ada := h.open("ada", share, "hexapawn")
	h.say(ada, "8 5")
	path := rulestest.Must(filepath.Glob(h.dir + "/shared/*.txt"))[0]
	content := rulestest.Must(os.ReadFile(path))
	os.WriteFile(path, append(content, "move 7 4\n"...), 0o600)

	reply := h.await(ada)
	if !reply.Stopped || ada.Round().Game().At() != 1 || !strings.Contains(reply.Notes[0], refusal) {
		t.Errorf("got %+v", reply)
	}
	if _, err := h.try("bob", join, ""); !strings.Contains(fmt.Sprint(err), refusal) {
		t.Errorf("joining gave %v", err)
	}
}

func TestAScriptsRematchKeepsTheSeats(t *testing.T) {
	h := newHost(t)
	h.terminal = false
	ada := h.open("ada", share, "hexapawn")
	other := h.open("easy", join, "") // a person, despite the name
	h.say(ada, "resign", "new", "8 5")
	h.await(other)
	h.say(other, "new", "1 4")
	if games := len(h.sharedGames()); games != 1 {
		t.Errorf("there are %d rematches", games)
	}
}

func TestAWatcherSeesEachChangeButNoSecret(t *testing.T) {
	h := newHost(t)
	ada := h.open("ada", start, "mines --cheat --mode expert")
	watcher := h.watch("bob", "ada")
	h.say(ada, "u e5", "m ad16", "undo")
	ada.Close()

	round := watcher.Round()
	for _, want := range [][]string{{"u e5"}, {"m ad16"}, nil} {
		reply := watcher.Follow(t.Context())
		board := round.CurrentPicture().String()
		if !slices.Equal(reply.Played, want) || !reply.Redraw || strings.Contains(board, "*") {
			t.Errorf("got %+v\n%s", reply, board)
		}
	}
	if watcher.Follow(t.Context()).Exit != session.Quit {
		t.Error("it goes on after the player has left")
	}
	if round.Mode.Seed() != nil || strings.Contains(round.Mode.Heading(), "seed") {
		t.Errorf("it shows the seed: %s", round.Mode.Heading())
	}
	if _, err := h.try("bob", watch, "ada"); err == nil {
		t.Error("a game that was left can be watched")
	}
}
