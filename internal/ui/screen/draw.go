package screen

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/text"
	"parlor/internal/ui/screen/draw"
	"parlor/render"
	"parlor/rules"
)

// draw shows the present state.
func (a *app) draw() {
	frame := draw.NewFrame(terminalOf(a.screen, a.Color, a.unicode))
	view := a.gameView()
	need := draw.Needs(view, frame.Terminal)
	a.fits = frame.Width >= need.Width && frame.Height >= need.Height
	switch {
	case !a.fits:
		a.hold()
		drawTooSmall(frame, need)
	case a.page != nil:
		a.drawPage(frame)
	default:
		a.layout = draw.Arrange(view, frame.Terminal, a.layout)
		frame.PutView(view, a.layout)
		frame.PutHints(a.hints(frame.Width))
	}
	frame.Show(a.screen)
}

func terminalOf(screen tcell.Screen, color, unicode bool) draw.Terminal {
	terminal := draw.Terminal{Unicode: unicode}
	terminal.Width, terminal.Height = screen.Size()
	if color {
		terminal.Colors = screen.Colors()
	}
	return terminal
}

func drawTooSmall(frame *draw.Frame, need rules.Size) {
	const notice = "Paused: the window is too small. It is %s, and the game needs %s. Enlarge it, or press q."
	for y, line := range text.Wrap(fmt.Sprintf(notice, frame.Size, need), frame.Width) {
		frame.Put(render.Point{Y: y}, line, render.Bold)
	}
}

// gameView returns all that is shown of the game.
func (a *app) gameView() *draw.View {
	round := a.round()
	view := &draw.View{Title: round.Kind().Title, Heading: round.Mode.Title(), Dragged: a.mouse.draggedPiece()}
	current := a.shownMove()
	focus := a.cursor
	switch {
	case a.review.onBoard():
		verdict := a.review.verdict()
		current = verdict.Move
		view.Scene = round.Scene(verdict.Move-1, nil)
		if len(verdict.PlayedCells)+len(verdict.BetterCells) > 0 {
			view.Scene.Compare(verdict.PlayedCells, verdict.BetterCells)
		}
		view.Scene.MarkProof(verdict.Proof.Marks())
		if len(verdict.PlayedCells) > 0 && view.Scene.Size.Contains(verdict.PlayedCells[0]) {
			focus = verdict.PlayedCells[0]
		}
	case a.viewing != nil:
		view.Scene = round.Scene(current, nil)
	default:
		view.Scene = round.Scene(current, a.shownCursor())
		view.Banner = a.banner()
		view.Card = a.card()
		view.Unnamed = a.console() != nil && !a.round().Game().Over() && !a.frozen()
	}
	if a.console() == nil {
		view.Focus = &focus
		view.Over = round.Game().Over()
		view.Fresh = round.Game().At() == 0
	}
	if len(round.Game().Seats()) > 1 { // a player alone has no other's moves to look up
		view.Moves = &draw.Moves{Count: round.Game().At(), Current: current, Text: round.Game().Move}
	}
	a.addWords(view)
	return view
}

// shownCursor returns nil unless the player at this keyboard is choosing a move with the cursor.
func (a *app) shownCursor() *rules.Cell {
	if a.console() != nil || a.round().Game().Over() || a.waiting() || a.watching() {
		return nil
	}
	return &a.cursor
}
