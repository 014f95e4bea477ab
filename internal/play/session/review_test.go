package session

import (
	"strings"
	"testing"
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
			s := h.open("ada", Start, test.game)
			h.say(s, strings.Split(test.moves, ",")...)
			if got := oneLine(h.say(s, "review").Text); !strings.Contains(got, test.want) {
				t.Errorf("%s: got %q, want %q in it", test.game, got, test.want)
			}
		}
	}
}

func TestTheReviewOfASharedGameIsYourOwn(t *testing.T) {
	h := newHost(t)
	ada := h.open("ada", Share, "penguins --size 3 --penguins 1")
	bob := h.open("bob", Join, "")
	for !ada.round.game.Over() {
		mover, other := ada, bob
		if ada.round.game.Turn() == 1 {
			mover, other = bob, ada
		}
		h.playFirstMove(mover)
		h.await(other)
	}

	check := func(s *Session, seat uint8, chart string) {
		t.Helper()
		moves, _ := s.round.movesToReview(arguments{})
		for _, n := range moves {
			if s.round.movers[n-1].seat != seat {
				t.Errorf("seat %d is told of move %d", seat, n)
			}
		}
		if got := oneLine(h.say(s, "review").Text); !strings.Contains(got, chart) {
			t.Errorf("got %q, want %q in it", got, chart)
		}
	}
	check(ada, 0, "expected for A, from move 1 ")
	check(bob, 1, "expected for B, from move 2 ")

	// So it is when the game is opened again, later.
	later := h.open("bob", Start, "sirtet")
	h.say(later, "open 1")
	check(later, 1, "expected for B, from move 2 ")
}
