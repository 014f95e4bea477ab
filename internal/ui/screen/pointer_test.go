package screen

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gdamore/tcell/v2"

	"parlor/render"
)

// threePieces deals a bar of two, a column of three and a square of nine.
const threePieces = "deal=++\n\n+\n+\n+\n\n+++\n+++\n+++"

func TestAPieceFollowsThePointer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "sirtet", threePieces)
		p.mouseAt("c4", 0)
		p.see("Piece 0 fits at row 3, col 2")
		p.keys("2")
		p.see("Piece 2 fits at row 2, col 1")
		p.mouseAt("h8", 0)
		p.see("Piece 2 fits at row 5, col 5")
		p.keys("k]")
		p.see("Piece 0 fits at row 4, col 5")
		p.wantHistory("")
	})
}

func TestAClickShowsAPieceBeforeItIsPlaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "sirtet", threePieces)
		p.mouseAt("c4", tcell.ButtonPrimary)
		p.see("Piece 0 fits at row 3, col 2")
		p.wantHistory("")
		p.mouseAt("c4", 0)
		p.wantHistory("0 3 2")
		p.see("Piece 1 does not fit at row 2, col 2")
	})
}

func TestAPieceIsDraggedFromTheHand(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "sirtet", threePieces)
		elsewhere := render.Point{X: 8, Y: 18}
		p.point(p.find("Piece 2"), tcell.ButtonPrimary)
		p.point(elsewhere, tcell.ButtonPrimary)
		if line := strings.Split(p.shown(), "\n")[elsewhere.Y]; line[elsewhere.X-3:elsewhere.X+3] != "[][][]" {
			t.Errorf("the piece is not at the pointer:\n%s", p.shown())
		}
		p.point(elsewhere, 0)
		p.wantHistory("")

		p.point(p.find("Piece 1"), tcell.ButtonPrimary)
		p.mouseAt("e5", tcell.ButtonPrimary)
		p.see("Piece 1 fits at row 3, col 4")
		p.mouseAt("e5", 0)
		p.wantHistory("1 3 4")
	})
}

func TestAClickOnANumberThatIsNotReadyDoesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "mines", "board=*...\n....\n....\n..*.")
		p.clickOn("d1", tcell.ButtonPrimary)
		for _, button := range []tcell.ButtonMask{tcell.ButtonPrimary, tcell.ButtonSecondary, tcell.ButtonMiddle} {
			p.clickOn("b1", button)
			p.see("!Error", "!Suspects", "!Moves")
		}
		p.mouseAt("b1", tcell.ButtonPrimary) // nor does a slip from it onto the mine
		p.mouseAt("a1", tcell.ButtonPrimary)
		p.mouseAt("a1", 0)
		p.wantHistory("u d1")
	})
}

func TestTheTerminalsCursorLeavesTheNumberInView(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "mines", "board=*...\n....\n....\n..*.")
		p.clickOn("b1", tcell.ButtonPrimary)
		for _, height := range []int{10, 14, 24} {
			p.resize(80, height)
			x, y, visible := p.sim.GetCursor()
			under := strings.Split(p.shown(), "\n")[y][x]
			if !visible || under == '1' || !p.layout.AreaOf(p.cursor).Contains(render.Point{X: x, Y: y}) {
				t.Errorf("the cursor is at %d, %d of:\n%s", x, y, p.shown())
			}
		}
	})
}
