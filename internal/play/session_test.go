package play

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/rules"
)

// against returns a game of Hexapawn in which this player has Black.
func (h host) against(black playerFunc) *sitting {
	s := h.open("ada", start, "hexapawn --size 4x6")
	s.Round().Game().Seats()[1] = game.Seat{Name: "rival", Player: black}
	return s
}

// answering returns a player that makes these moves in turn.
func answering(moves ...string) playerFunc {
	return func(context.Context) (string, error) {
		move := moves[0]
		moves = moves[1:]
		return move, nil
	}
}

func TestContinueAsksUntilTheTurnIsHere(t *testing.T) {
	h := newHost(t)
	s := h.against(answering("1 5"))
	reply := h.say(s, "24 20")
	h.refuses(s, session.NotYourTurn, "2 6")

	turns := 0
	s.Continue(t.Context(), &reply, func(game.Seat) { turns++ })
	_, waiting := s.Round().Waiting()
	if waiting || turns != 1 || !slices.Equal(reply.Played, []string{"24 20", "1 5"}) {
		t.Errorf("after %d turns: %+v", turns, reply)
	}
}

func TestAPlayerThatFailsIsReportedAndStaysInTurn(t *testing.T) {
	linkDown := func(context.Context) (string, error) { return "", errors.New("the link is down") }
	for want, player := range map[string]playerFunc{
		"rival cannot move: the link is down.": linkDown,
		"rival cannot move: 9 is not one step": answering("1 9"),
	} {
		h := newHost(t)
		s := h.against(player)
		h.say(s, "24 20")
		reply := h.await(s)
		_, waiting := s.Round().Waiting()
		if !waiting || !reply.Stopped || !strings.HasPrefix(reply.Notes[0], want) {
			t.Errorf("got %+v", reply)
		}
	}
}

func TestStoppingAutoKeepsItsMoves(t *testing.T) {
	h := newHost(t)
	ctx, cancel := context.WithCancel(t.Context())
	s := h.against(func(context.Context) (string, error) {
		cancel()
		return "", ctx.Err()
	})
	reply := s.Handle(ctx, "auto 100")
	if !reply.Stopped || s.Round().Game().At() != 1 || !slices.Contains(reply.Notes, "Stopped after 1 move.") {
		t.Errorf("got %+v", reply)
	}
	resumed := h.open("ada", resume, "").Round()
	if resumed.Game().At() != 1 || resumed.Ranking.WhyUnranked != "it used auto" {
		t.Errorf("the stored game is at move %d, and unranked as %q", resumed.Game().At(), resumed.Ranking.WhyUnranked)
	}
}

func TestHelpThatWasStoppedBeforeItCameDoesNotUnrank(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, line := range []string{"hint", "auto"} {
		s := newHost(t).against(nil)
		reply := s.Handle(ctx, line)
		if !reply.Stopped || reply.Refusal != nil || !s.HelpWouldUnrank() || s.Round().Game().At() != 0 {
			t.Errorf("%s: %+v", line, reply)
		}
	}
}

func TestUndoAndRedoGoFromTurnToTurnOfThePerson(t *testing.T) {
	h := newHost(t)
	s := h.against(answering("1 5", "2 6"))
	for _, step := range []struct {
		line string
		at   int
	}{{"24 20", 2}, {"23 19", 4}, {"undo", 2}, {"undo", 0}, {"undo", 0}, {"redo", 2}, {"view 1", 2}, {"redo", 4}} {
		s.Handle(t.Context(), step.line)
		h.await(s)
		if at := s.Round().Game().At(); at != step.at {
			t.Fatalf("%s led to move %d, want %d", step.line, at, step.at)
		}
	}
}

func TestUndoTakesACountOfTurns(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "hexapawn --size 8 --players ada,random")
	for _, line := range []string{"57 49", "58 50", "59 51"} {
		h.say(s, line)
		h.await(s)
	}
	h.say(s, "undo 2")
	if at := s.Round().Game().At(); at != 2 {
		t.Errorf("it is at move %d, want 2", at)
	}
	h.say(s, "undo 9")
	if at := s.Round().Game().At(); at != 0 {
		t.Errorf("it is at move %d, want 0", at)
	}
	h.refuses(s, rules.OutOfBounds, "undo 0")
}

func TestAHintAfterALookBackSaysWhichPositionItIsFor(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "hexapawn --players a,b")
	first := h.say(s, "8 5", "view 0", "hint")
	second := h.say(s, "hint")
	if !slices.Contains(first.Notes, session.HintIsForNow) || slices.Contains(second.Notes, session.HintIsForNow) {
		t.Errorf("the notes are %q and then %q", first.Notes, second.Notes)
	}
}

func TestKeysAreRememberedOnlyAtATerminal(t *testing.T) {
	h := newHost(t)
	for _, step := range []struct {
		name, flags string
		terminal    bool
		wantModern  bool
	}{
		{"ada", "--keys modern", true, true},
		{"ada", "", true, true},
		{"bob", "", true, false},
		{"ada", "", false, false},
		{"ada", "--keys console", true, false},
		{"ada", "", true, false},
	} {
		h.terminal = step.terminal
		keys := h.open(step.name, start, "tetris "+step.flags).Round().Setup().Settings["keys"]
		if (keys == "modern") != step.wantModern {
			t.Errorf("%+v gave the keys %q", step, keys)
		}
	}
}
