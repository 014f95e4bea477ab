package screen

import (
	"testing"
	"testing/synctest"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/games"
	"parlor/internal/testkit/longtest"
)

func (p *player) clickWords(words string) {
	p.t.Helper()
	at := p.find(words)
	p.point(at, tcell.ButtonPrimary)
	p.point(at, 0)
}

func TestEveryGameEndsInACardThatLeavesTheBoardInPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, game := range games.All.Names()[:longtest.Size(3, len(games.All))] {
			p := play(t, game)
			p.resize(80, 24)
			before := boardArea(p.layout, p.boardSize)
			p.keys(":resign\r")
			p.see("GAME OVER", "Result: ", "[n new game]", "[Esc board]")
			if after := boardArea(p.layout, p.boardSize); after != before {
				t.Errorf("the board of %s went from %v to %v", game, before, after)
			}
			p.keys("\x1b")
			p.see("!GAME OVER", "Result: ", "Esc result")
			p.keys("\x1b")
			p.clickWords("n new game")
			p.see("!Result: ")
		}
	})
}

func TestThePenguinsTableHasOneLineForEachPlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "penguins", "players=ada,bob")
		p.resize(80, 24)
		p.keys(":resign\r")
		p.see("Rank  Fish  Moves  Player", "   1     0      0  B (bob)", "   2     0      0  A (ada), resigned")
	})
}

func TestTheCardLeavesTheFatalMineInView(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "mines", "board=*.*.*.*.*\n.........\n*.*.*.*.*\n.........\n*.*.*.*.*\n.........\n*.*.*.*.*\n.........\n*.*.*.*.*")
		p.resize(80, 24)
		p.clickOn("e5", tcell.ButtonPrimary)
		p.see("lost to the mine at e5", "@")
	})
}

func TestAPuzzlesAnswerCoversNoCell(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := playPuzzle(t, "sirtet")
		p.keys(":auto 2\r")
		p.see("Result: ", "!GAME OVER", "!YOU WIN", "!--seed")
		p.keys("\r")
		p.see("number 2 of seed 1")
	})
}
