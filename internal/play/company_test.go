package play

import (
	"context"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/play/lobby"
	"parlor/internal/play/shared"
	"parlor/internal/play/store"
)

// sit opens a session as a front end at a terminal holds it.
func (h host) sit(name string, action action, words string) *sitting {
	h.Helper()
	s := h.open(name, action, words)
	s.NeverWaits = true
	return s
}

// leave ends a session as its process does.
func (h host) leave(s *sitting) {
	s.Close()
	s.account.Store.LogOut()
}

// hasNews reports whether AwaitNews has any without waiting.
func (h host) hasNews(s *sitting) bool {
	ctx, cancel := context.WithCancel(h.Context())
	cancel()
	return s.AwaitNews(ctx)
}

// wantNews checks that a session is woken for just these remarks, and only once.
func (h host) wantNews(s *sitting, want ...string) {
	h.Helper()
	if !h.hasNews(s) {
		h.Errorf("there is no news, want %q", want)
	}
	if got := h.await(s).Notes; !slices.Equal(got, want) {
		h.Errorf("the news is %q, want %q", got, want)
	}
	if h.hasNews(s) {
		h.Errorf("there is still news after %q", want)
	}
}

func (h host) wantNotice(s *sitting, want string) {
	h.Helper()
	if got := s.Round().Mode.Company().Wait().Notice; got != want {
		h.Errorf("the notice is %q, want %q", got, want)
	}
}

func TestAWaitingPlayerSeesTheOtherComeAndGo(t *testing.T) {
	h := newHost(t)
	ada := h.sit("ada", share, "hexapawn --players ada,bob")
	h.say(ada, "8 5")
	h.await(ada)
	h.wantNotice(ada, "Waiting for bob to move. bob has not come yet.")

	bob := h.sit("bob", join, "")
	h.wantNews(ada, "bob has joined the game.")
	h.wantNotice(ada, "Waiting for bob to move.")

	bob.account.Store.GoTo(store.AtMenu)
	h.wantNews(ada, "bob has left the game, but is still logged in.")
	h.leave(bob)
	h.wantNews(ada, "bob has left.")
	h.wantNotice(ada, "Waiting for bob to move. bob is away.")
	const who = "hexapawn ada and bob (away); bob to move"
	if got := oneLine(lobby.Who(h.store("cy"), store.Short).Text()); got != who {
		t.Errorf("who gives %q", got)
	}

	h.say(h.sit("bob", resume, ""), "1 4")
	h.wantNews(ada, "bob is back.", "Black (bob) plays 1 4.")
}

func TestTheHostIsToldOfANameInOtherCapitals(t *testing.T) {
	h := newHost(t)
	ada := h.sit("ada", share, "hexapawn --players ada,Bob")
	bob := h.store("bob")
	bob.GoTo(store.AtMenu)
	defer bob.LogOut()
	h.wantNews(ada, "Bob is not here. Somebody with that name in other capitals is, but cannot take the seat.")
	reminders := lobby.Reminders(bob)
	if len(reminders) != 1 || !strings.Contains(reminders[0], "for Bob, but you are bob") {
		t.Errorf("bob is told %q", reminders)
	}
}

func TestWhoListsEverybodyOnce(t *testing.T) {
	h := newHost(t)
	h.sit("ada", start, "sirtet")
	h.say(h.sit("bob", start, "sirtet"), "resign")
	h.watch("cy", "ada")
	for _, name := range []string{"dee", "Eve B", "dee"} {
		data := h.store(name)
		data.GoTo(store.AtMenu)
		defer data.LogOut()
	}
	const want = "sirtet ada idle bob menu Eve B and dee watching cy"
	if got := oneLine(lobby.Who(h.store("fay"), store.Short).Text()); got != want {
		t.Errorf("who gives %q", got)
	}
}

func TestTheBellRingsOnlyAfterALongWait(t *testing.T) { synctest.Test(t, testTheBell) }

func testTheBell(t *testing.T) {
	h := newHost(t)
	ada := h.sit("ada", share, "hexapawn --size 5")
	bob := h.sit("bob", join, "")
	for waited, rings := range map[time.Duration]bool{9 * time.Second: false, 10 * time.Second: true} {
		h.playFirstMove(ada)
		time.Sleep(waited)
		if h.await(ada).Bell {
			t.Error("it rings while ada waits")
		}
		h.await(bob)
		h.playFirstMove(bob)
		if got := h.await(ada).Bell; got != rings {
			t.Errorf("after %v the bell is %v", waited, got)
		}
		if h.await(ada).Bell {
			t.Error("it rings again")
		}
	}
}

func TestARematchSwapsTheSeats(t *testing.T) {
	h := newHost(t)
	ada := h.sit("ada", share, "hexapawn --players ada,bob")
	bob := h.sit("bob", join, "")
	h.say(ada, "resign")
	h.await(bob)
	h.say(ada, "new")
	h.refuses(ada, shared.Refused, "new")
	h.wantNews(bob, "ada offers a rematch: new takes it.")

	h.say(bob, "new", "8 5")
	h.await(ada)
	h.say(ada, "resign")
	h.await(bob)
	h.say(ada, "new")
	if got := bob.Round().Ending().Result; got != "White (bob) wins by resignation" {
		t.Errorf("the rematch ended with %q", got)
	}
	if got := ada.Round().Setup().Settings["players"]; got != "ada,bob" {
		t.Errorf("the third game is for %s", got)
	}
	h.wantNews(bob, "ada offers a rematch: new takes it.")
	h.say(ada, "cancel")
	h.wantNews(bob, "ada's offer of a rematch no longer stands.")
}

func TestAnOfferAwaitsWhoeverComesBackToSeeTheEnd(t *testing.T) {
	h := newHost(t)
	ada := h.sit("ada", share, "hexapawn")
	h.leave(h.sit("bob", join, ""))
	h.say(ada, "resign", "new")
	h.wantNews(h.sit("bob", resume, ""), "ada offers a rematch: new takes it.")
}

func TestARematchOfThreeMovesEverybodyUp(t *testing.T) {
	h := newHost(t)
	ada := h.sit("ada", share, "penguins --size 6 --players human,random,anyone")
	h.sit("bob", join, "")
	h.say(ada, "resign", "new")
	var names []string
	for _, seat := range ada.Round().Game().Seats() {
		names = append(names, seat.Name)
	}
	if !slices.Equal(names, []string{"random", "bob", "ada"}) {
		t.Errorf("the seats are %q", names)
	}
}

func TestTwoWhoAskForTheSameRematchGetOneGame(t *testing.T) {
	for second, want := range map[string]int{"new": 1, "new --size 4x4": 1, "new --size 5": 2} {
		h := newHost(t)
		ada := h.sit("ada", share, "hexapawn")
		bob := h.sit("bob", join, "")
		h.say(ada, "resign", "new --size 4")
		h.await(bob)
		h.say(bob, second)
		if games := len(h.sharedGames()); games != want {
			t.Errorf("after %s there are %d games", second, games)
		}
	}
}

func TestResumeFindsTheLastGamePlayed(t *testing.T) {
	h := newHost(t)
	h.say(h.open("ada", start, "sirtet"), "0 0 0")
	h.age("unfinished/ada", time.Hour)
	h.open("ada", share, "hexapawn")
	if !h.open("ada", resume, "").isShared() {
		t.Error("a person is not given the shared game")
	}
	h.terminal = false
	if h.open("ada", resume, "").isShared() {
		t.Error("a script is made to wait for a person")
	}
}
