package play

import (
	"strings"
	"testing"

	"parlor/internal/play/session"
	"parlor/rules"
)

func TestALineThatCanBeReadOnlyOneWayIsTaken(t *testing.T) {
	h := newHost(t)
	for _, test := range []struct {
		game  string
		lines []string
		want  string
	}{
		{"hexapawn --players a,b", []string{"85", "2", "1", "4", "９　６"}, "8 5, 1 4, 9 6"},
		{"hexapawn --size 4 --players a,b", []string{"139"}, "13 9"},
		{"hexapawn --players a,b", []string{"b1 b2", "A3-A2", "b2xc3"}, "8 5, 1 4, 5 3"},
		{"sirtet", []string{"102"}, "1 0 2"},
		{"tetris", []string{"ＳＴＡＲＴ", "left3drop"}, "start, left 3 down"},
		{"mines", []string{"m c8 s c9", "a1 s b1 b2 m", "d1s"}, "m c8, s c9, s a1, m b1 b2, s d1"},
	} {
		s := h.open("ada", start, test.game)
		var played []string
		for _, line := range test.lines {
			played = append(played, h.say(s, line).Played...)
		}
		if got := strings.Join(played, ", "); got != test.want {
			t.Errorf("%s: %q played %s", test.game, test.lines, got)
		}
	}
}

func TestTwoCellsNeedNoSpaceAndQIsQuit(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "penguins --players a,b --penguins 1")
	h.playFirstMove(s)
	h.playFirstMove(s)
	move := s.Round().Game().Moves()[0]
	if played := h.say(s, strings.ReplaceAll(move, " ", "")).Played; played[0] != move {
		t.Errorf("%s without its space played %q", move, played)
	}
	if h.say(s, "Q").Exit != session.Quit {
		t.Error("Q does not quit")
	}
}

func TestALineThatCouldBeReadTwoWaysIsRefused(t *testing.T) {
	h := newHost(t)
	h.refuses(h.open("ada", start, "hexapawn --size 4"), rules.Syntax, "112", "0", "9999")
	h.refuses(h.open("ada", start, "sirtet --size 11"), rules.Syntax, "102")
	h.refuses(h.open("ada", start, "mines"), rules.Syntax, "m c8 u", "m u c8", "c8 m c9 u c7", "c8 c9")
	h.refuses(h.open("ada", start, "mines"), rules.OutOfBounds, "m c8 u z9")
	h.refuses(h.open("ada", start, "hexapawn --bare"), rules.Syntax, "85", "8", "８ ５", "q", "b1 b2")
}

func TestALaterRefusalLeavesTheEarlierMovesOfItsLine(t *testing.T) {
	h := newHost(t)
	reply := h.say(h.open("ada", start, "mines"), "u e5 m e4")
	if len(reply.Played) != 1 || !strings.Contains(reply.Notes[0], "e4 is already uncovered") {
		t.Errorf("got %+v", reply)
	}
}
