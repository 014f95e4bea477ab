package play

import (
	"context"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
)

// Each game has a mistake in its last move.
func TestAReviewNamesTheMoveThatItSpeaksOf(t *testing.T) {
	for _, test := range []struct{ game, moves, want string }{
		{"sirtet --size 5 --hand 1", "0 1 1", "Why: 0 1 1 leaves the next hand"},
		{"hexapawn --players a,b", "7 4,3 6", "Why: 3 6 lets White play 4 2"},
		{"penguins --players a,b --size 5x2 --penguins 1", "a1", "Why: a1 costs"},
		{"mines", "u e5,u i9", "Why: i9 "},
		{"frogger", "start,up 19", "Why: frog 1 hopped up into the water"},
		{"tetris --sequence OOI", "start down,right down", "Why: as played, the O makes"},
	} {
		for _, terminal := range []bool{false, true} {
			h := newHost(t)
			h.terminal = terminal
			s := h.open("ada", start, test.game)
			h.say(s, strings.Split(test.moves, ",")...)
			if got := oneLine(h.say(s, "review").Text); !strings.Contains(got, test.want) {
				t.Errorf("%s: got %q, want %q in it", test.game, got, test.want)
			}
		}
	}
}

func TestTheReviewOfASharedGameIsYourOwn(t *testing.T) {
	h := newHost(t)
	ada := h.open("ada", share, "penguins --size 3 --penguins 1")
	bob := h.open("bob", join, "")
	var movesOf [2][]int
	for g := ada.Round().Game(); !g.Over(); {
		movesOf[g.Turn()] = append(movesOf[g.Turn()], g.At()+1)
		mover, other := ada, bob
		if ada.Round().Game().Turn() == 1 {
			mover, other = bob, ada
		}
		h.playFirstMove(mover)
		h.await(other)
	}

	check := func(s *sitting, seat int, chart string) {
		t.Helper()
		var reviewed []int
		features := s.Round().Features()
		review := features.Review
		features.Review = func(ctx context.Context, scope game.Scope) (game.Review, error) {
			reviewed = scope.Moves
			return review(ctx, scope)
		}
		defer func() {
			if !slices.Equal(reviewed, movesOf[seat]) {
				t.Errorf("seat %d made the moves %v, and is told of %v", seat, movesOf[seat], reviewed)
			}
		}()
		if got := oneLine(h.say(s, "review").Text); !strings.Contains(got, chart) {
			t.Errorf("got %q, want %q in it", got, chart)
		}
	}
	check(ada, 0, "expected for A, from move 1 ")
	check(bob, 1, "expected for B, from move 2 ")

	// So it is when the game is opened again, later.
	later := h.open("bob", start, "sirtet")
	h.say(later, "open 1")
	check(later, 1, "expected for B, from move 2 ")
}
