package play

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/games"
	"parlor/internal/play/lobby"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/rules"
)

// These tests are of what must never be lost, counted twice or ranked unfairly.

func TestADailyTryOutlastsAnyNumberOfOtherGames(t *testing.T) {
	h := newRestrictedHost(t)
	h.limits.Quota.Games = 5
	try := h.daily("ada", "sirtet")
	h.playFirstMove(try)
	try.Close()
	for range 12 {
		s := h.open("ada", start, "sirtet")
		h.playFirstMove(s)
		s.Close()
	}
	if s := h.daily("ada", "sirtet"); s.Round().Game().At() != 1 || !s.Round().Ranking.IsRanked() {
		t.Errorf("the try is at move %d, and unranked as %q", s.Round().Game().At(), s.Round().Ranking.WhyUnranked)
	}
}

func TestAGuestIsToldWhatMadeWay(t *testing.T) {
	h := newRestrictedHost(t)
	h.limits.Quota.Games = 3
	h.say(h.daily("ada", "mines"), "resign")
	h.say(h.daily("ada", "mines"), "resign")
	s := h.open("ada", start, "sirtet")
	notes := strings.Join(h.say(s, "resign", "new").Notes, " ")
	if !strings.Contains(notes, "dropping game 2 (mines practice, ") {
		t.Errorf("she is told %q", notes)
	}
	h.refuses(s, rules.OutOfBounds, "open 2")
	h.wantTally("ada", "mines", store.Tally{Played: 2})
}

func TestPracticeAtADailyGameHidesNoRealGame(t *testing.T) {
	h := newHost(t)
	h.terminal = false
	h.say(h.open("ada", start, "mines"), "resign")
	for range 25 {
		h.say(h.daily("ada", "mines"), "resign")
	}
	if shelf := h.shelf("ada"); !strings.HasPrefix(shelf[0], "1 ") || !strings.HasPrefix(shelf[1], "2 ") || len(shelf) != 20 {
		t.Errorf("the shelf holds %q", shelf)
	}
}

func TestTheClockOfATryRunsFromItsStoredStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHost(t)
		h.daily("ada", "mines").Close()
		time.Sleep(10 * time.Minute)
		h.age("unfinished/ada", 0) // as after a kill while it was resumed
		if elapsed := h.open("ada", resume, "").Round().Clock.Read(); elapsed < 10*time.Minute {
			t.Errorf("the clock reads %v", elapsed)
		}
	})
}

func TestSavingUnranksAGameThatHidesSomething(t *testing.T) {
	h := newHost(t)
	for _, kind := range games.All {
		a := h.account("ada")
		a.Files = discard{}
		s, _, err := h.tryRequest(a, opener.New{Kind: kind, Setup: kind.NewSetup(1)})
		if err != nil {
			t.Fatal(err)
		}
		h.say(s, "save copy")
		hides := !slices.Contains([]string{"hexapawn", "penguins"}, kind.Name)
		if s.Round().Ranking.IsRanked() == hides {
			t.Errorf("%s is unranked as %q", kind.Name, s.Round().Ranking.WhyUnranked)
		}
	}
}

// discard is a session.Files that keeps nothing.
type discard struct{ session.Files }

func (discard) Save(string, string) error { return nil }

func TestHelpInACopyUnranksTheGameThatWasTakenOver(t *testing.T) {
	h := newHost(t)
	old := h.daily("ada", "mines")
	taker := h.daily("ada", "mines")
	h.say(old, "hint")
	h.say(taker, "resign")
	h.wantInDaily("ada", "not ranked, as it used a hint")

	old = h.open("ada", start, "sirtet")
	h.say(old, "0 0 0")
	taker = h.open("ada", resume, "")
	h.say(old, "1 7 0") // with the seed in view, that shows nothing new
	h.say(taker, "1 7 0")
	h.wantInScores("11 points")
	h.say(old, "hint")
	h.playFirstMove(taker)
	h.say(taker, "resign")
	h.wantScores("No scores yet.")
}

