package screen

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

func TestKeysThatEndAGameAskFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.keys("n\re")
		p.see("End this game?")
		p.wait(time.Minute)
		p.keys("enn")
		p.wantHistory("start")
		p.keys("ey")
		p.see("GAME OVER")
		p.keys("n")
		p.see("Enter to start")
	})
}

func TestFullWidthKeysActAsThePlainOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.keys("\rｅ")
		p.see("End this game?")
		p.keys("Ｙ")
		p.see("GAME OVER")
	})
}

func TestModernKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.see("m: modern keys")
		p.keys("m")
		p.see("m: console keys", "space drop")
		p.keys("\rswxz ")
		p.wantHistory("start, tick, action, action, up, down")
		for range 25 { // Down is held, and must not attach the piece
			p.keys("s")
			p.wait(20 * time.Millisecond)
		}
		if p.console().Spent() != 1 || *p.round().Mode.Seed() != 1 || strings.Count(p.history(), "tick") < 15 {
			t.Errorf("the game is %s", p.history())
		}
	})
}

func TestAMiddleClickChordsAndALossNamesTheWrongMark(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "mines", "board=*...\n....\n....\n..*.")
		p.keys("?")
		p.see("Choosing a number")
		p.keys(" :u b1 m a2\r")
		p.clickOn("b1", tcell.ButtonMiddle)
		p.wantHistory("u b1, m a2, chord b1")
		p.see("no mine is at a2")
	})
}

func TestAReviewIsSteppedThroughOnTheBoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "hexapawn", "players=a,b")
		p.keys(":8 5\r:1 4\r:5 3\rv")
		p.see("1 mistake", "right arrow")
		p.keys("ll")
		p.see("Mistake 1 of 1. Move 2: 1 4", "|  xB     B    +B  |", "|  x     +W ")
		p.keys("h")
		p.see("1 mistake")
		p.keys("lt")
		p.wantHistory("8 5")
		p.keys(",i")
		p.see("Back at the present position. Hint")
	})
}

func TestACrossedRiverOffersTheNextLevel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "frogger")
		p.keys(":auto 200\r")
		p.see("YOU WIN", "[n next level]")
		if p.keys("\r"); p.console().Display().Level != 2 {
			t.Error(p.round().Mode.Heading())
		}
	})
}
