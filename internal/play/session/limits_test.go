package session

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
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
)

func TestAGuestsSeedIsSecretUntilTheEnd(t *testing.T) {
	h := newRestrictedHost(t)
	s := h.open("ada", Start, "sirtet")
	first := s.round.beginning.Setup.Seed
	h.playFirstMove(s)
	if s.round.Seed() != nil || strings.Contains(s.round.Heading(), "seed") || !s.round.HelpWouldUnrank() {
		t.Errorf("%s is unranked as %q", s.round.Heading(), s.round.ranking.whyUnranked)
	}

	s.Close()
	s = h.open("ada", Resume, "")
	if s.round.Seed() != nil {
		t.Error("resuming shows the seed")
	}
	h.say(s, "resign")
	if summary := s.round.Outcome().Summary; !slices.Contains(summary, fmt.Sprintf("The seed was %d.", first)) {
		t.Errorf("the end says %q", summary)
	}

	h.say(s, "new")
	if next := s.round.beginning.Setup.Seed; next == NextSeed(first) || next == first || s.round.Seed() != nil {
		t.Error("the next seed can be known")
	}
	h.say(s, fmt.Sprint("new --seed ", first))
	if s.round.ranking.whyUnranked != save.SeedChosen || s.round.Seed() == nil {
		t.Errorf("a chosen seed is unranked as %q", s.round.ranking.whyUnranked)
	}
}

func TestAGuestIsRankedOnlyAtATerminal(t *testing.T) {
	h := newRestrictedHost(t)
	h.playFirstMove(h.open("ada", Start, "sirtet"))
	h.terminal = false
	for _, s := range []*Session{h.open("ada", Resume, ""), h.open("ada", Start, "sirtet")} {
		if s.round.ranking.whyUnranked != noTerminal {
			t.Errorf("a piped game is unranked as %q", s.round.ranking.whyUnranked)
		}
	}
}

func TestACopyOfAGuestsGameCannotLookAhead(t *testing.T) {
	for _, line := range []string{"cheat", "hint", "resign", "retry 1", "review"} {
		h := newRestrictedHost(t)
		old := h.open("ada", Start, "mines --mode expert")
		h.say(old, "u e5")
		watcher := h.watch("ada", "ada")
		taker := h.open("ada", Resume, "")
		h.say(old, line)
		if !old.round.Evicted() || taker.round.Evicted() {
			t.Errorf("the old copy goes on after %s", line)
		}
		old.Close()
		if reply := watcher.Follow(t.Context()); reply.Exit != Quit {
			t.Errorf("a watcher sees %s", reply.Played)
		}
	}
}

func TestAGuestsClockRunsBetweenLogins(t *testing.T) {
	h := newRestrictedHost(t)
	h.say(h.open("ada", Start, "mines --mode expert"), "u e5")
	path := rulestest.Must(filepath.Glob(h.dir + "/unfinished/ada/*.txt"))[0]
	os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour))
	h.open("ada", Resume, "")
	if elapsed, _ := h.open("ada", Resume, "").round.Clock(); elapsed < time.Hour {
		t.Errorf("the clock reads %v", elapsed)
	}
}

func TestALoserWithoutATerminalCannotEraseAWin(t *testing.T) {
	h := newRestrictedHost(t)
	ada := h.open("ada", Share, "hexapawn")
	h.say(ada, "8 5")
	h.open("eve", Join, "").Close()
	h.terminal = false
	h.say(h.open("eve", Join, ""), "resign")
	h.await(ada)
	h.wantInScores("against eve: 1 won 0 drawn 0 lost ada", "against ada: 0 won 0 drawn 1 lost eve")
	h.wantTally("ada", "hexapawn", store.Tally{Played: 1, Won: 1})
}

func TestAWinnerGainsNothingAfterAMoveWithoutATerminal(t *testing.T) {
	for _, movesInPipe := range []bool{false, true} {
		h := newRestrictedHost(t)
		ada := h.open("ada", Share, "hexapawn")
		h.say(ada, "8 5")
		eve := h.open("eve", Join, "")
		h.terminal = false
		piped := h.open("eve", Join, "")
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
	s := h.open("ada", Start, "hexapawn")
	h.say(s, "brain")
	h.refuses(s, Restricted, "brain reset", "BRAIN [Reset]")
}

func TestAGuestsGameIsBounded(t *testing.T) {
	h := newRestrictedHost(t)
	line := strings.Repeat("up ", 1300)
	s := h.open("ada", Start, "tetris")
	h.say(s, "start")
	for s.round.hasRoomToPlay() {
		h.say(s, line)
	}
	s = h.open("ada", Resume, "")
	h.refuses(s, Restricted, "left", "undo", "auto")
	if size := len(s.round.forDataFolder().String()); size > h.limits.GameSize+2*len(line) {
		t.Errorf("it has %d bytes", size)
	}
	h.say(s, "resign", "new", "start")
}

func TestAGuestsLineIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newRestrictedHost(t)
		s := h.open("ada", Start, "hexapawn --size 8 --players random,random")
		slow := playerFunc(func(context.Context) (string, error) {
			time.Sleep(h.limits.Work/2 + 1)
			return s.round.game.Moves()[0], nil
		})
		seats := s.round.game.Seats()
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
	s := h.open("ada", Start, "sirtet")
	for height := range h.limits.Tables + 3 {
		h.say(s, fmt.Sprint("new --size 8x", 5+height))
		h.playFirstMove(s)
	}
	if tables := len(h.store("").Scores("sirtet")); tables != h.limits.Tables {
		t.Errorf("there are %d tables", tables)
	}
	for range h.limits.SharedGames + 3 {
		h.open("ada", Share, "hexapawn")
	}
	if games := len(h.store("").SharedGames()); games != h.limits.SharedGames {
		t.Errorf("there are %d shared games", games)
	}
}
