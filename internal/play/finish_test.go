package play

import (
	"context"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/rules"
)

func status(s *sitting) string { return s.Round().CurrentPicture().Status }

// uncoverSafeCells plays a game of Minesweeper until so many safe cells are left.
func (h host) uncoverSafeCells(s *sitting, keep int) {
	h.Helper()
	h.say(s, "u e5")
	_, mines, _ := strings.Cut(s.Round().Game().Stored(1), " mines ")
	for {
		var safe []string
		for _, move := range s.Round().Game().Moves() {
			cell, uncovers := strings.CutPrefix(move, "u ")
			if uncovers && !slices.Contains(strings.Fields(mines), cell) {
				safe = append(safe, move)
			}
		}
		if len(safe) <= keep {
			return
		}
		h.say(s, safe[0])
	}
}

func TestFinishMarksTheLastMinesAndTheGameIsRanked(t *testing.T) {
	h := newRestrictedHost(t)
	s := h.open("ada", start, "mines")
	h.refuses(s, game.TooEarly, "finish")
	h.uncoverSafeCells(s, 0)
	h.say(s, "s"+s.Round().Game().Moves()[0][1:]) // a suspected mine must be marked too
	if !strings.HasSuffix(status(s), "Type finish to mark the last mines.") {
		t.Errorf("the status is %q", status(s))
	}
	h.say(s, "finish")
	if outcome := s.Round().Game().Outcome(); !outcome.Won || s.Round().Ranking.Place != 1 {
		t.Errorf("got %+v", outcome)
	}
	h.refuses(s, rules.GameOver, "finish")
}

func TestFinishTellsNothingWhileASafeCellIsCovered(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "mines --mines 25")
	h.uncoverSafeCells(s, 1)
	before := s.Round().Game().At()
	reply := s.Handle(t.Context(), "finish")
	const want = "finish only marks the last mines; uncover 1 more safe cell first."
	if reply.Refusal == nil || reply.Refusal.Message != want || s.Round().Game().At() != before {
		t.Errorf("got %+v", reply)
	}
	if strings.Contains(status(s), "finish") || !s.Round().Ranking.IsRanked() {
		t.Errorf("the status is %q, and the game is unranked as %q", status(s), s.Round().Ranking.WhyUnranked)
	}
}

// playUntilParted makes the first legal move for the people, until the one in turn can finish.
func (h host) playUntilParted(s *sitting) {
	h.Helper()
	for !s.Offers("finish") {
		h.playFirstMove(s)
		h.await(s)
	}
}

func TestFinishCollectsAgainstABotAndTheGameIsRanked(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "penguins --size 6 --players human,easy --seed "+partingSeed)
	h.refuses(s, game.TooEarly, "finish")
	h.playUntilParted(s)
	reply := h.say(s, "finish")
	if !s.Round().Game().Over() || len(reply.Played) < 2 || len(reply.Notes) != 1 {
		t.Fatalf("got %+v", reply)
	}
	h.wantInScores("ada", "easy")

	// After an undo the seat is the person's again.
	h.say(s, "undo")
	if _, waiting := s.Round().Waiting(); waiting {
		t.Error("the finisher still has the seat")
	}
}

func TestFinishLeavesAnotherPersonsMovesToThem(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "penguins --size 6 --players a,b --seed "+partingSeed)
	h.playUntilParted(s)
	first := s.Round().Game().Turn()
	if reply := h.say(s, "finish"); len(reply.Played) != 1 || s.Round().Game().Turn() == first {
		t.Fatalf("got %+v", reply)
	}
	h.playFirstMove(s)
	if reply := h.await(s); len(reply.Played) == 0 {
		t.Error("the finished seat did not move by itself")
	}
}

// partingSeed deals a game of 6x6 in which first moves part the sides with fish still to eat.
const partingSeed = "4"

func TestFinishInASharedGame(t *testing.T) {
	h := newRestrictedHost(t)
	h.limits.FairScores = false // for the seed
	sides := []*sitting{h.open("ada", share, "penguins --size 6 --seed "+partingSeed), h.open("bob", join, "")}
	inTurn := 0
	// catchUp takes in the moves that the other side has made.
	catchUp := func(s *sitting) {
		for s.Round().Game().At() < sides[1-inTurn].Round().Game().At() {
			seat, _ := s.Round().Waiting()
			if err := s.Round().PlayFor(t.Context(), seat.Player, &session.Reply{}); err != nil {
				t.Fatal(err)
			}
		}
	}
	for !sides[inTurn].Offers("finish") {
		h.playFirstMove(sides[inTurn])
		inTurn = sides[inTurn].Round().Game().Turn()
		catchUp(sides[inTurn])
	}

	first := sides[inTurn]
	h.say(first, "finish")
	if seat, _ := first.Round().Waiting(); !seat.Remote {
		t.Fatal("finish did not stop for the other person")
	}
	done := make(chan session.Reply)
	inTurn = 1 - inTurn
	second := sides[inTurn]
	catchUp(second)
	go func() { done <- h.await(first) }()
	h.say(second, "finish")
	h.await(second)
	<-done

	for _, s := range sides {
		if !s.Round().Game().Over() || s.Round().Ranking.WhyUnranked != save.Ranked {
			t.Errorf("over: %t, unranked as %q", s.Round().Game().Over(), s.Round().Ranking.WhyUnranked)
		}
	}
	h.wantInScores("ada", "bob")
	if played := h.store("ada").Tally("penguins"); played == (store.Tally{}) {
		t.Error("the game was not counted")
	}
}

func TestAStoppedFinishGivesTheSeatBack(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "penguins --size 6 --players human,easy --seed "+partingSeed)
	h.playUntilParted(s)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	reply := s.Handle(ctx, "finish")
	if _, waiting := s.Round().Waiting(); waiting || !reply.Stopped || len(reply.Played) > 0 {
		t.Errorf("got %+v", reply)
	}
}

func TestAPipeCanFinishButItsBoardHasNoTip(t *testing.T) {
	h := newHost(t)
	h.terminal = false
	s := h.open("ada", start, "mines")
	h.uncoverSafeCells(s, 0)
	slip := s.Handle(t.Context(), "finsh").Refusal.Message
	if strings.Contains(status(s), "finish") || !strings.Contains(slip, "did you mean finish?") {
		t.Errorf("got %q and %q", status(s), slip)
	}
	h.say(s, "finish")
}

func TestMinesweepersClockStopsAtTheLastSafeCell(t *testing.T) {
	h := newRestrictedHost(t)
	var s *sitting
	// A guest's board is random, and a flood may uncover the last safe cells together.
	for s == nil || strings.Contains(status(s), "finish") {
		s = h.open("ada", start, "mines")
		h.uncoverSafeCells(s, 1)
	}
	if !s.Round().Clock.Running() {
		t.Fatal("the clock has stopped with a safe cell left")
	}
	s = h.open("bob", start, "mines")
	h.uncoverSafeCells(s, 0)
	took := s.Round().Clock.Read()
	if s.Round().Clock.Running() || s.Round().Game().Over() {
		t.Fatal("with only the marks left, the clock should stop and the game go on")
	}
	s.Handle(t.Context(), "finish")
	if got := s.Round().Clock.Read(); got != took || !s.Round().Game().Outcome().Won || !s.Round().Ranking.IsRanked() {
		t.Errorf("the marks took the time from %v to %v, with the ranking %+v", took, got, s.Round().Ranking)
	}
}
