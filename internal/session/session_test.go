package session

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn"
	"parlor/internal/store"
)

type playerFunc func(context.Context) (string, error)

func (f playerFunc) Move(ctx context.Context, _ game.View) (string, error) { return f(ctx) }

// against returns a game of Hexapawn in which this player has Black.
func against(t *testing.T, black playerFunc) *Session {
	setup := hexapawn.Kind.NewSetup(1)
	setup.Settings["size"] = "4x6"
	s, _, err := Open(Config{Games: game.Table{&hexapawn.Kind}, Store: store.Open(t.TempDir(), "ada", nil)}, Request{Kind: &hexapawn.Kind, Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	s.features.Seats[1] = game.Seat{Name: "rival", Player: black}
	return s
}

func exchange(ctx context.Context, s *Session, line string) Reply {
	reply := s.Handle(ctx, line)
	s.Continue(ctx, &reply, func(game.Seat) {})
	return reply
}

func TestContinueAsksUntilTheTurnIsHere(t *testing.T) {
	s := against(t, func(context.Context) (string, error) { return "1 5", nil })
	reply, turns := s.Handle(t.Context(), "24 20"), 0
	if refusal := s.Handle(t.Context(), "2 6").Refusal; refusal.Code != NotYourTurn {
		t.Errorf("a move for the other seat gave %v", refusal)
	}
	s.Continue(t.Context(), &reply, func(game.Seat) { turns++ })
	if _, waiting := s.Waiting(); waiting || turns != 1 || !slices.Equal(reply.Played, []string{"24 20", "1 5"}) {
		t.Errorf("after %d turns: %+v", turns, reply)
	}
}

func TestAPlayerThatFailsIsReportedAndStaysInTurn(t *testing.T) {
	for want, player := range map[string]playerFunc{
		"rival cannot move: the link is down.": func(context.Context) (string, error) { return "", errors.New("the link is down") },
		"rival cannot move: 9 is not one step": func(context.Context) (string, error) { return "1 9", nil },
	} {
		s := against(t, player)
		reply := exchange(t.Context(), s, "24 20")
		if _, waiting := s.Waiting(); !waiting || !reply.Stopped || !strings.HasPrefix(reply.Notes[0], want) {
			t.Errorf("got %+v", reply)
		}
	}
}

func TestStoppingAutoKeepsItsMoves(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := against(t, func(context.Context) (string, error) {
		cancel()
		return "", ctx.Err()
	})
	reply := s.Handle(ctx, "auto 100")
	if !reply.Stopped || s.game.At() != 1 || !slices.Contains(reply.Notes, "Stopped after 1 move.") {
		t.Errorf("got %+v", reply)
	}
	if resumed, _, err := Open(s.config, Request{Action: Resume}); err != nil || resumed.game.At() != 1 || resumed.ranking.unranked != "it used auto" {
		t.Errorf("the stored game differs: %v", err)
	}
}

func TestHelpThatWasStoppedBeforeItCameDoesNotUnrank(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, line := range []string{"hint", "auto"} {
		s := against(t, nil)
		if reply := s.Handle(ctx, line); !reply.Stopped || reply.Refusal != nil || s.ranking.unranked != "" || s.game.At() != 0 {
			t.Errorf("%s: %+v", line, reply)
		}
	}
}

func TestUndoAndRedoGoFromTurnToTurnOfThePerson(t *testing.T) {
	answers := []string{"1 5", "2 6"}
	s := against(t, func(context.Context) (move string, _ error) {
		move, answers = answers[0], answers[1:]
		return move, nil
	})
	for _, step := range []struct {
		line string
		at   int
	}{{"24 20", 2}, {"23 19", 4}, {"undo", 2}, {"undo", 0}, {"undo", 0}, {"redo", 2}, {"view 1", 2}, {"redo", 4}} {
		if exchange(t.Context(), s, step.line); s.game.At() != step.at {
			t.Fatalf("%s led to move %d, want %d", step.line, s.game.At(), step.at)
		}
	}
}
