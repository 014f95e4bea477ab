package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/games/sirtet"
	"parlor/internal/play/account"
	"parlor/internal/play/opener"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
)

// On seed 1, the move "0 0 0" of SIRTET scores 6 points. "1 7 0" and "2 6 0" add 5 each.
const sirtetTable = "SIRTET --size 8x8 --hand 3 "

func TestOnlyARecordIsStoredBeforeTheEnd(t *testing.T) {
	h := newHost(t)
	h.say(h.open("ada", start, "sirtet"), "0 0 0", "resign")
	s := h.open("bob", start, "sirtet")
	h.say(s, "0 0 0")
	h.wantScores(sirtetTable + "1. 6 points ada")
	h.say(s, "1 7 0", "2 6 0")
	h.wantScores(sirtetTable + "1. 16 points bob 2. 6 points ada")

	resumed := h.open("bob", resume, "")
	if toBeat := resumed.Round().Ranking.HighScore; toBeat != 6 {
		t.Errorf("the score to beat is %d", toBeat)
	}
	h.say(resumed, "undo")
	h.wantScores(sirtetTable + "1. 6 points ada")
}

func TestUnrankingWithdrawsARecordButNotAResult(t *testing.T) {
	h := newHost(t)
	finished := h.open("ada", start, "sirtet")
	h.say(finished, "0 0 0", "resign")
	unfinished := h.open("bob", start, "sirtet")
	h.say(unfinished, "0 0 0", "1 7 0")
	for _, s := range []*sitting{finished, unfinished} {
		h.say(s, "undo", "1 7 0", "2 6 0", "resign")
		summary := s.Round().Ending().Summary
		if last := summary[len(summary)-1]; last != "This game is not ranked: it used undo." {
			t.Errorf("the end says %q", last)
		}
	}
	h.wantScores(sirtetTable + "1. 6 points ada")
}

func TestAResultStandsWhenItsGameIsUndoneAndResumed(t *testing.T) {
	h := newHost(t)
	h.say(h.open("ada", start, "sirtet"), "0 0 0", "resign", "undo")
	h.say(h.open("ada", resume, ""), "1 7 0")
	h.wantScores(sirtetTable + "1. 6 points ada")
}

// A kill just before the journal is removed leaves a game that has been counted.
func TestAGameThatEndsAgainAfterAKillIsCountedOnce(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "hexapawn --players ada,learner")
	h.say(s, "8 5")
	h.await(s)
	journal := rulestest.Must(filepath.Glob(h.dir + "/unfinished/ada/*.txt"))[0]
	ended := string(rulestest.Must(os.ReadFile(journal))) + "move resign\n"
	for range 3 {
		os.WriteFile(journal, []byte(ended), 0o600)
		resumed := h.open("ada", resume, "")
		if brain := oneLine(h.say(resumed, "brain").Text); !strings.Contains(brain, "won 1 and lost 0") {
			t.Errorf("the learner says %q", brain)
		}
	}
	h.wantScores("Hexapawn --size 3x3 against learner: 0 won 0 drawn 1 lost ada")
	h.wantTally("ada", "hexapawn", store.Tally{Played: 1})
}

func TestAPlaceByTimeIsToldOnlyWhereOutputMayDependOnTheClock(t *testing.T) {
	for _, terminal := range []bool{false, true} {
		h := newHost(t)
		h.terminal = terminal
		s := h.open("ada", start, quickMines)
		h.say(s, quickMinesWin)
		summary := strings.Join(s.Round().Ending().Summary, " ")
		if told := strings.Contains(summary, "That is number 1 in the high scores."); told != terminal {
			t.Errorf("with terminal %v: %s", terminal, summary)
		}
	}
}

func TestWithNoStoreTheHighScorePassesFromGameToGame(t *testing.T) {
	h := newHost(t)
	s, _, err := newHost(t).tryRequest(account.Account{}, opener.New{Kind: &sirtet.Kind, Setup: sirtet.Kind.NewSetup(1)})
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		lines []string
		want  int
	}{
		{[]string{"0 0 0", "new --seed 1"}, 6},
		{[]string{"0 0 0", "1 7 0", "hint", "new --seed 1"}, 6},
		{[]string{"0 0 0", "1 7 0", "new"}, 11},
		{[]string{"new --size 9"}, 0},
	} {
		h.say(s, step.lines...)
		if got := s.Round().Ranking.HighScore; got != step.want {
			t.Errorf("after %q it is %d, want %d", step.lines, got, step.want)
		}
	}
}

func TestAnUnrankedGameIsNoHighScore(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "sirtet")
	h.say(s, "0 0 0", "hint")
	if board := s.Round().CurrentPicture().String(); !strings.Contains(board, "High score       0") {
		t.Error(board)
	}
}

func TestAConsoleGameWithTheClockStoppedIsRankedApart(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "frogger")
	s.SetRealTime(true)
	h.say(s, "start", "up")
	h.wantScores("Frogger --level 1 1. 10 points ada")

	h.say(h.open("ada", resume, ""), "pause")
	h.wantScores("Frogger --level 1 --line 1. 10 points ada")

	s = h.open("ada", resume, "")
	s.SetRealTime(true)
	h.say(s, "resign")
	h.wantScores("Frogger --level 1 --line 1. 10 points ada")
}

func TestACopyThatWasTakenOverHasNoResult(t *testing.T) {
	h := newHost(t)
	old := h.open("ada", start, "hexapawn --players human,random")
	h.playFirstMove(old)
	h.await(old)
	resumed := h.open("ada", resume, "")
	h.say(old, "resign", "undo", "redo")
	h.wantTally("ada", "hexapawn", store.Tally{})
	h.say(resumed, "resign")
	h.wantInScores("random")
}
