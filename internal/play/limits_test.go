package play

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
)

func TestAGuestsSeedIsSecretUntilTheEnd(t *testing.T) {
	h := newRestrictedHost(t)
	s := h.open("ada", start, "sirtet")
	first := s.Round().Setup().Seed
	h.playFirstMove(s)
	if s.Round().Mode.Seed() != nil || strings.Contains(s.Round().Mode.Heading(), "seed") || !s.HelpWouldUnrank() {
		t.Errorf("%s is unranked as %q", s.Round().Mode.Heading(), s.Round().Ranking.WhyUnranked)
	}

	s.Close()
	s = h.open("ada", resume, "")
	if s.Round().Mode.Seed() != nil {
		t.Error("resuming shows the seed")
	}
	h.say(s, "resign")
	if summary := s.Round().Ending().Summary; !slices.Contains(summary, fmt.Sprintf("The seed was %d.", first)) {
		t.Errorf("the end says %q", summary)
	}

	h.say(s, "new")
	if next := s.Round().Setup().Seed; next == session.NextSeed(first) || next == first || s.Round().Mode.Seed() != nil {
		t.Error("the next seed can be known")
	}
	h.say(s, fmt.Sprint("new --seed ", first))
	if s.Round().Ranking.WhyUnranked != save.SeedChosen || s.Round().Mode.Seed() == nil {
		t.Errorf("a chosen seed is unranked as %q", s.Round().Ranking.WhyUnranked)
	}
}

func TestAGuestIsRankedOnlyAtATerminal(t *testing.T) {
	h := newRestrictedHost(t)
	h.playFirstMove(h.open("ada", start, "sirtet"))
	h.terminal = false
	if s := h.open("ada", start, "sirtet"); s.Round().Ranking.WhyUnranked != account.NoTerminal {
		t.Errorf("a piped game is unranked as %q", s.Round().Ranking.WhyUnranked)
	}
}

func TestAGuestWhoForgetsTheTerminalSpendsNothing(t *testing.T) {
	h := newRestrictedHost(t)
	playing := h.daily("ada", "sirtet")
	h.terminal = false
	for action, words := range map[action]string{resume: "", reopen: "1", "daily %s": "sirtet"} {
		if _, err := h.try("ada", action, words); !strings.Contains(fmt.Sprint(err), "ssh -t") {
			t.Errorf("%s gave %v", action, err)
		}
	}
	h.playFirstMove(playing)
	h.say(playing, "resign")
	h.wantInDaily("ada", "1. ada: ")
}

func TestACopyOfAGuestsGameCannotLookAhead(t *testing.T) {
	for _, line := range []string{"cheat", "hint", "resign", "retry 1", "review"} {
		h := newRestrictedHost(t)
		old := h.open("ada", start, "mines --mode expert")
		h.say(old, "u e5")
		watcher := h.watch("ada", "ada")
		taker := h.open("ada", resume, "")
		h.say(old, line)
		if !old.Round().Evicted() || taker.Round().Evicted() {
			t.Errorf("the old copy goes on after %s", line)
		}
		old.Close()
		if reply := watcher.Follow(t.Context()); reply.Exit != session.Quit {
			t.Errorf("a watcher sees %s", reply.Played)
		}
	}
}

func TestAGuestsClockRunsBetweenLogins(t *testing.T) {
	h := newRestrictedHost(t)
	h.say(h.open("ada", start, "mines --mode expert"), "u e5")
	path := rulestest.Must(filepath.Glob(h.dir + "/unfinished/ada/*.txt"))[0]
	os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour))
	h.open("ada", resume, "")
	if elapsed := h.open("ada", resume, "").Round().Clock.Read(); elapsed < time.Hour {
		t.Errorf("the clock reads %v", elapsed)
	}
}

