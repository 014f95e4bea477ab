package screen

import (
	"testing"
	"testing/synctest"
)

func TestHintAndUndoAreOfferedOnlyWhereTheyWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "hexapawn", "players=human,human")
		p.see("i hint", "u undo")
		p.keys(":resign\r")
		p.see("Result", "!i hint", "u undo")
		p.keys("u")
		p.see("Took back", "i hint")

		p = play(t, "hexapawn", "players=random,random")
		p.see("!i hint", "!u undo")
		p.keys("?")
		p.see("you watch", "!a hint", "!undo", "!move the cursor")
	})
}

func TestTheSpeedIsRoundedAsAtThePrompt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { play(t, "tetris").see("1.3/s") })
}

func TestALimitOnPiecesIsShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { play(t, "sirtet", "pieces=45").see("0/45") })
}
