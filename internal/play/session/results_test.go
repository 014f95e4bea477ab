package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/games/sirtet"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
)

// On seed 1, the move "0 0 0" of SIRTET scores 6 points. "1 7 0" and "2 6 0" add 5 each.
const sirtetTable = "SIRTET --size 8x8 --hand 3 "

func TestOnlyARecordIsStoredBeforeTheEnd(t *testing.T) {
	h := newHost(t)
	h.say(h.open("ada", Start, "sirtet"), "0 0 0", "resign")
	s := h.open("bob", Start, "sirtet")
	h.say(s, "0 0 0")
	h.wantScores(sirtetTable + "1. 6 points ada")
	h.say(s, "1 7 0", "2 6 0")
	h.wantScores(sirtetTable + "1. 16 points bob 2. 6 points ada")

	resumed := h.open("bob", Resume, "")
	if toBeat := resumed.round.ranking.highScore; toBeat != 6 {
		t.Errorf("the score to beat is %d", toBeat)
	}
	h.say(resumed, "undo")
	h.wantScores(sirtetTable + "1. 6 points ada")
}

func TestUnrankingWithdrawsARecordButNotAResult(t *testing.T) {
	h := newHost(t)
	finished := h.open("ada", Start, "sirtet")
	h.say(finished, "0 0 0", "resign")
	unfinished := h.open("bob", Start, "sirtet")
	h.say(unfinished, "0 0 0", "1 7 0")
	for _, s := range []*Session{finished, unfinished} {
		h.say(s, "undo", "1 7 0", "2 6 0", "resign")
		summary := s.round.Outcome().Summary
		if last := summary[len(summary)-1]; last != "This game is not ranked: it used undo." {
			t.Errorf("the end says %q", last)
		}
	}
	h.wantScores(sirtetTable + "1. 6 points ada")
}

func TestAResultStandsWhenItsGameIsUndoneAndResumed(t *testing.T) {
	h := newHost(t)
	h.say(h.open("ada", Start, "sirtet"), "0 0 0", "resign", "undo")
	h.say(h.open("ada", Resume, ""), "1 7 0")
	h.wantScores(sirtetTable + "1. 6 points ada")
}

// A kill just before the journal is removed leaves a game that has been counted.
func TestAGameThatEndsAgainAfterAKillIsCountedOnce(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", Start, "hexapawn --players ada,learner")
	h.say(s, "8 5")
	h.await(s)
	journal := rulestest.Must(filepath.Glob(h.dir + "/unfinished/ada/*.txt"))[0]
	ended := string(rulestest.Must(os.ReadFile(journal))) + "move resign\n"
	for range 3 {
		os.WriteFile(journal, []byte(ended), 0o600)
		resumed := h.open("ada", Resume, "")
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
		s := h.open("ada", Start, quickMines)
		h.say(s, quickMinesWin)
		summary := strings.Join(s.round.Outcome().Summary, " ")
		if told := strings.Contains(summary, "That is number 1 in the high scores."); told != terminal {
			t.Errorf("with terminal %v: %s", terminal, summary)
		}
	}
}

func TestWithNoStoreTheHighScorePassesFromGameToGame(t *testing.T) {
	h := newHost(t)
	s, _, err := Open(Config{Games: games.All}, Request{Kind: &sirtet.Kind, Setup: sirtet.Kind.NewSetup(1)})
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
		if got := s.round.ranking.highScore; got != step.want {
			t.Errorf("after %q it is %d, want %d", step.lines, got, step.want)
		}
	}
}

func TestAnUnrankedGameIsNoHighScore(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", Start, "sirtet")
	h.say(s, "0 0 0", "hint")
	if board := s.round.CurrentPicture().String(); !strings.Contains(board, "High score       0") {
		t.Error(board)
	}
}

func TestAConsoleGameWithTheClockStoppedIsRankedApart(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", Start, "frogger")
	s.round.SetRealTime(true)
	h.say(s, "start", "up")
	h.wantScores("Frogger --level 1 1. 10 points ada")

	h.say(h.open("ada", Resume, ""), "pause")
	h.wantScores("Frogger --level 1 --line 1. 10 points ada")

	s = h.open("ada", Resume, "")
	s.round.SetRealTime(true)
	h.say(s, "resign")
	h.wantScores("Frogger --level 1 --line 1. 10 points ada")
}

func TestDuels(t *testing.T) {
	bot := func(name string) game.Seat { return game.Seat{Name: name, Player: playerFunc(nil)} }
	seats := []game.Seat{bot("easy"), {Name: "ada"}, bot("bot"), bot("bot"), bot("random")}
	want := []store.Duel{
		{Name: "ada", Opponent: "bot", Date: today(), Lost: 1},
		{Name: "ada", Opponent: "easy", Date: today(), Drawn: 1},
		{Name: "ada", Opponent: "random", Date: today(), Won: 1},
	}
	if diff := cmp.Diff(want, ownDuels("ada", seats, []int{5, 5, 9, 1, -1})); diff != "" {
		t.Error(diff)
	}
	twoPeople := []game.Seat{{Name: "ada"}, {Name: "bob"}, bot("bot")}
	if got := ownDuels("ada", twoPeople, []int{1, 2, 3}); got != nil {
		t.Errorf("two people at one keyboard gave %v", got)
	}
}

func TestACopyThatWasTakenOverHasNoResult(t *testing.T) {
	h := newHost(t)
	old := h.open("ada", Start, "hexapawn --players human,random")
	h.playFirstMove(old)
	h.await(old)
	resumed := h.open("ada", Resume, "")
	h.say(old, "resign", "undo", "redo")
	h.wantTally("ada", "hexapawn", store.Tally{})
	h.say(resumed, "resign")
	h.wantInScores("random")
}
