package play

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/games"
	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
)

func (h host) dailyOf(name, game string, day save.Day) *sitting {
	h.Helper()
	return h.open(name, "daily %s", game+" --date "+string(day))
}

func (h host) daily(name, game string) *sitting {
	h.Helper()
	return h.dailyOf(name, game, save.Today())
}

// playWell makes the bot's moves as a person who needs no help would.
func (h host) playWell(s *sitting) {
	h.Helper()
	for !s.Round().Game().Over() {
		h.say(s, rulestest.Must(s.Round().Game().Hint(h.Context())).Move)
		h.await(s)
	}
}

func (h host) wantInDaily(name string, phrases ...string) {
	h.Helper()
	report := oneLine(lobby.Daily(h.account(name).Day(save.Today()), games.All, store.All).Text())
	for _, phrase := range phrases {
		if !strings.Contains(report, phrase) {
			h.Errorf("want %q in %s", phrase, report)
		}
	}
}

// deal returns what a session's game was dealt, the hidden part too.
func deal(s *sitting) string { return s.Round().ForFile().String() }

func TestADaysSeedsNeverChange(t *testing.T) {
	if seed := newHost(t).dailyOf("ada", "mines", "2026-12-24").Round().Setup().Seed; seed != 18335986194433138414 {
		t.Errorf("the seed is %d", seed)
	}
}

func TestEverybodyGetsTheSameGameOnOneDay(t *testing.T) {
	for _, kind := range games.All.WithDaily() {
		here, there := newHost(t), newHost(t)
		here.terminal, there.terminal = false, false
		today := here.daily("ada", kind.Name)
		if deal(there.daily("bob", kind.Name)) != deal(today) {
			t.Errorf("%s differs between two hosts", kind.Name)
		}
		yesterday := here.dailyOf("ada", kind.Name, save.Today().Previous())
		if yesterday.Round().Setup().Seed == today.Round().Setup().Seed || yesterday.Round().Ranking.IsRanked() {
			t.Errorf("yesterday's %s is today's, or is ranked", kind.Name)
		}
	}
}

func TestGuestsGetAGameThatOnlyTheirHostKnows(t *testing.T) {
	h := newRestrictedHost(t)
	ada := h.daily("ada", "mines")
	if deal(h.daily("bob", "mines")) != deal(ada) {
		t.Error("two guests have different games")
	}
	for _, other := range []host{newHost(t), newRestrictedHost(t)} {
		if deal(other.daily("ada", "mines")) == deal(ada) {
			t.Error("another host has the same game")
		}
	}

	seed := ada.Round().Setup().Seed
	h.say(ada, "resign")
	shown := fmt.Sprint(ada.Round().Mode.Heading(), ada.Round().Ending())
	if ada.Round().Mode.Seed() != nil || strings.Contains(shown, fmt.Sprint(seed)) {
		t.Errorf("the seed is told in %s", shown)
	}
	h.terminal = false // the next game then shows its seed
	practice := h.daily("ada", "mines")
	h.say(practice, "new")
	if *practice.Round().Mode.Seed() == session.NextSeed(seed) {
		t.Error("the next game's seed follows from the secret one")
	}
}

func TestLeavingGivesNoSecondTry(t *testing.T) {
	h := newRestrictedHost(t)
	first := h.daily("ada", "sirtet")
	h.playFirstMove(first)
	second := h.daily("ada", "sirtet")
	if second.Round().Game().At() != 1 || !second.Round().Ranking.IsRanked() {
		t.Fatalf("the try goes on at move %d", second.Round().Game().At())
	}
	h.playFirstMove(first)
	if !first.Round().Evicted() {
		t.Error("the first login can look ahead")
	}

	h.say(second, "resign")
	practice := h.daily("ada", "sirtet")
	h.playWell(practice)
	if share := practice.dailyKeys().Share; !regexp.MustCompile(`45 of 45 pieces \[[-_=#]{9}\] \(unranked\)$`).MatchString(share) {
		t.Errorf("the practice game is shared as %q", share)
	}
	h.wantInDaily("ada", "pieces; played 1. ada: ", " with 1 of 45 pieces")
	h.wantScores("No scores yet.")
	h.wantTally("ada", "sirtet", store.Tally{Played: 2})
}

func TestATryWhoseGameIsGoneIsSpent(t *testing.T) {
	h := newHost(t)
	first := h.daily("ada", "sirtet")
	first.Close()
	os.RemoveAll(filepath.Join(h.dir, "unfinished"))
	if h.daily("ada", "sirtet").Round().Ranking.IsRanked() {
		t.Error("a second try is ranked")
	}
	h.wantInDaily("ada", "ada: no result; not ranked, as it was left unfinished")
}

func TestTheDaysTableAndTheEnding(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHost(t)
		ada, bob, cy := h.daily("ada", "mines"), h.daily("bob", "mines"), h.daily("cy", "mines")
		time.Sleep(65 * time.Second)
		h.playWell(bob)
		h.say(cy, "auto 999")
		time.Sleep(time.Minute)
		h.playWell(ada)

		got := ada.dailyKeys()
		moves := fmt.Sprintf("cleared with %d moves", ada.Round().Game().At()-1)
		share := "parlor daily 2000-01-01, Minesweeper: " + moves + " in 2:05 [########]"
		if got.Share != share || got.Bot != moves || got.Place != 2 || got.Streak != 1 {
			t.Errorf("the ending is %+v", got)
		}
		h.wantInDaily("ada", "1. bob: "+moves+" in 1:05 2. ada: ", "in 1:05; not ranked, as it used auto", "To share: "+share)
	})
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHost(t)
		for day, want := range []int{1, 2, 2, 0, 1} {
			if day != 2 && day != 3 {
				h.say(h.daily("ada", "mines"), "resign")
			}
			h.say(h.dailyOf("ada", "mines", save.Today().Previous()), "resign") // mends no gap
			if got := h.account("ada").Day(save.Today()).Streak(); got != want {
				t.Errorf("on day %d the streak is %d, want %d", day, got, want)
			}
			time.Sleep(24 * time.Hour)
		}
	})
}