func TestOnlyWhoeverResignsLoses(t *testing.T) {
	for _, resigner := range []int{0, 2} { // in turn, and out of turn
		h := newHost(t)
		names := []string{"ada", "bob", "cy"}
		sides := []*sitting{h.open("ada", share, "penguins --size 6 --players ada,bob,cy")}
		sides = append(sides, h.open("bob", join, ""), h.open("cy", join, ""))
		if resigner == 2 {
			h.playFirstMove(sides[0]) // which puts ada a fish ahead of bob
		}
		h.say(sides[resigner], "resign")
		duels := h.store("").Table("penguins", sides[0].Round().ScoreTable(), store.All).Duels
		for _, duel := range duels {
			if (duel.Lost == 1) != (duel.Name == names[resigner]) || duel.Drawn > 0 || len(duels) != 4 {
				t.Errorf("%s resigned, and the duels are %+v", names[resigner], duels)
			}
		}
		h.wantTally("bob", "penguins", store.Tally{Played: 1, Won: 1})
		h.wantTally(names[resigner], "penguins", store.Tally{Played: 1})
	}
}

func TestBeatingAPersonBeatsNoLevel(t *testing.T) {
	for _, name := range []string{"bot", "level 5"} {
		h := newHost(t)
		ada := h.open("ada", share, "hexapawn")
		h.say(h.open(name, join, ""), "resign")
		h.await(ada)
		h.wantInScores("against " + name + " (a person): 1 won")
		if level := h.ownLevel("ada", "hexapawn bot"); level != "1" || strings.Contains(h.scores(), "levels beaten") {
			t.Errorf("after beating %s she starts at level %s: %s", name, level, h.scores())
		}
	}
}

func TestATryIsRankedOnlyUntilTheEndOfTheNextDay(t *testing.T) {
	for days, want := range map[time.Duration]string{1: "1. ada: ", 2: "not ranked, as it was not finished", 30: "not ranked"} {
		for _, isLeft := range []bool{true, false} {
			synctest.Test(t, func(t *testing.T) {
				h := newHost(t)
				h.terminal = false
				day := save.Today()
				s := h.daily("ada", "mines")
				time.Sleep(days*24*time.Hour + 23*time.Hour)
				if isLeft {
					s.Close()
					s = h.dailyOf("ada", "mines", day)
				}
				h.say(s, "resign")
				report := oneLine(lobby.Daily(s.account.Day(day), games.All, store.All).Text())
				if !strings.Contains(report, want) {
					t.Errorf("after %d days: %s", days, report)
				}
			})
		}
	}
}

func TestAWinnerWhoHasNotSeenTheEndHasTheGameAndTheWin(t *testing.T) {
	h := newRestrictedHost(t)
	ada := h.open("ada", share, "hexapawn")
	h.leave(h.sit("bob", join, ""))
	h.say(ada, "resign")
	for range h.limits.SharedGames + 2 {
		h.open("ada", share, "hexapawn --players ada,cy")
	}
	for range 2 {
		h.wantTally("bob", "hexapawn", store.Tally{Played: 1, Won: 1})
		h.wantShelf("bob", "1 hexapawn --size 3x3 ada,bob, 1, Black (bob) wins by resignation")
		h.try("bob", join, "")
	}
	if shelf := h.shelf("ada"); !strings.HasSuffix(shelf[1], "made way for a newer game") {
		t.Errorf("ada's shelf holds %q", shelf)
	}
}

func TestAnInvitationThatNobodyAnsweredExpires(t *testing.T) {
	h := newHost(t)
	h.open("ada", share, "hexapawn --players ada,bob").Close()
	h.open("ada", share, "hexapawn --players ada,cy").Close()
	h.open("cy", join, "").Close()
	h.age("shared", store.ExpiresAfter+time.Hour)
	if _, err := h.try("bob", join, "ada"); err == nil || lobby.Reminders(h.store("bob")) != nil {
		t.Error("bob is still invited")
	}
	h.wantShelf("ada", "1 hexapawn --size 3x3 ada,bob, 0, expired, as nobody came", "2 hexapawn --size 3x3 ada,cy, 0, unfinished")
	if files := h.gameFiles("shared"); len(files) != 1 {
		t.Errorf("%q are left", files)
	}
}

func TestAnOpenGameIsFoundByItsHostAmongAnyNumber(t *testing.T) {
	h := newHost(t)
	for i := range 25 {
		h.open(fmt.Sprint("host ", i), share, "hexapawn").Close()
	}
	who := lobby.Who(h.store("ada"), store.Short)
	if len(who.Activities) > 25 || !strings.Contains(oneLine(who.Text()), "who --all") {
		t.Errorf("who gives %s", oneLine(who.Text()))
	}
	if s := h.open("ada", join, "'host 0'"); s.Round().Game().Seats()[0].Name != "host 0" {
		t.Errorf("she joined %+v", s.Round().Game().Seats())
	}
}
