package screen

import (
	"strings"
	"testing"
	"testing/synctest"

	"parlor/internal/games"
	"parlor/internal/testkit/longtest"
	"parlor/internal/ui/screen/draw"
	"parlor/render"
	"parlor/rules"
)

// boardArea returns the area of all the tiles.
func boardArea(layout draw.Layout, size rules.Size) render.Area {
	last := rules.Cell{Row: size.Height - 1, Col: size.Width - 1}
	return render.Area{Min: layout.AreaOf(rules.Cell{}).Min, Max: layout.AreaOf(last).Max}
}

// wantWholeBoard checks that every cell is in the window, above the hints, and can be clicked.
func (p *player) wantWholeBoard() {
	p.t.Helper()
	width, height := p.sim.Size()
	window := render.Area{Max: render.Point{X: width, Y: height - 1}}
	for cell := range p.boardSize.Cells() {
		corner := p.layout.AreaOf(cell).Min
		clicked, onBoard := p.layout.CellAt(corner)
		if !p.fits || !onBoard || clicked != cell || !window.Contains(corner) {
			p.t.Fatalf("%v is out of view:\n%s", cell, p.shown())
		}
	}
}

func TestEveryDefaultGamePlaysAt50Columns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, game := range games.All.Names() {
			p := play(t, game)
			p.resize(50, 23)
			p.wantWholeBoard()
			for _, figure := range p.gameView().Scene.Figures {
				p.see(figure.Label, figure.Value)
			}
			for _, piece := range p.gameView().Scene.Tray.Pieces {
				p.see(piece.Label)
			}
		}
	})
}

func TestABoardIsCentredAndGrowsAndHasItsMessageUnderIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, game := range games.All.Names() {
			p := play(t, game)
			small := boardArea(p.layout, p.boardSize)
			p.resize(200, 50)
			p.keys("u")
			p.wantWholeBoard()
			large := boardArea(p.layout, p.boardSize)
			if large.Max.Y-large.Min.Y < small.Max.Y-small.Min.Y {
				t.Errorf("%s shrank from %v to %v", game, small, large)
			}
			middle := render.Point{X: (large.Min.X + large.Max.X) / 2, Y: (large.Min.Y + large.Max.Y) / 2}
			centre := render.Area{Min: render.Point{X: 98, Y: 22}, Max: render.Point{X: 103, Y: 27}}
			gap := p.find("Error: there is no move").Y - large.Max.Y
			if !centre.Contains(middle) || gap < 0 || gap > 4 {
				t.Errorf("%s is at %v:\n%s", game, large, p.shown())
			}
		}
	})
}

func TestCellsGrowWithTheWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// The lines of a cell at 80x24, and at 200x50.
		for game, want := range map[string][2]int{
			"sirtet": {2, 5}, "hexapawn": {6, 12}, "mines": {2, 4},
			"penguins": {2, 4}, "tetris": {1, 2}, "frogger": {1, 2},
		} {
			view := play(t, game).gameView()
			for i, size := range []rules.Size{{Width: 80, Height: 24}, {Width: 200, Height: 50}} {
				layout := draw.Arrange(view, draw.Terminal{Size: size, Colors: 256, Unicode: true}, draw.Layout{})
				cell := layout.AreaOf(rules.Cell{})
				if lines := cell.Max.Y - cell.Min.Y; lines != want[i] {
					t.Errorf("a cell of %s has %d lines at %v, want %d", game, lines, size, want[i])
				}
			}
		}
	})
}

func TestALongMessageIsShownWholeAndHidesNoCell(t *testing.T) {
	const words = 40
	synctest.Test(t, func(t *testing.T) {
		for _, game := range games.All.Names() {
			p := play(t, game)
			p.say(strings.Repeat("lorem ", words))
			for _, width := range []int{50, 80, 200} {
				p.resize(width, 24)
				p.wantWholeBoard()
				if shown := p.shown(); strings.Count(shown, "lorem") != words {
					t.Errorf("words are missing:\n%s", shown)
				}
			}
		}
	})
}

// TestAnyWindowCanBeDrawnIn paints in windows of many sizes, for every kind of terminal.
func TestAnyWindowCanBeDrawnIn(t *testing.T) {
	settings := map[string][]string{"sirtet": {"size=32", "hand=9"}, "penguins": {"players=a,b,c,d,e,f", "size=30"}}
	synctest.Test(t, func(t *testing.T) {
		random := rules.NewRand(1)
		for _, game := range games.All.Names() {
			view := play(t, game, settings[game]...).gameView()
			for range longtest.Size(20, 2000) {
				terminal := draw.Terminal{Colors: []int{0, 8, 256}[random.IntN(3)], Unicode: random.IntN(2) == 0}
				need := draw.Needs(view, terminal)
				terminal.Size = rules.Size{Width: need.Width + random.IntN(90), Height: need.Height + random.IntN(40)}
				view.Message.Text = strings.Repeat("word ", random.IntN(80))
				layout := draw.Arrange(view, terminal, draw.Layout{})
				frame := draw.NewFrame(terminal)
				frame.PutView(view, layout)

				var focus rules.Cell
				if view.Focus != nil {
					focus = *view.Focus
				}
				tile := layout.AreaOf(focus)
				if tile.Min.X < 0 || tile.Min.Y < 0 || tile.Max.X > terminal.Width || tile.Max.Y >= terminal.Height {
					t.Fatalf("%s on %+v has the cursor's tile at %v", game, terminal, tile)
				}
			}
		}
	})
}
