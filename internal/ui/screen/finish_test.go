package screen

import (
	"strings"
	"testing"
	"testing/synctest"

	"parlor/internal/play/session"
)

func TestOneKeyFinishesASettledGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "mines", "board=*...\n....\n....\n....\n")
		p.session.Window = session.Window{FullScreen: true}
		p.keys("e")
		if shown := p.shown(); p.round().Game().At() != 0 || strings.Contains(shown, "Press e") {
			t.Fatalf("before any move:\n%s", shown)
		}
		p.keys(" ")
		if shown := p.shown(); !strings.Contains(shown, "Press e to mark the last mines.") {
			t.Errorf("there is no offer:\n%s", shown)
		}
		p.keys("e")
		if !p.round().Game().Over() || !p.round().Game().Outcome().Won {
			t.Errorf("the game is not won:\n%s", p.shown())
		}
		p.keys("q")
	})
}
