package screen

import (
	"testing"
	"testing/synctest"
)

func TestABeatenBotOffersTheNextLevel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "hexapawn", "size=4x4", "level=1")
		p.keys(":auto 20\r")
		p.see("n next level")
		p.keys("n")
		p.see("Hexapawn: 4x4, level 2")
	})
}

func TestANewGameNamesItsLevelEvenWhereTheBoardFillsTheWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "penguins", "level=2")
		p.resize(80, 24)
		p.see("Penguins: level 2", "to place a penguin")
	})
}