func TestATryThatCrossesMidnightCannotBeRehearsed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newRestrictedHost(t)
		day := save.Today()
		h.daily("ada", "mines").Close()
		time.Sleep(24 * time.Hour)
		again := h.dailyOf("ada", "mines", day)
		h.say(again, "resign")
		if again.dailyKeys().Place != 1 {
			t.Errorf("it ended as %+v", again.dailyKeys())
		}
	})
}

func TestTheClockOfATryRunsOnBetweenRuns(t *testing.T) {
	h := newHost(t)
	h.daily("ada", "mines").Close()
	journal := rulestest.Must(filepath.Glob(h.dir + "/unfinished/ada/*.txt"))[0]
	anHourAgo := time.Now().Add(-time.Hour)
	os.Chtimes(journal, anHourAgo, anHourAgo)
	if elapsed := h.open("ada", resume, "").Round().Clock.Read(); elapsed < time.Hour {
		t.Errorf("the clock reads %v", elapsed)
	}
}

func TestNobodyWatchesADailyBeforeFinishingTheirOwn(t *testing.T) {
	h := newRestrictedHost(t)
	ada := h.daily("ada", "sirtet")
	wantRefused := func(when string) {
		t.Helper()
		if _, err := h.try("bob", watch, "ada"); !strings.Contains(fmt.Sprint(err), "finish your own first") {
			t.Errorf("%s: got %v", when, err)
		}
	}
	wantRefused("before bob's try")
	bob := h.daily("bob", "sirtet")
	wantRefused("during it")
	h.playFirstMove(ada)
	h.say(ada, "retry 1")
	wantRefused("during a copy of ada's")
	h.say(bob, "resign")
	if h.watch("bob", "ada").Round().Mode.Seed() != nil {
		t.Error("the watcher is told the seed")
	}
}

func TestAGuestWithoutATerminalSpendsTheTry(t *testing.T) {
	h := newRestrictedHost(t)
	h.terminal = false
	h.daily("ada", "sirtet").Close()
	h.terminal = true
	h.say(h.daily("ada", "sirtet"), "resign")
	h.wantInDaily("ada", "not ranked, as it was played without a terminal")
}

func TestPenguinsIsRankedByTheLead(t *testing.T) {
	longtest.Only(t)
	h := newHost(t)
	h.say(h.daily("bob", "penguins"), "resign")
	ada := h.daily("ada", "penguins")
	h.playWell(ada)
	// She made the bot's moves, so the same rival must have given her the bot's result.
	h.wantInDaily("ada", "1. ada: "+ada.dailyKeys().Bot+" 2. bob: resigned")
	if next := ada.nextLevel(); next != "" {
		t.Errorf("a daily game is no step of the ladder, but it offers %q", next)
	}
}

func TestTheOpeningMoveIsNotThePlayersAfterResuming(t *testing.T) {
	h := newHost(t)
	first := h.daily("ada", "mines")
	h.refuses(first, session.NothingToUndo, "undo")
	first.Close()
	h.refuses(h.daily("ada", "mines"), session.NothingToUndo, "undo")
}

func TestADailyGameKeepsItsOwnScoreToBeat(t *testing.T) {
	h := newHost(t)
	h.daily("ada", "sirtet").Close()
	s := h.open("ada", start, "sirtet --pieces 45")
	h.playFirstMove(s)
	s.Round().Ranking.HighScore = 900
	h.say(s, "open 1")
	if s.dailyKeys() == nil || s.Round().Ranking.HighScore != 0 {
		t.Errorf("the score to beat in %q is %d", s.Round().Mode.Heading(), s.Round().Ranking.HighScore)
	}
}

func TestACopyThatWasTakenOverCannotEndATry(t *testing.T) {
	h := newHost(t)
	old := h.daily("ada", "sirtet")
	resumed := h.daily("ada", "sirtet")
	h.say(old, "resign", "undo", "redo")
	h.playFirstMove(resumed)
	h.say(resumed, "resign")
	h.wantInDaily("ada", " with 1 of 45 pieces; not ranked, as it was played on in a copy")
}

func TestTheShelfNamesADailyGame(t *testing.T) {
	h := newHost(t)
	s := h.daily("ada", "sirtet")
	want := "unfinished (daily of " + string(save.Today()) + ")"
	if shelf := oneLine(h.say(s, "games").Text); !strings.Contains(shelf, want) {
		t.Errorf("want %q in %s", want, shelf)
	}
}

func TestAPictureShowsHowTheGameWent(t *testing.T) {
	longtest.Only(t)
	h := newHost(t)
	picture := func(s *sitting) string {
		_, after, _ := strings.Cut(s.dailyKeys().Share, "[")
		inside, _, _ := strings.Cut(after, "]")
		return inside
	}
	const day = "2026-12-24"
	sirtet := h.dailyOf("ada", "sirtet", day)
	h.playFirstMove(sirtet)
	h.say(sirtet, "resign")
	if got := picture(sirtet); got != "_........" {
		t.Errorf("one piece is drawn as %q", got)
	}
	for name, want := range map[string]string{"mines": `^[#?]*\*\.+$`, "penguins": `^[-=+]{5}-{5}$`} {
		s := h.dailyOf("ada", name, day)
		for !s.Round().Game().Over() {
			h.playFirstMove(s)
			h.await(s)
		}
		if got := picture(s); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("a lost game of %s is drawn as %q", name, got)
		}
	}
}