func TestALoserWithoutATerminalCannotEraseAWin(t *testing.T) {
	h := newRestrictedHost(t)
	ada := h.open("ada", share, "hexapawn")
	h.say(ada, "8 5")
	h.open("eve", join, "").Close()
	h.terminal = false
	h.say(h.open("eve", join, ""), "resign")
	h.await(ada)
	h.wantInScores("against eve: 1 won 0 drawn 0 lost ada", "against ada: 0 won 0 drawn 1 lost eve")
	h.wantTally("ada", "hexapawn", store.Tally{Played: 1, Won: 1})
}

func TestAWinnerGainsNothingAfterAMoveWithoutATerminal(t *testing.T) {
	for _, movesInPipe := range []bool{false, true} {
		h := newRestrictedHost(t)
		ada := h.open("ada", share, "hexapawn")
		h.say(ada, "8 5")
		eve := h.open("eve", join, "")
		h.terminal = false
		piped := h.open("eve", join, "")
		h.say(piped, "board")
		if movesInPipe {
			eve = piped
		}
		h.say(eve, "1 4")
		h.await(ada)
		h.say(ada, "resign")
		h.wantInScores("against eve: 0 won 0 drawn 1 lost ada")
		if won := strings.Contains(h.scores(), "1 won"); won == movesInPipe {
			t.Errorf("with movesInPipe %v: %s", movesInPipe, h.scores())
		}
	}
}

func TestAGuestCannotResetTheLearner(t *testing.T) {
	h := newRestrictedHost(t)
	s := h.open("ada", start, "hexapawn")
	h.say(s, "brain")
	h.refuses(s, session.Restricted, "brain reset", "BRAIN [Reset]")
}

func TestAGuestsGameIsBounded(t *testing.T) {
	h := newRestrictedHost(t)
	line := strings.Repeat("up ", 1300)
	s := h.open("ada", start, "tetris")
	h.say(s, "start")
	for range h.limits.GameSize/len(line) + 1 {
		s.Handle(t.Context(), line)
	}
	s = h.open("ada", resume, "")
	h.refuses(s, session.Restricted, "left", "undo", "auto")
	if size := len(s.Round().ForDataFolder().String()); size > h.limits.GameSize+2*len(line) {
		t.Errorf("it has %d bytes", size)
	}
	h.say(s, "resign", "new", "start")
}

func TestAGuestsLineIsBounded(t *testing.T) {
	const overWorkLimit = ": this restricted account limits the work of one line."
	synctest.Test(t, func(t *testing.T) {
		h := newRestrictedHost(t)
		s := h.open("ada", start, "hexapawn --size 8 --players random,random")
		slow := playerFunc(func(context.Context) (string, error) {
			time.Sleep(h.limits.Work/2 + 1)
			return s.Round().Game().Moves()[0], nil
		})
		seats := s.Round().Game().Seats()
		seats[0].Player = slow
		seats[1].Player = slow
		reply := h.await(s)
		if len(reply.Played) != 2 || !slices.Contains(reply.Notes, "Stopped"+overWorkLimit) {
			t.Errorf("got %+v", reply)
		}

		seats[0].Player = nil
		reply = h.say(s, "auto 100")
		if !reply.Stopped || !strings.HasSuffix(reply.Notes[len(reply.Notes)-1], overWorkLimit) {
			t.Errorf("got %+v", reply)
		}
	})
}

func TestAGuestStartsOnlySoManyTablesAndSharedGames(t *testing.T) {
	h := newRestrictedHost(t)
	s := h.open("ada", start, "sirtet")
	for height := range h.limits.Tables + 3 {
		h.say(s, fmt.Sprint("new --size 8x", 5+height))
		h.playFirstMove(s)
	}
	if tables, _ := h.store("").Tables("sirtet", store.All); len(tables) != h.limits.Tables {
		t.Errorf("there are %d tables", len(tables))
	}
	for range h.limits.SharedGames + 3 {
		h.open("ada", share, "hexapawn")
	}
	if games := len(h.sharedGames()); games != h.limits.SharedGames {
		t.Errorf("there are %d shared games", games)
	}
}
